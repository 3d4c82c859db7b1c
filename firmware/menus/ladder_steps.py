"""What lies between a ladder and a step: the choice of an earlier one, and the page about a new kind."""

from firmware.core.screen import BACK, DOUBLE_TAP_MS, OK, Screen
from firmware.games.ladders import FLIGHT
from firmware.text import say, words
from firmware.typedefs import Callable
from firmware.ui.canvas import ACTIVE, CENTRE, GOOD, PANEL, Canvas
from firmware.ui.rows import draw_key, grid

_COLUMNS = 5
_DOWN, _UP = "<", ">"


class Steps(Screen):
    def __init__(self, height: int, play: Callable[[int], None]) -> None:
        self._height, self._play, self.focus = height, play, max(0, height - 1)
        self._count = FLIGHT * (1 + self.app.has_cursor)  # on a page. More would need labels of three presses
        self._pages = self.focus // self._count + 1
        self.stage = self._pages - 1

    def draw(self, c: Canvas) -> None:
        first, turns = self.stage * self._count, self._pages > 1
        c.header(say(words.STEPS_FROM, first + 1, first + self._count))
        boxes = grid(c, self._count + turns, _COLUMNS, c.top + c.edge, c.bottom, 2 * c.most_row)
        for step, (x, y, w, h) in zip(range(first, first + self._count), boxes):
            if step > self._height:
                c.text(str(step + 1), x + w // 2, y + (h - c.capital) // 2, CENTRE)
            else:
                draw_key(c, (x, y, w, h), str(step + 1), GOOD if step < self._height else ACTIVE, step)
        if turns:
            lower, higher = grid(c, 2, 2, boxes[-1][1], c.bottom, 2 * c.most_row)
            draw_key(c, lower, words.LOWER_STEPS, PANEL, _DOWN)
            draw_key(c, higher, words.HIGHER_STEPS, PANEL, _UP)
        c.action(OK, words.CHOOSE)
        c.action(BACK, words.BACK)

    def pick(self, value: int | str) -> None:
        if isinstance(value, int):
            self.app.back()
            self._play(value)
        else:
            self.stage = (self.stage + (1 if value == _UP else -1)) % self._pages


class Briefing(Screen):
    guard = DOUBLE_TAP_MS

    def __init__(self, page: int, play: Callable[[], None]) -> None:
        """The page is a title and its paragraphs, with | between them."""
        self._page, self._play = page, play

    def draw(self, c: Canvas) -> None:
        parts, y = say(self._page).split("|"), c.top
        c.header(parts[0])
        for part in parts[1:] + [say(words.HINT_BRIEFING)]:
            y = c.paragraph(part, y + c.line // 2)
        c.action(OK, words.START)
        c.action(BACK, words.BACK)

    def act(self, role: str) -> None:
        self.app.back()
        if role == OK:
            self._play()
