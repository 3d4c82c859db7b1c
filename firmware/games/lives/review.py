"""Steps through the last round with all hands open, marking where the hard bot would have chosen otherwise."""

from engine.lives.bots import LEVELS, think
from engine.lives.round import Round
from engine.lives.rules import BID, card_of, side_of
from engine.lives.view import View
from firmware.core.screen import Canvas
from firmware.games.lives import layout, phrases, widgets
from firmware.games.lives.state import HARD, MatchState
from firmware.saves.profile import BOT
from firmware.text import say, say_one, words
from firmware.typedefs import Iterator
from firmware.ui.pager import Pager
from firmware.ui.sprites import BULB, ICON, TICK


class Review(Pager):
    _round: Round
    _thinking: Iterator[int | None] | None = None

    def __init__(self, state: MatchState) -> None:
        assert state.last_round
        self._last, self._state, self._session = state.last_round, state, state.session
        self.count = len(self._last.moves)
        self._go_to(0)

    def _go_to(self, at: int) -> None:
        """Shows the table just after move number `at`."""
        last, session = self._last, self._session
        if not at or at != self.at + 1:
            self._round = Round([list(hand) for hand in last.hands], last.end.start, last.end.play_on)
            for move in last.moves[:at]:
                self._round.apply(move)
        now = self._round
        self.at, self.move, self._mover = at, last.moves[at], now.to_move
        before = View(now, self._mover, last.number, last.scores_before)
        self.better: int | None = None
        judged = len(before.legal) > 1 and session.seats[self._mover] != BOT + HARD
        self._thinking = think(before, LEVELS[HARD], self._state.rng_for(last.first_move + at)) if judged else None
        self.working, self.wake = judged, self.app.time
        now.apply(last.moves[at])
        self._view = View(now, (session.people or [0])[0], last.number, last.scores_before)
        self._view.known, self._view.hand, self._view.legal = now.hands, (), ()

    def tick(self, now: int) -> None:
        if self._thinking:
            self.better, self.wake = next(self._thinking), now
            if self.better is not None:
                self._thinking, self.working = None, False
                self.app.redraw()

    def draw(self, c: Canvas) -> None:
        players, y = self._session.players, c.places[layout.PROMPT_Y]
        widgets.draw_seats(c, self._view, players, (self._session.people or [len(players) - 1])[-1])
        widgets.draw_prompt(c, self._view, players, say(words.MOVE_OF, self.at + 1, self.count))
        pitch, icon = min((c.bottom - y) // 3, 2 * c.line), c.size(ICON)[0]
        c.text(phrases.event_words(players, self._mover, self.move), c.edge, y + pitch)
        if self.better is not None:
            x = c.centred(ICON, TICK if self.better == self.move else BULB, c.edge, y + 2 * pitch, icon, c.capital)
            c.text(words.BOT_AGREES if self.better == self.move else _choice(self.better), x + c.edge, y + 2 * pitch)
        self.offer_steps(c)

    def nudge(self, step: int) -> None:
        """A slow panel stops only at people's moves. Its picture has the bots' cards as well."""
        people = () if self.app.animates else self._session.people
        while 0 <= self.at + step < self.count:
            self._go_to(self.at + step)
            if not people or self._mover in people:
                break


def _choice(move: int) -> str:
    if move < BID:
        return say(words.BOT_PLAYS, phrases.card_name(card_of(move)))
    return say_one(words.BOT_BIDS, side_of(move - BID), phrases.bid_name(move - BID))
