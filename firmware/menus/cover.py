"""Stands between two people's turns, and shows nothing secret."""

from __future__ import annotations

from firmware.draw.canvas import CENTRE, HEADING
from firmware.screen import MENU, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas
    from firmware.saves.people import Player


def draw_cover(c: Canvas, player: Player, lines: list[str]) -> None:
    """There is room for eight lines under the name, or on a wide panel beside it."""
    name, cat = player
    size = c.size("portrait")[0]
    if c.eink:
        c.centred("portrait", 2 * cat, 0, 20, 110, size)
        c.text("Pass to", 55, 60, CENTRE)
        c.text(name, 55, 73, CENTRE, HEADING)
        x, y, align = 116, (c.bottom - len(lines) * 12) // 2, 0
    else:
        spare = (8 - len(lines)) * c.line // 2
        x, y = c.by((40, 14), (22, 1), (0, 0))
        c.sprite("portrait", 2 * cat, x, y + spare)
        c.text("Pass to", x + size + 8, y + spare + c.by(6, 4, 0))
        c.text(name, x + size + 8, y + spare + c.by(24, 16, 0), font=HEADING)
        x, y, align = c.width // 2, y + size + spare + c.by(14, 3, 0), CENTRE
    for line in lines:
        c.text(line, x, y, align)
        y += c.by(17, 10, 12)
    c.action(OK, "I am " + name)
    c.action(MENU, "Menu")
