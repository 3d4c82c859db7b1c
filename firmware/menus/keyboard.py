"""Types a few letters."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, CENTRE, GOOD, HEADING, INK, PANEL
from firmware.screen import BACK, OK, Screen
from firmware.sound import REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas

DONE = "OK"


class Keyboard(Screen):
    title = typed = message = ""
    length = 0
    survives_restart = False

    def submit(self) -> None:
        raise NotImplementedError

    def draw(self, c: Canvas) -> None:
        c.header(self.title)
        pitch, y, h = c.by((26, 44, 24), (16, 20, 15), (16, 15, 14))
        for place in range(self.length):
            x = (c.width - pitch * self.length) // 2 + place * pitch
            c.text(self.typed[place : place + 1], x + pitch // 2, y, CENTRE, HEADING)
            c.fill(x + 2, y + h - 1, pitch - 4, c.by(2, 1, 1), INK)
        c.text(self.message, c.width // 2, y + h + c.by(10, 5, 2), CENTRE)
        x, y, w, h = c.by((3, 104, 26, 36), (3, 55, 17, 19), (4, 41, 32, 25))
        for number in range(27):
            key = chr(65 + number) if number < 26 else DONE
            left, top = x + number % 9 * w, y + number // 9 * h
            c.panel(left, top, w - 1, h - 1, PANEL if key != DONE else ACTIVE if c.eink else GOOD)
            c.text(key, left + w // 2, top + c.by(12, 6, 3), CENTRE)
            c.offer(key, left, top, w - 1, h - 1, "", (left + w // 2, top + 13))
        c.action(OK, "Type")
        c.action(BACK, "Delete" if self.typed else "Back")

    def pick(self, value: str) -> None:
        self.message = ""
        if value == DONE:
            self.submit()
        elif len(self.typed) < self.length:
            self.typed += value
            if len(self.typed) == self.length:
                self.focus = DONE
        else:
            self.refuse(f"No room: {self.length} letters at most")

    def refuse(self, why: str) -> None:
        self.message = why
        self.app.sound.play(REFUSED)

    def act(self, role: str) -> None:
        if not self.typed:
            self.app.back()
        self.typed, self.message = self.typed[:-1], ""
