"""The sets of art: one for each shape of panel. firmware/layouts/frame.py says which panels get which."""

from __future__ import annotations

from dataclasses import dataclass, replace

Size = tuple[int, int]


@dataclass(frozen=True)
class ArtSet:
    fonts: tuple[str, str]  # for text and for headings
    spacing: tuple[int, ...]  # gap, margin, stroke, header, footer, and the least and most for a menu's row
    sizes: dict[str, Size]  # by family
    mono: bool = False
    has_lean: bool = True  # a second file, for a small drive
    deflated: str = ""  # families that would overfill a drive of 1 MB

    def but(self, sizes: str) -> ArtSet:
        return replace(self, sizes=self.sizes | _sizes(sizes))


def _sizes(text: str) -> dict[str, Size]:
    """From "face 24, card 24x36". A square has one number."""
    pairs = [(name, size.split("x")) for name, size in map(str.split, text.split(","))]
    return {name: (int(sides[0]), int(sides[-1])) for name, sides in pairs}


_SMALL = ArtSet(("small", "medium"), (1, 3, 2, 12, 11, 12, 19), {}).but(
    "logo 104x30, game 60x28, mascot 52x38, face 12, portrait 32, mark 5, cat_one 26x8, cat_two 54x8, rug 112x11,"
    "card 16x20, played 20x12, mini 7x9, suit 9x8, score 36x3, tile 26, symbol 12, under 9, count 26x36,"
    "key 9, key_wide 27x9, icon 7"
)
_TINY = _SMALL.but(
    "portrait 30, cat_one 20x8, cat_two 42x8, rug 88x11, card 14x20, played 18x12, mini 5x9, suit 7, score 27x3,"
    "tile 24, key_wide 20x9"
)
_LARGE = ArtSet(("medium", "big"), (2, 6, 3, 22, 20, 24, 34), {}).but(
    "logo 168x56, game 92x56, mascot 88x64, face 24, portrait 48, mark 10, cat_one 40x16, cat_two 84x16, rug 176x18,"
    "card 24x36, played 32x22, mini 12x20, suit 12, score 63x6, tile 48, symbol 22, under 16, count 44x60,"
    "key 16, key_wide 36x16, icon 14"
)
_HUGE = ArtSet(("roomy", "giant"), (3, 8, 3, 30, 28, 32, 46), {}, has_lean=False).but(
    "logo 228x76, game 112x68, mascot 132x96, face 38, portrait 72, mark 14, cat_one 64x24, cat_two 144x24, rug 320x26,"
    "card 50x54, played 52x36, mini 20x28, suit 18, score 63x8, tile 80, symbol 32, lone_symbol 46, under 26,"
    "count 66x90, key 22, key_wide 52x22, icon 20"
)
_INK = ArtSet(("small", "medium"), (2, 4, 2, 13, 12, 18, 22), {}, mono=True).but(
    "logo 104x44, game 64x40, mascot 60x46, face 14, portrait 32, mark 7, cat_one 22x11, cat_two 46x11, rug 96x11,"
    "card 20x24, played 22x13, mini 7x9, suit 12, score 36x4, tile 32, symbol 20, under 11, count 26x36,"
    "key 7x9, key_wide 27x9, icon 9"
)

SETS = {
    "tiny": _TINY,
    "small": _SMALL,
    "slim": replace(_TINY, spacing=(1, 3, 2, 14, 13, 14, 26)).but(
        "game 60x42, card 14x26, played 26x20, score 36x5, tile 40, symbol 19, under 14,count 36x50"
    ),
    "short": replace(_SMALL, spacing=(1, 3, 2, 12, 11, 14, 19)).but(
        "game 60x42, rug 160x11, cat_one 36x8, cat_two 76x8, card 22x24, played 26x18, score 36x5,"
        "tile 33, symbol 18, lone_symbol 24, under 11"
    ),
    "large": _LARGE,
    "tall": replace(_LARGE, has_lean=False, deflated="portrait").but(
        "card 26x42, played 44x34, mini 18x24, tile 60, under 20"
    ),
    # With wider cards, the cursor would touch their neighbours, and each move would repaint four.
    "wide": replace(_LARGE, deflated="portrait count").but(
        "cat_one 48x16, cat_two 100x16, rug 208x18, card 33x44, played 38x26, mini 13x20, score 36x6, tile 58,"
        "lone_symbol 36, under 20"
    ),
    "huge-tall": replace(_HUGE, deflated="game mascot portrait card_dim played count").but(
        "game 138x84, cat_one 52x24, cat_two 108x24, rug 224x26, card 34x56, mini 22x30, lone_symbol 0"
    ),
    "huge": replace(_HUGE, deflated="logo game mascot portrait card card_dim count"),
    "ink-narrow": replace(_INK, spacing=(2, 4, 2, 13, 12, 17, 22)).but(
        "game 60x36, portrait 30, cat_one 21x11, cat_two 42x11, rug 84x11, card 17x20, played 19x13, mini 6x9,"
        "suit 9x8, tile 30, symbol 18"
    ),
    "ink": _INK,
    "ink-square": replace(_INK, spacing=(2, 4, 2, 15, 14, 18, 26)).but(
        "cat_one 24x11, cat_two 50x11, rug 104x11, card 24x30, played 26x20, score 27x4, tile 38, symbol 18, under 13"
    ),
    "ink-large": ArtSet(("medium", "big"), (2, 6, 3, 22, 20, 31, 40), {}, mono=True).but(
        "logo 156x66, game 112x70, mascot 104x80, face 28, portrait 48, mark 14, cat_one 36x20, cat_two 74x20,"
        "rug 152x18, card 40x48, played 38x30, mini 14x24, suit 12, score 36x6, tile 66, symbol 25, under 22,"
        "count 44x60, key 10x14, key_wide 36x14, icon 14"
    ),
}
