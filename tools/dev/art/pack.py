"""Packs a set of art into the files that firmware/layouts/frame.py opens. docs/panels.md has the format."""

import struct
from functools import cache
from itertools import accumulate

import numpy as np
from PIL import Image

from tools.build.art import LEAN_ROOM
from tools.paths import use_board_folders

from . import lettering, palette, sprites
from .deflate import FEWER, FEWEST, with_fewer_shades
from .pieces import Cutter, Mask, Piece, Pixels, ink_of, islands
from .sets import SETS, ArtSet

use_board_folders()

from firmware.ui.strips import CLEAR  # noqa: E402

# Sprites in pieces are slower to paint, so those that are repainted at a press are the last to be cut.
_COLDEST_FIRST = (
    "portrait mascot count game logo card_dim played cat_two cat_one rug score card lone_symbol face icon key_wide "
    "mini symbol under key suit mark cube badge tile"
).split()
_SLABS = "card card_dim played mini tile".split()  # ink on a ground, inside a rim
_LARGEST = ("portrait", "mascot", "logo", "count")  # and so the least harmed by harder edges
_NEVER_DEFLATED = ("tile",)  # a swap repaints two, and has no time for it
_LEAST_BLUE = 0x100  # sets a colour apart from the paper's, by less than an eye can see
_INDEX_ENTRY = struct.Struct("<HHii")

Pixel = tuple[int, ...]
Families = dict[str, list[Image.Image]]
Cuts = dict[str, list[list[Piece]]]  # for each frame of some families


def files_of(name: str) -> dict[str, bytes]:
    art, families = SETS[name], sprites.draw(name)
    files = {f"{name}.bin": pack(art, families, {each: cut(each, families[each]) for each in art.deflated.split()})}
    if art.has_lean and not art.mono:
        files[f"{name}-lean.bin"] = _lean(art, families)
    return files


def _lean(art: ArtSet, families: Families) -> bytes:
    """Cuts up as few families as will fit."""
    cuts: Cuts = {}
    for name in _COLDEST_FIRST:
        if families[name] and len(pack(art, families, cuts)) > LEAN_ROOM:
            cuts[name] = cut(name, families[name], is_lean=True)
    for name in reversed(list(cuts)):  # the last may have made room for earlier ones
        fewer = {other: cuts[other] for other in cuts if other != name}
        if len(pack(art, families, fewer)) <= LEAN_ROOM:
            cuts = fewer
    return pack(art, families, cuts)


def cut(name: str, images: list[Image.Image], is_lean: bool = False) -> list[list[Piece]]:
    cutter = Cutter(name not in _NEVER_DEFLATED)
    return [[piece for layer in layers(name, image, is_lean) for piece in cutter.cut(*layer)] for image in images]


def layers(name: str, image: Image.Image, is_lean: bool) -> list[tuple[Pixels, Mask, bool]]:
    """From the lowest up: the pixels, those of them that must be painted, and whether they are a slab's rim."""
    if name not in _NEVER_DEFLATED and not (is_lean and name in _SLABS):
        image = with_fewer_shades(image, FEWEST if is_lean and name in _LARGEST else FEWER)
    pixels = _pixels(image)
    if name not in _SLABS:
        return [(pixels, pixels != CLEAR, False)]
    source, ink = np.array(image.convert("RGBA")), ink_of(pixels)
    colours, counts = np.unique(source[source[..., 3] > 0], axis=0, return_counts=True)
    blank = np.where(ink[..., None], colours[counts.argmax()], source)
    rim = _pixels(Image.fromarray(blank))
    found = [(rim, rim != CLEAR, True)]
    for island in islands(ink):
        alone = Image.fromarray(np.where(island[..., None], source, blank))
        # Shaded by itself, a suit is the same on every card, and so is stored once.
        shaded = _pixels(with_fewer_shades(alone) if is_lean and name not in _NEVER_DEFLATED else alone)
        layer = np.where(island, shaded, rim)
        found.append((layer, layer != rim, False))
    return found


def pack(art: ArtSet, families: Families, cuts: Cuts) -> bytes:
    fills = list(palette.FILLS)
    if art.mono:
        colours = b"".join(struct.pack("<H", fills.index(name) <= fills.index("white")) for name in fills)
    else:
        colours = b"".join(map(_rgb565, palette.FILLS.values()))
    head = struct.pack("<HH", len(families), len(fills)) + "".join(name.ljust(12) for name in families).encode()
    solid = sum(1 << at for at, name in enumerate(families) if name not in cuts and _is_solid(families[name]))
    rest = colours + bytes(art.spacing) + struct.pack("<i", solid) + _font(art.fonts[0], 8) + _font(art.fonts[1], 1)
    at = len(head) + len(families) * _INDEX_ENTRY.size + len(rest)
    index, body, places = b"", bytearray(), {}
    # Pieces come first, and at even places, so that 16 bits can say where each is.
    for stored in dict.fromkeys(piece.stored for family in cuts.values() for frame in family for piece in frame):
        body += bytes((at + len(body)) % 2)
        places[stored] = (at + len(body)) // 2
        body += stored
    for name, images in families.items():
        if name in cuts:
            lists = [
                bytes([len(frame)]) + b"".join(struct.pack("<BBH", p.top, p.bottom, places[p.stored]) for p in frame)
                for frame in cuts[name]
            ]
            own, sign = [each.ljust(max(map(len, lists)), b"\0") for each in lists], -1
        else:
            own = [_ink_frame(each) if art.mono else colour_frame(each, name in sprites.ON_PAPER) for each in images]
            sign = 1
            body += bytes(-(at + len(body)) % 4)  # whole words are copied four times as fast
        entry = (*images[0].size, sign * (at + len(body)), sign * len(own[0])) if images else (0, 0, 0, 0)
        index += _INDEX_ENTRY.pack(*entry)
        body += b"".join(own)
    return head + index + rest + body


def _is_solid(images: list[Image.Image]) -> bool:
    return all(np.asarray(image.convert("RGBA"))[..., 3].all() for image in images)


def _rgb565(colour: Pixel) -> bytes:
    """Big-endian, as the panel takes it."""
    return struct.pack(">H", colour[0] >> 3 << 11 | colour[1] >> 2 << 5 | colour[2] >> 3)


def _packed_row(values: list[int]) -> bytes:
    """As bitmaptools.readinto takes it: the first pixel in the lowest bits."""
    return sum(value << x for x, value in enumerate(values)).to_bytes((len(values) + 7) // 8, "little")


@cache
def _font(name: str, bits: int) -> bytes:
    """Each glyph is only its rows of ink, one after another. A byte a pixel is quick to paint, and a bit is small."""
    glyphs = list(lettering.font(name).values())
    inked = [[y for y, row in enumerate(glyph) if "#" in row] or [0, -1] for glyph in glyphs]
    dots = [[int(dot != "#") for row in glyph[ys[0] : ys[-1] + 1] for dot in row] for glyph, ys in zip(glyphs, inked)]
    stored = [_packed_row(each) if bits == 1 else bytes(each) for each in dots]
    *starts, size = accumulate(map(len, stored), initial=0)
    return (
        struct.pack("<4H", len(glyphs[0]), bits, max(map(len, dots)), size)
        + bytes(len(glyph[0]) for glyph in glyphs)
        + bytes(ys[0] for ys in inked)
        + bytes(ys[-1] + 1 for ys in inked)
        + struct.pack(f"<{len(starts)}H", *starts)
        + b"".join(stored)
    )


def _rows(image: Image.Image) -> list[list[Pixel]]:
    pixels: list[Pixel] = list(struct.iter_unpack("4B", image.convert("RGBA").tobytes()))
    return [pixels[at : at + image.width] for at in range(0, len(pixels), image.width)]


def _ink_frame(image: Image.Image) -> bytes:
    """A plane that is 0 where the sprite is black, then one that is 1 where it is white."""
    rows = _rows(image)
    return b"".join(_packed_row([p[0] >> 7 if p[3] else clear for p in row]) for clear in (1, 0) for row in rows)


def colour_frame(image: Image.Image, is_on_paper: bool = False) -> bytes:
    """Every pixel, row by row. What is clear has the paper's colour, so on bare paper a frame can be sent as it is."""
    pixels, paper = _pixels(image), int.from_bytes(_rgb565(palette.PAPER), "little")
    if not is_on_paper:
        pixels[pixels == paper] ^= _LEAST_BLUE
    return np.where(pixels == CLEAR, paper, pixels).astype("<u2").tobytes()


def _pixels(image: Image.Image) -> Pixels:
    red, green, blue, alpha = np.asarray(image.convert("RGBA"), np.uint16).transpose(2, 0, 1)
    pixels = (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2").view("<u2")
    if (pixels[alpha > 0] == CLEAR).any():
        raise ValueError(f"a {image.width}x{image.height} sprite uses pure magenta, which stands for no colour")
    return np.where(alpha > 0, pixels, CLEAR).astype("<u2")
