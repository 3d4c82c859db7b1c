"""Teaches 9 Lives with one round: the first tricks are guided, and the rest come with hints."""

from engine.lives.round import Round
from engine.lives.rules import BID, RANKS, TAKE
from firmware.core.app import Session
from firmware.core.screen import BadSave
from firmware.core.sound import REFUSED
from firmware.games.lives.table import Table
from firmware.games.lives.table_picture import CHOOSING
from firmware.games.sources import Recording
from firmware.saves.profile import BREAK, MOVE
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Any, Row

if TYPE_CHECKING:
    from firmware.menus.lesson_page import LessonPage
else:
    LessonPage = "firmware.menus.lesson_page.LessonPage"

# The first card of each suit, less one, so that _MOUSE + 9 is the Mouse 9.
_CAT, _MOUSE, _YARN = -1, RANKS - 1, 2 * RANKS - 1
# The learner has Cat 2 5 9, Mouse 1 2 3 5 9 and Yarn 2.
_HANDS = ((1, 4, 8, 9, 10, 11, 13, 17, 19), (0, 3, 6, 12, 15, 18, 22, 24, 26), (2, 5, 7, 14, 16, 20, 21, 23, 25))
# By how many moves have been made: the learner's move, and what to tell them.
_GUIDED = {
    1: (BID + 13, words.GUIDE_BID),
    4: (_MOUSE + 9, words.GUIDE_FOLLOW),
    6: (TAKE + _MOUSE + 8, words.GUIDE_TAKE),
    7: (_YARN + 2, words.GUIDE_LOSE),
    13: (_CAT + 2, words.GUIDE_TRUMP),
    14: (TAKE + _YARN + 5, words.GUIDE_TAKE_AGAIN),
}
_RIVALS = {0: BID + 6, 2: BID + 1, 3: _MOUSE + 8, 5: _MOUSE + 4, 8: _YARN + 9, 9: _YARN + 3, 10: TAKE + _YARN + 3}
_RIVALS.update({11: _YARN + 5, 12: _YARN + 8})
_STARTER = 2
# The first and last pages that come before each of those, and after them all.
_PAGES = {0: (0, 1), 1: (2, 3), 4: (4, 4), 6: (5, 5), 7: (6, 6), 13: (7, 7), 14: (8, 8), 15: (9, 10)}
_LAST_PAGE = 11
_BEGUN = b"\x01"  # the save is this, which keeps it from being empty, and then the moves


class Lesson(Table):
    _read = -1

    def restore(self, kind: Any) -> Any:  # noqa: ANN401
        """On the lesson's own deal, which no seed gives."""
        session: Session = self.session
        body, session.body = session.body or _BEGUN, b""
        state = kind(session)
        state.sources[1] = state.sources[2] = Recording(_RIVALS, state.sources[1])
        state.replay(b"", Round([list(hand) for hand in _HANDS], _STARTER, False))
        if body[:1] != _BEGUN:
            raise BadSave
        for made, move in enumerate(body[1:]):
            scripted = _GUIDED[made][0] if made in _GUIDED else _RIVALS.get(made, move)
            if state.lingering or move != scripted or move not in state.match.legal_moves():
                raise BadSave
            state.apply(move)
        return state

    def keep(self, moment: int | None = BREAK) -> None:
        self.keep_place(_BEGUN + self.state.pack(), moment)

    def _guided(self) -> tuple[int, int] | None:
        return _GUIDED.get(len(self.state.match.moves))

    def proceed(self, dwell: int) -> None:
        super().proceed(dwell)
        made, guided = len(self.state.match.moves), self._guided()
        if made > self._read and made in _PAGES:
            self._read = made
            self.keep(MOVE)
            self.app.open(LessonPage, self.session, *_PAGES[made])
        elif self.mode == CHOOSING and guided:
            self.advised, self.advice = guided[0], say(guided[1])
        elif self.mode == CHOOSING:
            self.ask_advice()

    def ask_advice(self) -> None:
        if self._guided():
            self.focus = self.advised
        else:
            super().ask_advice()

    def pick(self, value: int) -> None:
        guided = self._guided()
        if guided and value != self.advised:
            self.advice, self.focus = say(words.NOT_YET, say(guided[1])), self.advised
            self.app.sound.play(REFUSED)
        else:
            super().pick(value)

    def after_summary(self) -> None:
        self.keep_place(b"")
        self.app.back()
        self.app.open(LessonPage, self.session, _LAST_PAGE, _LAST_PAGE)

    def pause_rows(self) -> list[Row]:
        return []
