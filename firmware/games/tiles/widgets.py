"""Draws the tiles, the theme cards and the other racers."""

from firmware.core.app import App
from firmware.games.tiles import layout
from firmware.text import say
from firmware.typedefs import Sequence, Step, Text
from firmware.ui import sprites
from firmware.ui.canvas import (
    ACTIVE,
    CENTRE,
    CURSOR,
    FILL,
    FROM_X,
    INK,
    LINE,
    PANEL,
    PROGRESS,
    RIGHT,
    WHITE,
    Y_SHIFT,
    Canvas,
)

WINNER, STOPPED = 10, -1
_MOVE_MS = 120  # over before a quick thumb's next press
_LANDING = (0, _MOVE_MS - 12, 880, 12)


def draw_title(c: Canvas, title: Text, aside: Text, fifths: int = 0) -> None:
    """So many fifths of the header are filled, behind its lettering. Each is an item, so only a new one is painted."""
    x, at = c.places[layout.TITLE_X], len(c.items) + 1
    if not x:
        c.header(title, aside)
        for fifth in range(fifths):
            c.items.insert(at + fifth, (0, c.top, c.width * fifth // 5, c.width * (fifth + 1) // 5, FILL, ACTIVE))
        return
    c.text(title, x, c.gap)
    c.text(aside, c.width - c.gap, c.gap, RIGHT)
    if c.low_battery:
        c.sprite(sprites.ICON, sprites.BATTERY, c.width - c.gap - c.size(sprites.ICON)[0], c.top + 1)


def draw_tally(c: Canvas, title: Text, unit: int, tally: int, room: int, fifths: int) -> None:
    """The title, and the seconds or moves if there is a word for them."""
    aside = say(unit, tally) if unit else ""
    draw_title(c, title, str(tally) if unit and c.measure(aside) > room else aside, fifths)


def draw_tiles(c: Canvas, cells: Sequence[tuple[int, int]], show_backs: bool) -> None:
    left, top, pitch, cell_size, pad = c.places[layout.GRID]
    size = cell_size - 2 * pad
    corner = size - c.size(sprites.UNDER)[0]
    for cell, (shown, hidden) in enumerate(cells):
        x, y = left + cell % 3 * pitch + pad, top + cell // 3 * pitch + pad
        c.items.append(y << Y_SHIFT | x << 11 | sprites.TILE << 6 | shown)  # c.sprite(), which a swap has no time for
        if show_backs:
            c.sprite(sprites.UNDER, hidden, x + corner, y + corner)


def move_tiles(app: App, cells: Sequence[tuple[int, int]], step: Step) -> None:
    """Shows the flip or the swap that has led to these cells. A tap sounds as they land."""
    motion = app.start_motion()
    if motion:
        left, top, pitch, _, pad = app.canvas.places[layout.GRID]
        one, other = step[0], step[-1]
        here = left + one % 3 * pitch + pad, top + one // 3 * pitch + pad
        there = left + other % 3 * pitch + pad, top + other // 3 * pitch + pad
        if one == other:
            motion.turn(sprites.TILE, cells[one][1], cells[one][0], here, _MOVE_MS)
        else:
            motion.swap(sprites.TILE, cells[one][0], cells[other][0], here, there, _MOVE_MS)
        app.sound.play(_LANDING)


def _label_cells(c: Canvas) -> None:
    """Each tile wears the two presses that choose it, as any other choice does."""
    (left, top, pitch, size, _), (width, height) = c.places[layout.GRID], c.size(sprites.KEY)
    for cell in range(9):
        x, y = left + cell % 3 * pitch, top + cell // 3 * pitch + size - pitch + 1 - c.stroke
        c.fill(x, y, 2 * width + 1, height + 1, WHITE)
        c.sprite(sprites.KEY, cell % 3, c.sprite(sprites.KEY, cell // 3, x, y), y)


def offer_cells(c: Canvas) -> None:
    left, top, pitch, size, _ = c.places[layout.GRID]
    for cell in range(9):
        c.offer(cell, left + cell % 3 * pitch, top + cell // 3 * pitch, size, size)
    if c.label_width:
        _label_cells(c)


def mark_cell(c: Canvas, cell: int, badge: int) -> None:
    left, top, pitch, size, pad = c.places[layout.GRID]
    x, y = left + cell % 3 * pitch, top + cell // 3 * pitch
    if badge != sprites.MISPLACED:
        c.frame(x, y, size, size, CURSOR if badge == sprites.LIFTED else PROGRESS, c.stroke)
    x += size - pad - c.size(sprites.BADGE)[0] if c.label_width else pad  # clear of the label
    c.sprite(sprites.BADGE, badge, x, y + pad)


def draw_card(
    c: Canvas, theme: Sequence[int], number: int = 0, of: int = 1, countdown: int = 0, is_meant: bool = False
) -> None:
    """While there is a countdown, it shows that. Of two, the one that a hint means is framed like its marks."""
    x, y, family, across, down = c.places[layout.LONE_AT if of == 1 else layout.CARDS_AT]
    x, y, pitch = x + number * across, y + number * down, c.size(family)[0]
    size = 3 * pitch + 6
    if countdown or not (theme and c.tinted):
        c.panel(x, y, size, size, WHITE)
    else:  # the symbols cover the rest
        c.frame(x + 1, y + 1, size - 2, size - 2, WHITE, 2)
    if is_meant and of > 1:
        c.frame(x, y, size, size, PROGRESS, 3)
    elif c.tinted:
        c.frame(x, y, size, size, LINE)
    if countdown:
        c.centred(sprites.COUNT, countdown - 1, x, y, size, size)
    for cell, symbol in enumerate(() if countdown else theme):
        c.sprite(family, symbol, x + 3 + cell % 3 * pitch, y + 3 + cell // 3 * pitch)


def draw_caption(c: Canvas, text: Text) -> None:
    """It wraps if it is wider than the strip."""
    x, y, width, height = c.places[layout.STRIP]
    length = c.text(text, x + width // 2, y + (height - c.line) // 2 + 2, CENTRE) - c.items[-1][FROM_X]
    if length > width:
        inset = max(1, (width - length * 3 // 4) // 2)  # so that no word is left alone on the second line
        del c.items[-1:]
        c.block(text, (x + inset, y, width - 2 * inset, height))


def draw_racers(c: Canvas, racers: Sequence[tuple[int, int, int]]) -> None:
    """Each is a cat, how many tiles are right (or WINNER, or STOPPED), and cards won. They show as a bar and pips."""
    (x, y, width, height), face, thick = c.places[layout.RIVALS], c.size(sprites.FACE)[0], c.places[layout.BAR]
    abreast = max(1, width // (2 * face + 2))  # with room for a bar that lies flat
    rows = max(1, min(height // face, (len(racers) + abreast - 1) // abreast))
    rows = len(racers) if rows > 1 and len(racers) * face <= height else rows
    columns = (len(racers) + rows - 1) // rows
    pitch = min(width // columns, 5 * face)
    room = pitch - face - 2
    x += (width - pitch * columns) // 2
    for number, (cat, right, won) in enumerate(racers):
        top = y + number // columns * (height // rows) + (height // rows - face) // 2
        left = c.sprite(sprites.FACE, cat, x + number % columns * pitch, top) + 1
        if right in (WINNER, STOPPED):
            if room >= c.size(sprites.ICON)[0]:
                icon = sprites.CROWN if right == WINNER else sprites.CROSS
                c.centred(sprites.ICON, icon, left, top, min(room, face), face)
        elif room < face:
            level, across = max(1, face * right // 9), min(room - 1, thick)
            if c.tinted:
                c.fill(left, top, across, face, PANEL)
            elif across > 2:  # in black, a thinner one would look full
                c.frame(left, top, across, face, LINE)
            c.fill(left, top + face - level, across, level, PROGRESS)
        else:
            c.frame(left, top + 1, room - 2, thick, LINE)
            c.fill(left + 1, top + 2, max(1, (room - 4) * right // 9), thick - 2, PROGRESS)
            pip = min(thick, room // 4)
            for card in range(won):
                c.fill(left + card * pip, top + face - pip, pip - 1, pip - 1, INK)
