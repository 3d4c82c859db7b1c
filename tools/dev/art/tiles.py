"""The six symbols of Nine Tiles, each on a ground of its own colour so that it is known at a glance."""

import math

from tools.dev.art.palette import GOLD, GREEN, INK, NAVY, RED, SKY, VIOLET, WHITE, Colour, mix
from tools.dev.art.pen import Pen
from tools.dev.art.shapes import box, oval, path, polar, symmetric
from tools.dev.art.sheets import picture, sheet

_SYMBOLS = (
    ("heart", WHITE, RED),
    ("flower", WHITE, VIOLET),
    ("moon", GOLD, NAVY),
    ("bolt", INK, GOLD),
    ("tree", WHITE, GREEN),
    ("ring", NAVY, mix(SKY, WHITE, 0.25)),
)
_POLLEN = mix(GOLD, RED, 0.25)
_SHAPES = {
    "heart": symmetric("M0 -4.8 C2 -10.5 9.8 -9.5 9.8 -3 C9.8 2 4 5.5 0 9.3"),
    "flower": [polar(0, 0.5, 5 + 5.2 * abs(math.cos(math.radians(a * 2.5))) ** 0.55, a - 90) for a in range(0, 360, 3)],
    "moon": path("M2 -9.5 C-12 -9.5 -12.5 9.5 0.5 9.5 Q7 9.5 9.3 3.3 C0 7 -4.5 -3.5 2 -9.5"),
    "bolt": path("M-1 -10 L5.5 -10 L2.3 -3 L7.5 -3 L-3.7 10.3 L-1.3 2 L-7 2"),
    "tree": symmetric("M0 -10.3 L5.7 -3.3 L3 -3.3 L9 6 L2 6 L2 10 L0 10"),
    "ring": oval(0, 0, 9.4),
}


def colours(index: int, mono: bool) -> tuple[Colour, Colour]:
    """A symbol's colour and its ground's. On e-ink the flower and the moon are white on black."""
    name, colour, ground = _SYMBOLS[index]
    if mono:
        return (WHITE, INK) if name in ("flower", "moon") else (INK, WHITE)
    return colour, ground


def figure(pen: Pen, index: int) -> None:
    """A symbol drawn from shapes, 20 units across and centred on the pen."""
    name = _SYMBOLS[index][0]
    colour, ground = colours(index, pen.mono)
    pen.fill(_SHAPES[name], colour)
    if name == "flower":
        pen.fill(oval(0, 0.5, 3), INK if pen.mono else _POLLEN)
    elif name == "ring":
        pen.fill(oval(0, 0, 5.2), ground)


def pixel_figure(pen: Pen, index: int, side: int, x: float, y: float) -> None:
    rows = sheet("tiles")[f"{_SYMBOLS[index][0]}_{side}"]
    pen.stamp(picture(rows, colours(index, pen.mono)[0], y=INK if pen.mono else _POLLEN), x, y)


def tile(pen: Pen, index: int) -> None:
    side = pen.size[0]
    ground = colours(index, pen.mono)[1]
    # In colour, a line of paper is left all round, which parts even the darkest tile from the cursor.
    clear = 0 if pen.mono else 1
    outline, lip = box(clear, clear, side - 2 * clear, side - 2 * clear, side / 7), round(side / 16)
    pen.shape(outline, INK if pen.mono else mix(ground, INK, 0.35))
    pen.inside(outline).fill(box(0, 0, side, side - lip - 1 - clear, side / 7), ground)
    figure(pen.at(side / 2, (side - lip) / 2, side / (29 if pen.mono else 31)), index)


def symbol(pen: Pen, index: int) -> None:
    side = pen.size[0]
    pen.fill(box(0, 0, side, side), WHITE)
    ground, scale = colours(index, pen.mono)[1], side / (20 if pen.mono else 22)
    if side == 12:
        pen.fill(box(0, 0, 11, 11, 1), ground)
        pixel_figure(pen, index, 9, 5.5, 5.5)
    else:
        pen.fill(box(1, 1, side - 2, side - 2, 3 * scale), ground)
        figure(pen.at(side / 2, side / 2, scale * (0.72 if ground == INK or side < 20 else 0.8)), index)


def under(pen: Pen, index: int) -> None:
    side = pen.size[0]
    colour, ground = colours(index, pen.mono)
    pen.shape(box(0, 0, side, side, side / 5), ground, colour if pen.mono else WHITE if side > 9 else ground)
    if side >= 14:
        figure(pen.at(side / 2, side / 2, 0.55 * side / 16), index)
    else:
        pixel_figure(pen, index, 9 if side > 12 else 7, side / 2, side / 2)
