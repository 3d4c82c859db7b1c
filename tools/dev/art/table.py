"""What lies on the 9 Lives table: the rug, each seat's cat, and the score track."""

from tools.dev.art.lettering import font
from tools.dev.art.palette import BLUE, GOLD, GREEN, INK, LINE, PAPER, PINK, RED, TEAL, VIOLET, WHITE, Colour, mix
from tools.dev.art.pen import Pen
from tools.dev.art.shapes import box, oval, path, symmetric
from tools.dev.art.sheets import picture, sheet

_SEATS = (("circle", (240, 96, 24)), ("square", BLUE), ("triangle", GREEN), ("diamond", VIOLET))
_TAIL_COLUMNS = 7
_SHAPES = (
    oval(0, 0, 6.5),
    box(-6, -6, 12, 12, 1),
    path("M0 -7 L7 6.5 L-7 6.5"),
    path("M0 -7 L7 0 L0 7 L-7 0"),
)


def _mark(pen: Pen, seat: int, side: int, x: float, y: float, colour: Colour, solid: Colour = INK) -> None:
    if side > 10:
        pen, hollow = pen.at(x, y, side / 14 / pen.scale), INK if solid == WHITE else WHITE
        pen.shape(_SHAPES[seat], solid if pen.mono else colour, solid)
        if pen.mono and seat < 2:
            pen.at(0, 0, 0.55 + 0.15 * seat).fill(_SHAPES[seat], hollow)
            pen.at(0, 0, 0.4 * seat).fill(_SHAPES[seat], solid)
        return
    rows = sheet("table")[f"{_SEATS[seat][0]}_{7 if pen.mono else side}"]
    hollow = INK if solid == WHITE else WHITE
    pen.stamp(picture(rows, solid, a=colour, w=hollow), x, y)


def mark(pen: Pen, index: int) -> None:
    side = pen.size[0]
    _mark(pen, index, side, side / 2, side / 2, _SEATS[index][1])


def lying_cat(pen: Pen, index: int) -> None:
    width, height = pen.size
    fur = INK if pen.mono else _SEATS[index][1]
    if height >= 16:
        scale = height / 16
        _large_lying_cat(pen.at(0, 0, scale), width / scale, fur)
        x = max(width / 2 + 4 * scale, 21.5 * scale)  # clear of the head
        side = (10 if height < 24 else 14) + 2 * pen.mono
        if pen.mono and x + side / 2 > width - 5 * scale:  # it would run off the body
            x, side = 20 * scale, 7
        _mark(pen, index, side, x, 9 * scale, WHITE, WHITE if pen.mono else mix(fur, INK, 0.3))
        return
    rows = sheet("table")["cat_ink" if pen.mono else "cat_small"]
    cut, longer = len(rows[0]) - _TAIL_COLUMNS, width - len(rows[0])
    rows = [row[: cut + min(0, longer)] + row[cut] * longer + row[cut:] for row in rows]
    pen.stamp(picture(rows, a=fur, b=mix(fur, INK, 0.5)), width / 2, height / 2)
    if pen.mono:
        _mark(pen, index, 7, width / 2 + 2.5, 6.5, WHITE, WHITE)
    else:
        _mark(pen, index, 5, width / 2 + 2.5, 4.5, WHITE)


def _large_lying_cat(pen: Pen, width: float, fur: Colour) -> None:
    pen.at(width, 0).tube("M-9 13 Q-2 14 -2.2 8 L-2.2 3.5", 4, fur)
    body = box(9, 2, width - 14, 14, 6)
    pen.shape(body, fur)
    if width > 60:
        for x in (22, 28, 34, width - 26, width - 20, width - 14) if width > 80 else (22, 28, width - 20, width - 14):
            pen.inside(body).line([(x, 2), (x, 7)], 2, mix(fur, INK, 0.3))
    head = pen.at(8.5, 0)
    head.shape(symmetric("M0 3 L2.5 3 L6 0 L7.6 0 L7.8 6 C10 12 7 16 0 16"), fur)
    for side in (-1, 1):
        head.fill(oval(3.5 * side, 8.5, 2), WHITE)
        head.fill(oval(3.2 * side, 8.6, 1, 1.4), INK)
    head.fill(oval(0, 12.5, 2.8, 1.9), WHITE)
    head.fill(path("M-1.5 10.6 L1.5 10.6 L0 12.8"), mix(PINK, RED, 0.5))


def rug(pen: Pen, index: int) -> None:
    width, height = pen.size
    space = width // 4
    outline = box(0, 0, width, height, 3 if height > 11 else 2)
    pen.shape(outline, WHITE, INK if pen.mono else mix(TEAL, INK, 0.3))
    weave = pen.inside(outline)
    glyphs = font(pen.font)
    for at in range(4):
        left = at * space
        weave.fill(box(left, 0, space, height), INK if pen.mono else mix(TEAL, INK, 0.25 * (at % 2)))
        if at:
            weave.fill(box(left, 0, 1, height), WHITE if pen.mono else GOLD)
        label = [".".join(row) for row in zip(*(glyphs[letter] for letter in f"{at + 1}/{at + 5}"))]
        label = [row for row in label if "#" in row]
        pen.stamp(picture(label, WHITE), left + space / 2, height / 2)
        if not pen.mono and space >= len(label[0]) + height:
            stitch = [".#.", "###", ".#."] if height > 11 else ["#"]
            for x in (space // 8, space - space // 8):
                pen.stamp(picture(stitch, GOLD), left + x + 0.5, height / 2)


def score(pen: Pen, index: int) -> None:
    width, height = pen.size
    step = width // 9
    pen.fill(box(0, 0, width, height), PAPER if pen.mono else mix(LINE, INK, 0.1))
    edge = height // 6
    for pip in range(9):
        won = pip < index
        if pen.mono:
            pen.fill(box(pip * step, 0 if won else height - 1, step - 1, height if won else 1), INK)
        else:
            empty = GOLD if pip == 8 else WHITE
            cell = box(pip * step + edge, edge, step - 1 - edge * (pip == 8), height - 2 * edge)
            pen.fill(cell, mix(GREEN, INK, 0.15) if won else empty)


def cube(pen: Pen, index: int) -> None:
    """What moves along a score track. Its top face catches the light."""
    side = pen.size[0]
    pen.fill(box(0, 0, side, side), INK)
    pen.fill(box(1, 1, side - 2, side - 2), mix(GOLD, INK, 0.25))
    pen.fill(box(1, 1, side - 2 - side // 5, side - 2 - side // 5), GOLD)
