"""Checks the wiring: every button, and whether the picture fills the panel."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, CENTRE, GOOD, INK, PANEL, TICK
from firmware.screen import Screen
from firmware.sound import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

_LEAVE_MS = 1000


class ButtonTest(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tried: set[str] = set()
        self._down = ""

    def draw(self, c: Canvas) -> None:
        for x, y, w, h in (
            (0, 0, c.width, 1),
            (0, c.height - 1, c.width, 1),
            (0, 0, 1, c.height),
            (c.width - 1, 0, 1, c.height),
        ):
            c.fill(x, y, w, h, INK)
        top = c.paragraph(
            "This is the top. A thin line should run along all four edges.", 6, c.margin + 2, c.width - 12, CENTRE
        )
        w, h = (c.width - 8) // 3, c.by(44, 22, 34)
        for number, button in enumerate(self.app.device.buttons):
            x, y = 5 + number % 3 * w, top + c.margin + number // 3 * h
            c.panel(x, y, w - 2, h - 2, ACTIVE if button == self._down else GOOD if button in self._tried else PANEL)
            right = c.text(button.upper(), x + c.by(4, 3, 8), y + (h - c.line) // 2 + 1)
            if button in self._tried:
                c.sprite("icon", TICK, right + 2, y + (h - c.line) // 2)
        c.text("Hold any button to leave", c.width // 2, c.height - c.line - c.margin, CENTRE)

    def raw_key(self, button: str, action: str) -> bool:
        if action == "press":
            self._tried.add(button)
            self._down, self.wake = button if self.app.pace(1) else "", self.app.time + _LEAVE_MS
            self.app.sound.play(CLICK)
        elif action == "release":
            self._down, self.wake = "", None
        self.app.redraw()
        return True

    def tick(self, now: int) -> None:
        self.app.back()
