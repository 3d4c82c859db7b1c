"""Steps through the last round with all hands open, marking where the hard bot would have chosen otherwise."""

from __future__ import annotations

from engine.lives.bots import think
from engine.lives.round import Round
from engine.lives.rules import BID, card_name
from engine.lives.view import View
from firmware.draw.canvas import BULB, TICK
from firmware.lives import picture, words
from firmware.saves.profile import BOT
from firmware.screen import ALT, BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.lives.table import Table


class Review(Screen):
    at = 0
    _state: Round
    _thinking: Iterator[int | None] | None = None

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        session, players = table.session, table.players
        assert session.last_round is not None
        self._last, self._session, self._players = session.last_round, session, players
        self._bottom_seat = (session.people or [0])[0]
        self._go_to(0)

    def _go_to(self, at: int) -> None:
        """Shows the table just after move number `at`."""
        last = self._last
        if at and at == self.at + 1:
            state = self._state
        else:
            self._state = state = Round(last.hands, last.state.start, last.state.play_on)
            for move in last.moves[:at]:
                state.apply(move)
        self.at, self.move, self._mover = at, last.moves[at], state.to_move
        before = View(state, self._mover, last.number, last.scores_before)
        self.better: int | None = None
        judged = len(before.legal) > 1 and self._session.header.seats[self._mover] != BOT + 2
        self._thinking = think(before, "hard", self._session.rng_for(last.first_move + at)) if judged else None
        self.working, self.wake = judged, self.app.time
        state.apply(last.moves[at])
        self._view = View(state, self._bottom_seat, last.number, last.scores_before)
        self._view.known = state.hands

    def tick(self, now: int) -> None:
        if self._thinking:
            self.better, self.wake = next(self._thinking), now
            if self.better is not None:
                self._thinking, self.working = None, False
                self.app.redraw()

    def draw(self, c: Canvas) -> None:
        move, count = self.move, len(self._last.moves)
        picture.draw_rug(c, self._view)
        picture.draw_seats(c, self._view, self._players)
        top, pitch, width = picture.rows_area(c)
        y, step = top + 4 * pitch + c.by(4, 2, 4), c.by(18, 10, 13)
        c.text(f"Move {self.at + 1} of {count}", 4, y)
        picture.draw_led_suit(c, self._view, y)
        c.text(words.event_words(self._players, self._mover, move), 4, y + step)
        if self.better is not None:
            agrees = self.better == move
            x = c.sprite("icon", TICK if agrees else BULB, 4, y + 2 * step - c.by(2, 0, 1)) + 3
            c.text("The hard bot agrees" if agrees else "Hard bot: " + _choice(self.better), x, y + 2 * step)
        c.action(OK, "Next" if self.at + 1 < count else "Done")
        c.action(BACK, "Close")
        if self.at:
            c.action(ALT, "Previous")

    def nudge(self, step: int) -> None:
        """A slow panel stops only at people's moves. Its picture has the bots' cards as well."""
        people = () if self.app.pace(1) else self._session.people
        while 0 <= self.at + step < len(self._last.moves):
            self._go_to(self.at + step)
            if not people or self._mover in people:
                break

    def act(self, role: str) -> None:
        if role == BACK or (role == OK and self.at + 1 == len(self._last.moves)):
            self.app.back()
        else:
            self.nudge(1 if role == OK else -1)


def _choice(move: int) -> str:
    if move < BID:
        return card_name(move % 36)
    return words.bid_name(move - BID) + (", lower side" if move - BID >= 7 else ", upper side")
