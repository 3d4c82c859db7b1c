"""The cards of 9 Lives. Trumps are gold, or black on e-ink."""

from tools.dev.art.lettering import font
from tools.dev.art.palette import BLUE, GOLD, INK, LINE, PAPER, RED, TEAL, WHITE, Colour, mix
from tools.dev.art.pen import Pen
from tools.dev.art.shapes import box, oval, path, symmetric
from tools.dev.art.sheets import picture, sheet
from tools.dev.art.strokes import STROKES

_SUITS = ("cat", "mouse", "yarn", "fish")
_COLOURS = (INK, TEAL, RED, BLUE)
_DIM_FACE = (218, 208, 194)


def colours(suit: int, mono: bool) -> tuple[Colour, Colour]:
    """A suit's print and the face that it is printed on."""
    if mono:
        return (INK, WHITE) if suit else (WHITE, INK)
    return _COLOURS[suit], WHITE if suit else GOLD


def emblem(pen: Pen, suit: int, colour: Colour, face: Colour) -> None:
    """A suit, 16 units across and centred on the pen: from shapes, or from pixels where those would break up."""
    if pen.scale < (1 if pen.mono else 0.7):
        height = 12 if pen.scale > 0.7 else 8
        pen.stamp(picture(sheet("cards")[f"{_SUITS[suit]}_{height}"], colour, w=face), 0, 0)
    elif suit == 0:
        pen.fill(symmetric("M0 -4 L2 -4 L6.3 -7.7 Q7.2 -8 7.2 -6.5 L7.2 -1.5 C9 4 6 7.5 0 7.5"), colour)
        for side in (-1, 1):
            pen.fill(oval(3.4 * side, 0.7, 1.5, 1.9), face)
        pen.fill(path("M-1.4 3.3 L1.4 3.3 L0 5.2"), face)
    elif suit == 1:
        pen.fill(symmetric("M0 -3.5 C7 -3.5 6 3 1.5 7 Q1 8 0 8"), colour)
        for side in (-1, 1):
            pen.fill(oval(4.7 * side, -4, 3.8), colour)
            pen.fill(oval(5 * side, -4.3, 1.9), mix(colour, face, 0.7))
            pen.fill(oval(2 * side, 1.4, 1, 1.3), face)
            pen.line([(2 * side, 5), (6.5 * side, 5.8)], 0.8, colour)
    elif suit == 2:
        pen.fill(oval(-0.5, -0.3, 7.2), colour)
        pen.line("M0 6.3 Q4 8 7.5 6.5", 1.4, colour)
        pen.line("M-6 3.5 Q-3.5 -3.5 2.5 -6.5 M-3 5.8 Q-0.5 -1 5.3 -4 M-6.5 -3 L-3.7 -1.3 M-3.8 -6 L-1.2 -4", 1, face)
        pen.line("M1.8 -0.8 Q4.5 0.5 6 2.5 M-0.5 2 Q2 3.3 3.3 5.4", 1, face)
    else:
        pen.fill(path("M-8.3 0 C-5 -7 2 -6 4.3 -1.5 L8.2 -5 Q7 0 8.2 5 L4.3 1.5 C2 6 -5 7 -8.3 0"), colour)
        pen.fill(path("M-3 -4 Q-1 -7.5 2.5 -7 L1.5 -2"), colour)
        pen.fill(oval(-4.4, -0.8, 1.2), face)
        pen.line("M-1.5 -2.5 Q0.5 0 -1.5 2.5", 1, face)


def _pixels(pen: Pen, name: object, height: int, colour: Colour, x: float, y: float) -> None:
    pen.stamp(picture(sheet("cards")[f"{name}_{height}"], colour), x, y)


def _big_rank(pen: Pen, rank: int, colour: Colour) -> None:
    pen.at(-3.5, -6).line(STROKES[str(rank)], 2.8, colour)


def _medium_rank(pen: Pen, rank: int, colour: Colour, x: float, y: float) -> None:
    pen.stamp(picture(font("medium")[str(rank)][:10], colour), x, y)


def _is_smooth(pen: Pen) -> bool:
    """Whether an upright card is large enough to be drawn from shapes."""
    return pen.size[1] >= 36


def _upright(pen: Pen, index: int, colour: Colour, face: Colour, sunk: bool = False) -> None:
    suit, rank = index // 9, index % 9 + 1
    (width, height), middle = pen.size, pen.size[0] / 2
    if _is_smooth(pen):
        scale, down = min(width / 24, height / 36), height / 36
        _big_rank(pen.at(middle, down * (15.5 if sunk else 10), scale * (0.8 if sunk else 1)), rank, colour)
        emblem(pen.at(middle, down * (28 if sunk else 26), scale * (0.75 if sunk else 0.95)), suit, colour, face)
    elif height < 24 or width < 20:
        spare = (height - 20) // 3
        _pixels(pen, rank, 7, colour, middle - 0.5, 5.5 + spare)
        _pixels(pen, _SUITS[suit], 8, colour, middle - 0.5, 14 + 2 * spare)
    elif height < 30:
        _medium_rank(pen, rank, colour, middle - 0.5, 7)
        _pixels(pen, _SUITS[suit], 8, colour, middle - 0.5, 17)
    else:
        _medium_rank(pen, rank, colour, middle - 0.5, 8)
        emblem(pen.at(middle - 0.5, 21, 0.75), suit, colour, face)


def card(pen: Pen, index: int) -> None:
    colour, face = colours(index // 9, pen.mono)
    width, height = pen.size
    # The pixel suits need an odd width to sit in the middle.
    pen.shape(box(1, 0, width - 2, height, width // 8) if _is_smooth(pen) else box(0, 0, width - 1, height, 2), face)
    _upright(pen, index, colour, face)


def card_dim(pen: Pen, index: int) -> None:
    width, height = pen.size
    # Where there is room, the card also sits lower in the hand.
    sunk = _is_smooth(pen)
    if pen.mono:
        top, inset = height * 2 // 9 // 2 * 2 * sunk, 2 * sunk
        dotted = "#w" * (width // 2 - 1 - inset) + "#"
        sides = ["w" * len(dotted), "#" + "w" * (len(dotted) - 2) + "#"]
        rows = [dotted, *(sides * height)[: height - top - 3], dotted]
        pen.stamp(picture(rows), (width - 1) / 2, (height + top - 1) / 2)
        _upright(pen, index, INK, WHITE, sunk)
        return
    face = _DIM_FACE if index >= 9 else mix(_DIM_FACE, GOLD, 0.25)
    top, inset = height * 2 // 9, width // 12
    outline = box(inset, top, width - 2 * inset, height - top, width // 8) if sunk else box(0, 0, width - 1, height, 2)
    pen.shape(outline, face, LINE)
    _upright(pen, index, mix(_COLOURS[index // 9], (140, 130, 124), 0.5), face, sunk)


def played(pen: Pen, index: int) -> None:
    suit, rank = index // 9, index % 9 + 1
    colour, face = colours(suit, pen.mono)
    (width, height), scale = pen.size, pen.size[0] / 32
    pen.shape(box(0, 1, width, height - 2, 3) if scale >= 1 else box(0, 0, width, height, 2), face)
    if scale >= 1:
        _big_rank(pen.at(8 * scale, height / 2, 0.95 * scale), rank, colour)
        emblem(pen.at(22 * scale, height / 2, 0.85 * scale), suit, colour, face)
    elif height >= 16:
        _medium_rank(pen, rank, colour, 6, height / 2)
        emblem(pen.at(width - 9, height / 2, 0.75), suit, colour, face)
    else:
        is_narrow = width < 20
        _pixels(pen, rank, 7, colour, width / 2 - 5 + is_narrow, height / 2 - 0.1)
        _pixels(pen, _SUITS[suit], 8 - is_narrow, colour, width / 2 + 3.5, height / 2 - 0.1)


def mini(pen: Pen, index: int) -> None:
    known = index < 36
    suit, rank = index // 9 if known else index - 36, index % 9 + 1
    width, height = pen.size
    if height < 12:
        return _sliver(pen, suit, rank * known)
    pen.fill(box(0, 0, width, height), PAPER)
    if pen.mono:
        return _ink_mini(pen, suit, rank * known)
    colour, face = colours(suit, False)
    if known and suit:
        face = mix(colour, WHITE, 0.8)
    elif suit:
        colour, face = face, colour
    elif known:
        face = mix(GOLD, WHITE, 0.35)
    else:
        colour, face = GOLD, INK
    middle, y = (width - 1) / 2, height * 0.7 if known else height / 2
    pen.fill(box(0, 0, width - 1, height, 2), face)
    if width >= 16:
        if known:
            _medium_rank(pen, rank, colour, middle, height / 4)
        emblem(pen.at(middle, y + known, height / 34 if known else width / 22), suit, colour, face)
        return
    if known:
        _pixels(pen, rank, 7, colour, middle, height / 2 - 4.5)
    _pixels(pen, _SUITS[suit], 8, colour, middle, y)


def _sliver(pen: Pen, suit: int, rank: int) -> None:
    """Too small for its suit, which the table draws before it. It is a rank, or a card's back."""
    width, height = pen.size
    if rank:  # on a card of its own, or two ranks would read as one number
        width += pen.mono and width < 7  # white on black needs an edge on both sides
        pen.fill(box(0, 0, width - 1, height - (not pen.mono)), INK if pen.mono else WHITE)
        digit = picture(font("small")[str(rank)][:7], WHITE if pen.mono else _COLOURS[suit])
        pen.stamp(digit, (width - 1) / 2, 4.5 - (not pen.mono))
    elif pen.mono:
        pen.stamp(
            picture(["#" * (width - 1), *["#" + "." * (width - 3) + "#"] * 7, "#" * (width - 1)]), (width - 1) / 2, 4.5
        )
    else:
        pen.fill(box(0, 0, width - 1, height - 1), _COLOURS[suit])


def _ink_mini(pen: Pen, suit: int, rank: int) -> None:
    """With no rank, it has the ends of a card's back."""
    width, height = pen.size
    middle = width - 7
    if rank:
        _pixels(pen, rank, 7, INK, middle, 5.5)
    else:
        end = ["." + "#" * 10 + ".", "#" + "." * 10 + "#"]
        pen.stamp(picture([*end, *["." * 12] * (height - 4), *end[::-1]]), middle, height / 2)
    _pixels(pen, _SUITS[suit], 12, INK, middle, height - 7 if rank else height / 2)


def suit(pen: Pen, index: int) -> None:
    width, side = pen.size
    if side > 12:
        emblem(pen.at(side / 2, side / 2, side / 17), index, _COLOURS[index], WHITE)
    else:
        _pixels(pen, _SUITS[index], side, _COLOURS[index], width / 2, side / 2)
