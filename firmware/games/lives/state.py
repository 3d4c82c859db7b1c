"""A match with its history. It is its seed and its moves, so saving, loading and undo all come from replaying them."""

from engine.lives.match import Match
from engine.lives.round import Round
from engine.lives.rules import OVER, TAKE, kind_of, points
from engine.lives.view import View
from engine.rng import Rng
from firmware.core.app import Session
from firmware.games.game_screen import State
from firmware.games.lives import BIDS_MADE, PLAYS_ON
from firmware.games.lives.phrases import SCORED, WON_TRICK, event_words
from firmware.saves.profile import BREAK, MOVE, TRICK
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Iterator, Text

if TYPE_CHECKING:
    from firmware.saves.records import Records

HARD = 2  # the level that gives hints
_EVENTS_KEPT = 12


class ScoredRound:
    """A round that is over, with what is needed to show it again."""

    def __init__(self, end: Round, number: int, before: list[int], hands: list[bytes], at: int, moves: bytes) -> None:
        self.end, self.number, self.scores_before = end, number, before
        self.hands, self.first_move, self.moves = hands, at, moves


class MatchState(State):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.replay(session.body)

    def replay(self, moves: bytes, first: Round | None = None) -> None:
        session = self.session
        self.last_round: ScoredRound | None = None
        self.match = Match(len(session.seats), session.seed, play_on=bool(session.kind & PLAYS_ON))
        self.match.round = first or self.match.round
        self.match.moves = self._moves = bytearray()  # type: ignore[assignment]  # a quarter of a list's heap
        self.events: list[tuple[int, int]] = []  # the latest, as a seat and a move, WON_TRICK or SCORED
        self._bids_made = bytearray(len(session.seats))
        self._begin_round()
        self.close_round()
        # Whether the round that has just ended is still on the table. The match has already dealt the next.
        self.lingering = False
        for move in moves:
            self.apply(move)

    def _begin_round(self) -> None:
        self._first_move = len(self._moves)
        self._dealt = [bytes(hand) for hand in self.match.round.hands]

    def close_round(self) -> None:
        """Until its scores are shown, a round's last card can be undone, and the match is not over."""
        self._last_choice = -1  # the last move of this round at which a person had more than one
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
        match, events, people = self.match, self.events, self.session.people
        now, seat, number, scores = match.round, match.round.to_move, match.round_number, match.scores
        if self.lingering:
            self.close_round()
        if seat in people and len(match.legal_moves()) > 1:
            self._last_choice = len(match.moves)
        match.apply(move)
        events.append((seat, move))
        if now.phase in (TAKE, OVER):
            events.append((now.winning, WON_TRICK))
        del events[:-_EVENTS_KEPT]
        self.lingering = now.phase == OVER
        if not self.lingering:
            return TRICK if kind_of(move) == TAKE else MOVE if seat in people else None
        events.append((-1, SCORED))
        for seat in people:
            self._bids_made[seat] += points(now.bids[seat], now.tricks[seat]) > 0
        first = self._first_move
        self.last_round = ScoredRound(now, number, scores, self._dealt, first, self.pack()[first:])
        self._begin_round()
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

    def news_for(self, seat: int) -> list[str]:
        """All that has happened since the seat's last move."""
        last, players, lines = self.last_round, self.session.players, []
        for who, what in self.events:
            if what == SCORED and last:
                gain = points(last.end.bids[seat], last.end.tricks[seat])
                lines.append(say(words.ROUND_ENDED, last.number + 1, gain))
            else:
                lines = [] if who == seat and what < WON_TRICK else lines + [event_words(players, who, what)]
        return lines

    def rng_for(self, move_number: int) -> Rng:
        """Each move has its own generator, so a bot plays the same after a restart or an undo, and in a review."""
        return Rng(self.session.seed ^ move_number << 22)

    def think(self, seat: int, level: int) -> Iterator[int | None]:
        from engine.lives.bots import LEVELS, think

        yield from think(self.match.view(seat), LEVELS[level], self.rng_for(len(self._moves)))

    def undo(self) -> Text:
        """Returns why not, if it cannot."""
        moves, choice = self.pack(), self._last_choice
        if choice < 0:
            return words.NOTHING_TO_UNDO
        # Any move that has been made since tells something of another person's hand.
        if len(self.session.people) > 1 and choice != len(moves) - 1:
            return words.TOO_LATE_TO_UNDO
        self.replay(moves[:choice])
        if self.lingering:
            self.lingering = False
            self.close_round()
        return ""
