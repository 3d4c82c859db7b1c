"""A match with its history. It is its seed and its moves, so saving, loading and undo all come from replaying them."""

from engine.lives.match import Match
from engine.lives.round import Round
from engine.lives.rules import OVER, TAKE, kind_of, points
from engine.lives.view import View
from engine.rng import Rng
from firmware.core.app import Session
from firmware.games.game_screen import State
from firmware.games.lives import BIDS_MADE, PLAYS_ON
from firmware.saves.profile import BREAK, MOVE, TRICK
from firmware.typedefs import TYPE_CHECKING, Iterator, Text

if TYPE_CHECKING:
    from firmware.saves.records import Records


class ScoredRound:
    def __init__(self, end: Round, number: int, scores_before: list[int]) -> None:
        self.end, self.number, self.scores_before = end, number, scores_before


class MatchState(State):
    reviewed = 0  # the moment that the review is to come back to
    is_entered = False  # whether the ratings know of it

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.replay(session.body)

    def replay(self, moves: bytes, first: Round | None = None) -> None:
        session = self.session
        self.last_round: ScoredRound | None = None
        self.match = Match(len(session.seats), session.seed, play_on=bool(session.kind & PLAYS_ON))
        self.match.round = first or self.match.round
        self.match.moves = self._moves = bytearray()  # type: ignore[assignment]  # a quarter of a list's heap
        self.mover = -1  # who made the latest move
        self.history = b""  # for each round that is over, each seat's bid and tricks
        self._bids_made = bytearray(len(session.seats))
        self.first_move = 0  # of the round that is not over
        self.costs = [bytearray() for _ in session.seats]  # of each person's decisions, as far as they have been judged
        self.marks = [0] * len(session.seats)  # for all of those
        self.close_round()
        # Whether the round that has just ended is still on the table. The match has already dealt the next.
        self.lingering = False
        for move in moves:
            self.apply(move)

    def close_round(self) -> None:
        """Until its scores are shown, a round's last card can be undone, and the match is not over."""
        self.last_choice = -1  # the last move of this round at which a person had more than one
        self._closed = True

    def pack(self) -> bytes:
        return bytes(self._moves)

    def places(self) -> list[int] | None:
        scores, is_over = self.match.scores, self._closed and self.match.to_move is None
        return [1 + sum([other > own for other in scores]) for own in scores] if is_over else None

    def scores(self) -> list[Text]:
        return [str(score) for score in self.match.scores]

    def record(self, records: "Records", seat: int) -> None:
        records.tally(BIDS_MADE, self._bids_made[seat], self.match.round_number + 1)

    def apply(self, move: int) -> int | None:
        """Returns the moment for saving that this move makes, if any."""
        match, people = self.match, self.session.people
        now, seat, number, scores = match.round, match.round.to_move, match.round_number, match.scores
        if self.lingering:
            self.close_round()
        if seat in people and len(match.legal_moves()) > 1:
            self.last_choice = len(match.moves)
        match.apply(move)
        self.mover = seat
        self.lingering = now.phase == OVER
        if not self.lingering:
            return TRICK if kind_of(move) == TAKE else MOVE if seat in people else None
        for bid, tricks in zip(now.bids, now.tricks):
            self.history += bytes((bid, tricks))
        for seat in people:
            self._bids_made[seat] += points(now.bids[seat], now.tricks[seat]) > 0
        self.last_round, self.first_move = ScoredRound(now, number, scores), len(self._moves)
        self._closed = False
        return BREAK

    def view(self, seat: int | None) -> View:
        """For None, only what everyone can see."""
        last = self.last_round
        if self.lingering and last:
            view = View(last.end, seat or 0, last.number, last.scores_before)
        else:
            view = self.match.view(seat or 0)
        if seat is None:
            view.hand = view.legal = ()
        return view

    def rng_for(self, move_number: int) -> Rng:
        """Each move has its own generator, so a bot plays the same after a restart or an undo."""
        return Rng(self.session.seed ^ move_number << 22)

    def think(self, seat: int, level: int) -> Iterator[int | None]:
        from engine.lives.bots import think

        yield from think(self.match.view(seat), level, self.rng_for(len(self._moves)))
