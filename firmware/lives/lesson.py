"""Teaches 9 Lives with one round: the first tricks are guided, and the rest come with hints."""

from __future__ import annotations

from engine.lives.round import Round
from engine.lives.rules import BID, TAKE
from firmware.lives.scene import CHOOSING
from firmware.lives.session import Session
from firmware.lives.table import Table
from firmware.menus.pages import draw_page, read_page
from firmware.saves.games import Header
from firmware.saves.profile import BOT
from firmware.screen import MENU, OK
from firmware.sound import REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row

# The first card of each suit, less one, so that _MOUSE + 9 is the Mouse 9.
_CAT, _MOUSE, _YARN = -1, 8, 17
# The learner has Cat 2 5 9, Mouse 1 2 3 5 9 and Yarn 2.
_HANDS = ((1, 4, 8, 9, 10, 11, 13, 17, 19), (0, 3, 6, 12, 15, 18, 22, 24, 26), (2, 5, 7, 14, 16, 20, 21, 23, 25))
# Every seat's moves in turn. The learner's come with what to do.
_SCRIPT = (
    (BID + 6, "Put your cat above the rug, across 3/7 and 4/8."),
    (BID + 9, ""),
    (BID + 8, ""),
    (_MOUSE + 9, "Lead your Mouse 9. No Mouse is higher."),
    (_MOUSE + 4, ""),
    (_MOUSE + 8, ""),
    (TAKE + _MOUSE + 8, "Take the Mouse 8. It is now the highest Mouse."),
    (_YARN + 2, "Lead your Yarn 2, to lose this trick on purpose."),
    (_YARN + 9, ""),
    (_YARN + 3, ""),
    (TAKE + _YARN + 3, ""),
    (_YARN + 5, ""),
    (_YARN + 8, ""),
    (_CAT + 2, "You have no Yarn, so trump with your Cat 2."),
    (TAKE + _YARN + 8, "Take the Yarn 8. It can win you another trick."),
)
# How many pages have been read by the time of each move.
_PAGES_BY_MOVE = {0: 2, 3: 3, 6: 4, 7: 5, 13: 6, len(_SCRIPT): 7}


class Lesson(Table):
    _read = 0
    _finished = False

    def open_session(self) -> Session:
        return Session(Header(0, 0, 0, bytes((0, BOT, BOT))), (), Round([list(hand) for hand in _HANDS], 0, False))

    def keep(self, moment: int | None) -> None:
        """A lesson is not saved, and makes no records."""

    def _scripted(self) -> tuple[int, str] | None:
        made = len(self.session.match.moves)
        return _SCRIPT[made] if made < len(_SCRIPT) else None

    def _reading(self) -> bool:
        return self._finished or self._read < _PAGES_BY_MOVE.get(len(self.session.match.moves), 0)

    def proceed(self, dwell: int) -> None:
        super().proceed(dwell)
        self.stage = (self.stage, self._read)
        line = self._scripted()
        if self.mode == CHOOSING and line:
            self.advised, self.advice = line
        elif self.mode == CHOOSING:
            self.ask_advice()

    def bot_thought(self) -> Iterator[int | None]:
        line = self._scripted()
        return iter([line[0]]) if line else super().bot_thought()

    def ask_advice(self) -> None:
        if self._scripted():
            self.focus = self.advised
        else:
            super().ask_advice()

    def pick(self, value: int) -> None:
        line = self._scripted()
        if line and value != self.advised:
            self.advice, self.focus = "Not yet! " + line[1], self.advised
            self.app.sound.play(REFUSED)
        else:
            super().pick(value)

    def act(self, role: str) -> None:
        if role != OK or not self._reading():
            super().act(role)
        elif self._finished:
            self.app.home()
            self.app.open("lives.setup.Setup")
        else:
            self._read += 1
            self.proceed(0)

    def after_summary(self) -> None:
        self._finished = True
        self.app.back()

    def pause_rows(self) -> list[Row]:
        return []

    def draw(self, c: Canvas) -> None:
        if not self._reading():
            super().draw(c)
            return
        draw_page(c, self._read, *read_page("9-lives-lesson", self._read, c.eink))
        c.action(OK, "Next")
        c.action(MENU, "Menu")
