"""Draws the tiles, the theme cards and the other racers."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, BAD, BATTERY, CENTRE, CROSS, CROWN, INK, LINE, PAW, PROGRESS, RIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.draw.canvas import Canvas

    # A cat, how many tiles are right (or WINNER, or STOPPED), and cards won
    Racer = tuple[int, int, int]

WINNER, STOPPED = 10, -1


def cell_place(c: Canvas, cell: int) -> tuple[int, int, int]:
    """The corner and size of a cell: its tile, with room all round for a frame."""
    x, y, pitch = c.by((1, 23, 54), (1, 13, 30), (10, 10, 35))
    return x + cell % 3 * pitch, y + cell // 3 * pitch, pitch + c.eink


def strip_area(c: Canvas) -> tuple[int, int, int, int]:
    """Where the racers or a caption go."""
    return c.by((0, 187, 240, 32), (0, 103, 160, 14), (120, 82, 176, 33))


def draw_title(c: Canvas, title: str, aside: str) -> None:
    """On e-ink the tiles need the full height, so the title stands beside them."""
    if not c.eink:
        c.header(title, aside)
        return
    c.text(title, 122, 2)
    c.text(aside, c.width - 2, 2, RIGHT)
    if c.low_battery:
        c.sprite("icon", BATTERY, 285, 14)


def draw_tiles(c: Canvas, cells: Sequence[tuple[int, int]], show_backs: bool, edge_on: int = -1) -> None:
    pad, size, badge = c.by((3, 48, 16), (2, 26, 9), (2, 32, 11))
    left, top, pitch = cell_place(c, 0)
    pitch -= c.eink
    for cell, (shown, hidden) in enumerate(cells):
        x, y = left + cell % 3 * pitch + pad, top + cell // 3 * pitch + pad
        if cell == edge_on:
            c.panel(x + size // 3, y, size // 3, size, LINE)
            continue
        c.sprite("tile", shown, x, y)
        if show_backs:
            c.sprite("under", hidden, x + size - badge, y + size - badge)
    if c.eink:
        for letter in range(3):
            c.sprite("key", letter, 1, top + letter * pitch + 14)
            c.sprite("key", letter, left + letter * pitch + 14, 0)


def offer_cells(c: Canvas) -> None:
    for cell in range(9):
        x, y, size = cell_place(c, cell)
        c.offer(cell, x, y, size, size)


def mark_cells(c: Canvas, cells: Sequence[int], icon: int) -> None:
    """Puts a badge on each tile: a PAW for the one picked up, a BULB for a hint, or a CROSS for a mistake."""
    side = c.size("icon")[0] + c.by(8, 4, 4)
    for cell in cells:
        x, y, size = cell_place(c, cell)
        if icon != CROSS:
            c.frame(x, y, size, size, INK if icon == PAW else PROGRESS, c.by(3, 2, 2))
        c.fill(x + 1, y + 1, side, side, ACTIVE if icon == PAW else BAD if icon == CROSS else WHITE)
        c.frame(x + 1, y + 1, side, side, INK)
        c.centred("icon", icon, x + 1, y + 1, side, side)


def card_place(c: Canvas, number: int, count: int) -> tuple[int, int, int]:
    x, y, size, step = c.by((166, 26, 72, 84), (106, 15, 42, 44), (122, 13, 66, 72))
    if c.eink:
        return x + number * step, y, size
    return x, y + (step // 2 if count == 1 else number * step), size


def draw_card(c: Canvas, theme: Sequence[int] | None, number: int, count: int) -> None:
    x, y, size = card_place(c, number, count)
    c.panel(x, y, size, size, WHITE)
    if not c.eink:
        c.frame(x, y, size, size, LINE)
    pitch = (size - 6) // 3
    for cell, symbol in enumerate(theme or ()):
        c.sprite("symbol", symbol, x + 3 + cell % 3 * pitch, y + 3 + cell // 3 * pitch)


def draw_cards(c: Canvas, themes: Sequence[Sequence[int]], countdown: int) -> None:
    """While there is a countdown, they show that."""
    for number, theme in enumerate(themes):
        draw_card(c, None if countdown else theme, number, len(themes))
        if countdown:
            x, y, size = card_place(c, number, len(themes))
            c.centred("count", countdown - 1, x, y, size, size)


def draw_caption(c: Canvas, text: str) -> None:
    x, y, width, height = strip_area(c)
    c.text(text, x + width // 2, y + (height - c.line) // 2 + 2, CENTRE)


def draw_racers(c: Canvas, racers: list[Racer]) -> None:
    """Each has a bar that fills as its tiles come right, and where there is room a pip for each card won."""
    x, y, width, height = strip_area(c)
    face, thick = c.by((24, 8), (12, 4), (14, 6))
    rows = 2 if c.eink and len(racers) > 3 else 1
    columns = (len(racers) + rows - 1) // rows
    pitch = min(width // max(columns, 1), 5 * face)
    room = pitch - face - c.by(2, 2, 4)
    x += (width - pitch * columns) // 2
    for number, (cat, right, won) in enumerate(racers):
        top = y + number // columns * (height // rows) + (height // rows - face) // 2
        left = c.sprite("face", cat, x + number % columns * pitch, top) + 1
        if right in (WINNER, STOPPED):
            if room >= c.size("icon")[0]:
                c.centred("icon", CROWN if right == WINNER else CROSS, left, top, min(room, face), face)
        elif room < face:
            level = max(1, face * right // 9)
            c.fill(left, top, room - 1, face, WHITE if c.eink else LINE)
            c.fill(left, top + face - level, room - 1, level, PROGRESS)
        else:
            c.frame(left, top + 1, room - 2, thick, LINE)
            c.fill(left + 1, top + 2, max(1, (room - 4) * right // 9), thick - 2, PROGRESS)
            pip = min(thick, room // 4)
            for card in range(won):
                c.fill(left + card * pip, top + face - pip, pip - 1, pip - 1, INK)
