"""Every sprite of a set. Each painter draws one frame of its family, as large as its pen."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from tools.dev.art import badges, cards, cats, scenes, table, tiles
from tools.dev.art.palette import PAPER
from tools.dev.art.pen import Pen
from tools.dev.art.sets import SETS, Size

Painter = Callable[[Pen, int], None]

# The painter and the number of frames. The order is that of firmware/ui/sprites.py.
FAMILIES: dict[str, tuple[Painter, int]] = {
    "logo": (scenes.logo, 2),
    "game": (scenes.game, 2),
    "mascot": (scenes.mascot, 3),
    "face": (cats.face, 8),
    "portrait": (cats.portrait, 16),
    "mark": (table.mark, 4),
    "cat_one": (table.lying_cat, 4),
    "cat_two": (table.lying_cat, 4),
    "rug": (table.rug, 1),
    "card": (cards.card, 36),
    "card_dim": (cards.card_dim, 36),
    "played": (cards.played, 36),
    "mini": (cards.mini, 40),
    "suit": (cards.suit, 4),
    "score": (table.score, 10),
    "tile": (tiles.tile, 6),
    "symbol": (tiles.symbol, 6),
    "under": (tiles.under, 6),
    "count": (scenes.count, 3),
    "key": (badges.key, 12),
    "key_wide": (badges.key_wide, 3),
    "icon": (badges.icon, 12),
    "lone_symbol": (tiles.symbol, 6),
    "cube": (table.cube, 1),
    "badge": (badges.badge, 3),
}
ON_PAPER = ("tile", "rug")  # with no clear pixel, they are copied rows at a time


def draw(name: str) -> dict[str, list[Image.Image]]:
    """RGBA frames by family. Every pixel is opaque or clear, and on ink it is black or white."""
    if name not in SETS:
        raise ValueError(f"there is no set of art {name!r}: choose from {', '.join(SETS)}")
    art = SETS[name]
    sizes = {family: art.sizes.get(family.removesuffix("_dim"), (0, 0)) for family in FAMILIES}
    sizes["cube"] = (0, 0) if art.mono else (sizes["score"][1] * 3 // 2 + 3,) * 2
    sizes["badge"] = (sizes["icon"][0] + (8 if sizes["face"][0] > 16 else 4),) * 2
    return {family: _frames(family, size, art.fonts[0], art.mono) for family, size in sizes.items()}


@cache
def _frames(family: str, size: Size, font: str, mono: bool) -> list[Image.Image]:
    (painter, count), frames = FAMILIES[family], []
    for index in range(count if size[0] else 0):
        pen = Pen(size, font, mono, 1.5 if size[1] >= 48 else 1)
        painter(pen, index)
        frames.append(pen.finish())
        if family in ON_PAPER and not mono:
            frames[-1] = Image.alpha_composite(Image.new("RGBA", size, PAPER), frames[-1])
    return frames
