"""Teaches 9 Lives with one round: the first tricks are guided, and the rest come with hints."""

from __future__ import annotations

from engine.lives.notation import parse_card, parse_move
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

_HANDS = ("C2 C5 C9 M1 M2 M3 M5 M9 Y2", "C1 C4 C7 M4 M7 Y1 Y5 Y7 Y9", "C3 C6 C8 M6 M8 Y3 Y4 Y6 Y8")
# Every seat's moves in turn. The learner's come with what to do.
_SCRIPT = (
    "bid L3-4:Put your cat above the rug, across 3/7 and 4/8.",
    "bid R3",
    "bid R2",
    "play M9:Lead your Mouse 9. No Mouse is higher.",
    "play M4",
    "play M8",
    "take M8:Take the Mouse 8. It is now the highest Mouse.",
    "play Y2:Lead your Yarn 2, to lose this trick on purpose.",
    "play Y9",
    "play Y3",
    "take Y3",
    "play Y5",
    "play Y8",
    "play C2:You have no Yarn, so you may trump. Play the Cat 2.",
    "take Y8:Take the Yarn 8. It can win you another trick.",
)
# How many pages have been read by the time of each move.
_PAGES_BY_MOVE = {0: 2, 3: 3, 6: 4, 7: 5, 13: 6, len(_SCRIPT): 7}


class Lesson(Table):
    _read = 0
    _finished = False

    def open_session(self) -> Session:
        deal = [[parse_card(card) for card in hand.split()] for hand in _HANDS]
        return Session(Header(0, 0, 0, bytes((0, BOT, BOT))), (), [deal] * 4)

    def keep(self, moment: int | None) -> None:
        """A lesson is not saved, and makes no records."""

    def _scripted(self) -> list[str]:
        made = len(self.session.match.moves)
        return _SCRIPT[made].split(":") if made < len(_SCRIPT) else []

    def _reading(self) -> bool:
        return self._finished or self._read < _PAGES_BY_MOVE.get(len(self.session.match.moves), 0)

    def proceed(self, dwell: int) -> None:
        super().proceed(dwell)
        self.stage = (self.stage, self._read)
        line = self._scripted()
        if self.mode == CHOOSING and line:
            self.advised, self.advice = parse_move(line[0]), line[1]
        elif self.mode == CHOOSING:
            self.ask_advice()

    def bot_thought(self) -> Iterator[int | None]:
        line = self._scripted()
        return iter([parse_move(line[0])]) if line else super().bot_thought()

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
