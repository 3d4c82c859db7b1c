"""A match with its seats. It is its header and its moves, so saving, loading and undo all come from replaying them."""

from __future__ import annotations

from engine.lives.bots import LEVELS, think
from engine.lives.match import Match
from engine.lives.rules import OVER, PLAY, TAKE, kind_of, points
from engine.lives.view import View
from engine.rng import Rng
from firmware.draw.canvas import roomy_list
from firmware.saves.people import person_seats
from firmware.saves.profile import BOT, BREAK, MOVE, TRICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from engine.lives.round import Round
    from firmware.saves.games import Header

# Besides moves, what can happen at the table.
WON_TRICK, SCORED = OVER, OVER + 1
_EVENTS_KEPT = 12


class Finished:
    """A round that has been scored, with what is needed to show it again."""

    def __init__(self, state: Round, number: int, before: list[int], hands: list[list[int]], first: int) -> None:
        self.state, self.number, self.scores_before, self.hands, self.first_move = state, number, before, hands, first
        self.moves: list[int] = []


class Session:
    def __init__(self, header: Header, moves: Sequence[int], first: Round | None = None) -> None:
        self.header = header
        self.people = person_seats(header.seats)
        self.match = Match(len(header.seats), header.seed, play_on=bool(header.kind & 1))
        self.match.round = first or self.match.round
        self.match.moves = roomy_list(256)
        self.events: list[tuple[int, int]] = []  # the latest, as a seat and a move, WON_TRICK or SCORED
        self.last_round: Finished | None = None
        self.bids_made = 0
        self._begin_round()
        # Whether the round that has just ended is still on the table. The match has already dealt the next.
        self.lingering = False
        for move in moves:
            self.apply(move)

    def _begin_round(self) -> None:
        self._first_move = len(self.match.moves)
        self._dealt = [hand[:] for hand in self.match.round.hands]
        self._choices: list[int] = []  # the moves of this round at which a person had more than one

    def pack(self) -> bytes:
        return self.header.pack() + bytes(self.match.moves)

    def apply(self, move: int) -> int | None:
        """Returns the moment for saving that this move makes, if any."""
        match = self.match
        state, seat, number, scores = match.round, match.round.to_move, match.round_number, match.scores
        by_person = seat in self.people
        had_choice = by_person and len(match.legal_moves()) > 1
        match.apply(move)
        events = self.events
        events.append((seat, move))
        if had_choice:
            self._choices.append(len(match.moves) - 1)
        if state.phase in (TAKE, OVER):
            events.append((state.winning, WON_TRICK))
        del events[:-_EVENTS_KEPT]
        self.lingering = state.phase == OVER
        if not self.lingering:
            return TRICK if kind_of(move) == TAKE else MOVE if by_person else None
        events.append((-1, SCORED))
        self.bids_made += len([seat for seat in self.people if points(state.bids[seat], state.tricks[seat]) > 0])
        self.last_round = Finished(state, number, scores, self._dealt, self._first_move)
        self.last_round.moves = match.moves[self._first_move :]
        self._begin_round()
        return BREAK

    def view(self, seat: int | None) -> View:
        """For None, only what everyone can see."""
        last = self.last_round
        if self.lingering and last:
            view = View(last.state, seat or 0, last.number, last.scores_before)
        else:
            view = self.match.view(seat or 0)
        if seat is None:
            view.hand = view.legal = ()
        return view

    def rng_for(self, move_number: int) -> Rng:
        """Each move has its own generator, so a bot plays the same after a restart or an undo, and in a review."""
        return Rng(self.header.seed ^ move_number << 22)

    def think(self, level: str = "") -> Iterator[int | None]:
        match, seat = self.match, self.match.round.to_move
        return think(match.view(seat), level or LEVELS[self.header.seats[seat] - BOT], self.rng_for(len(match.moves)))

    def why_no_undo(self) -> str:
        moves = self.match.moves
        if not self._choices:
            return "Nothing to undo this round"
        # A played card tells the others something, and so does any move that has been made since.
        if len(self.people) > 1 and (self._choices[-1] != len(moves) - 1 or kind_of(moves[-1]) == PLAY):
            return "Too late: cards were seen"
        return ""

    def undone(self) -> Session:
        session = Session(self.header, self.match.moves[: self._choices[-1]])
        session.lingering = False
        return session
