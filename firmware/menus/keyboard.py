"""Types a few letters: a name, or the code of a game."""

from firmware.core.screen import BACK, OK, Screen
from firmware.core.sound import REFUSED
from firmware.text import say, words
from firmware.typedefs import Text
from firmware.ui.canvas import CENTRE, GOOD, HEADING, INK, PANEL, TEXT, Canvas
from firmware.ui.rows import draw_key, grid

DONE = "OK"
_COLUMNS, _ROWS = 9, 3


class Keyboard(Screen):
    title: Text = ""
    message: Text = ""
    typed = ""
    lengths: tuple[int, ...]  # at each of which it may be complete
    survives_restart = False

    def submit(self) -> None: ...

    def draw(self, c: Canvas) -> None:
        c.header(self.title)
        count = [length for length in self.lengths if length >= len(self.typed)][0]
        font = HEADING if count * (c.measure("W", HEADING) + c.gap) < c.width else TEXT
        pitch = min(c.measure("W", font) + c.margin + c.gap, c.width // count)
        height = c.art.fonts[font].height
        key = max(c.most_row + c.gap, 2 * c.line + c.margin + 1 if c.label_width else 0)
        top = c.bottom - _ROWS * key
        spare = (top - c.top - height - c.line) // 3
        for place in range(count):
            x = (c.width - pitch * count) // 2 + place * pitch
            c.text(self.typed[place : place + 1], x + pitch // 2, c.top + spare + 1, CENTRE, font)
            c.fill(x + c.gap, c.top + spare + height, pitch - 2 * c.gap, c.stroke - 1, INK)
        c.text(self.message, c.width // 2, top - spare - c.line, CENTRE)
        keys = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + [DONE]
        for letter, box in zip(keys, grid(c, len(keys), _COLUMNS, top, c.bottom, key)):
            draw_key(c, box, words.ENTER if letter == DONE else letter, GOOD if letter == DONE else PANEL, letter)
        c.action(OK, words.TYPE)
        c.action(BACK, words.DELETE if self.typed else words.BACK)

    def pick(self, value: str) -> None:
        self.message = ""
        if value == DONE:
            self.submit()
        elif len(self.typed) < self.lengths[-1]:
            self.typed += value
            if len(self.typed) in self.lengths:
                self.focus = DONE
        else:
            self.refuse(say(words.NO_ROOM, self.lengths[-1]))

    def refuse(self, why: Text) -> None:
        self.message = why
        self.app.sound.play(REFUSED)

    def act(self, role: str) -> None:
        if not self.typed:
            self.app.back()
        self.typed, self.message = self.typed[:-1], ""
