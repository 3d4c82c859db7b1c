"""The mascot with a line of text, for moments when there is nothing to choose."""

from __future__ import annotations

from firmware.draw.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas


def draw_interlude(c: Canvas, mascot: int, text: str) -> None:
    height = c.size("mascot")[1]
    top = (c.height - height) // 2 - c.line
    c.centred("mascot", mascot, 0, top, c.width, height)
    c.text(text, c.width // 2, top + height + c.line, CENTRE)
