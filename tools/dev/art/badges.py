"""Button badges and icons."""

from tools.dev.art.lettering import font
from tools.dev.art.palette import BROWN, FILLS, GOLD, GREEN, INK, RED, SILVER, SKY, SLATE, WHITE
from tools.dev.art.pen import Pen
from tools.dev.art.shapes import box, oval, path, polar, symmetric
from tools.dev.art.sheets import doubled, picture, sheet

_KEYS = ("A", "B", "C", "D", "X", "Y", "up", "down", "pad", "Z", "west", "east")
_WIDE_KEYS = ("start", "select", "menu")
_ICONS = ("crown", "paw", "tick", "cross", "bulb", "robot", "battery", "left", "right", "star", "won", "fault")


def key(pen: Pen, index: int) -> None:
    width, height = pen.size
    radius, letter = (0, 7 if height < 12 else 8) if pen.mono else {9: (3, 5), 16: (7.5, 8), 22: (10.5, 5)}[height]
    name = _KEYS[index]
    pen.fill(box(0, 0, width, height, radius if len(name) == 1 else radius / 2), INK)
    if height > 20 and len(name) == 1:
        return pen.stamp(picture(font("medium")[name][:10], WHITE), width / 2, height / 2)
    rows = sheet("badges")[f"{name.replace('east', 'west')}_{letter}"]
    rows = [row[::-1] for row in rows] if name == "east" else rows
    pen.stamp(picture(doubled(rows) if height > 20 else rows, WHITE), width / 2, height / 2)


def key_wide(pen: Pen, index: int) -> None:
    (width, height), name = pen.size, _WIDE_KEYS[index]
    pen.fill(box(0, 0, width, height, 3), INK)
    rows = sheet("badges")[name]
    if height > 20:
        rows = doubled(rows)
    elif height > 12:
        rows = [".".join(row) for row in zip(*(font("small")[letter][:7] for letter in name.upper()))]
    elif len(rows[0]) + 2 > width:
        rows = [row[:11] for row in rows]  # its first three letters
    pen.stamp(picture(rows, WHITE), width / 2, height / 2)


def icon(pen: Pen, index: int) -> None:
    name, side = _ICONS[index], pen.size[0]
    if side >= 14:
        _large_icon(pen.at(side / 2, side / 2, side / 14), name)
    elif name == "right":
        pen.stamp(picture([row[::-1] for row in sheet("badges")[f"left_{side}"]]), side / 2, side / 2)
    else:
        pen.stamp(picture(sheet("badges")[f"{name}_{side}"]), side / 2, side / 2)


def _large_icon(pen: Pen, name: str) -> None:
    match name:
        case "crown":
            pen.shape(symmetric("M0 -7 L3 -1.5 L7 -5.5 L6.3 6 L0 6"), GOLD)
            pen.fill(oval(0, 2, 1.4), RED)
        case "paw":
            pen.fill(symmetric("M0 -0.5 C3 -0.5 6 5 3.5 6.5 Q2 7 0 6"), BROWN)
            for x, y in ((-5.3, -1), (-2.1, -4.5), (2.1, -4.5), (5.3, -1)):
                pen.fill(oval(x, y, 1.6, 2.2), BROWN)
        case "tick":
            pen.line("M-5 0.5 L-2 4 L5 -4", 3.4, GREEN)
        case "cross":
            pen.line("M-4 -4 L4 4 M4 -4 L-4 4", 3.4, RED)
        case "bulb":
            pen.shape(box(-3, 2, 6, 5, 2), SILVER)
            pen.shape(symmetric("M0 -7 C6 -7 6.5 -1 3 2 L3 4 L0 4"), GOLD)
            pen.fill(oval(-1.5, -3.3, 1.2), WHITE)
        case "robot":
            pen.fill(box(-1, -7, 2, 4), RED)
            pen.fill(box(-7, -1, 14, 4), SLATE)
            pen.shape(box(-6, -4, 12, 11, 2.5), SILVER)
            for part in (box(-3, -1, 2, 2), box(1, -1, 2, 2), box(-2, 3, 4, 1)):
                pen.fill(part, INK)
        case "battery":
            pen.fill(box(4, -2, 3, 4), INK)
            pen.shape(box(-7, -4, 13, 8, 1), WHITE)
            pen.fill(box(-6, -3, 3, 6), RED)
        case "left" | "right":
            arrow = path("M-7 0 L0 -6.5 L0 -2 L6 -2 L6 2 L0 2 L0 6.5")
            pen.at(0, 0, turn=180 * (name == "right")).fill(arrow, INK)
        case "star":
            pen.shape([polar(0, 0.6, 4.2 if at % 2 else 7.9, at * 36 - 90) for at in range(10)], GOLD)
        case "won":
            pen.shape(box(-5, -7, 10, 14, 2), WHITE)
            for (x, y), colour in zip(((-3, -4), (0, -4), (-3, 0), (0, 0)), (RED, GOLD, SKY, GREEN)):
                pen.fill(box(x, y, 3, 4), colour)
        case "fault":
            pen.shape(box(-5, -7, 10, 14, 2), RED)
            pen.line("M-2 -2.5 L2 2.5 M2 -2.5 L-2 2.5", 1.5, WHITE)


def badge(pen: Pen, index: int) -> None:
    """An icon on a square, for a tile that is lifted, hinted at or misplaced."""
    side, (name, ground) = pen.size[0], (("paw", GOLD), ("bulb", WHITE), ("cross", FILLS["bad"]))[index]
    pen.fill(box(0, 0, side, side), INK)
    pen.fill(box(1, 1, side - 2, side - 2), WHITE if pen.mono else ground)
    small = Pen((side - (8 if side > 16 else 4),) * 2, pen.font, pen.mono)
    icon(small, _ICONS.index(name))
    pen.stamp(small.finish(), side / 2, side / 2)
