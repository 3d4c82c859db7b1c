"""One step of the 9 Lives ladder as it is played: the round, the rivals' defence, and where the player went wrong."""

from engine.lives.round import Round
from engine.lives.rules import CARDS, HAND_SIZE, PLAY, card_of, points
from firmware.games.lives.ladder_solver import Solver
from firmware.typedefs import TYPE_CHECKING, Iterator

if TYPE_CHECKING:
    from firmware.games.lives.ladder_solver import Position

# A step's digits: the players less 3; the leader; the moves made before the player's; each card's seat plus 1; each
# seat's bid, in two; and the proved line. That has a digit for each choice: its place among the legal moves.
_OWNERS_AT, _BIDS_AT, LINE_AT = 3, 3 + CARDS, 11 + CARDS


def _round_in(digits: bytes) -> Round:
    seats = range(3 + digits[0])
    now = Round([[card for card in range(CARDS) if digits[_OWNERS_AT + card] == seat + 1] for seat in seats], 0, False)
    now.phase, now.leader, now.to_move = PLAY, digits[1], digits[1]
    now.bids = [6 * digits[_BIDS_AT + 2 * seat] + digits[_BIDS_AT + 2 * seat + 1] for seat in seats]
    # Each trick costs everyone a card, and gives its winner one back.
    played = sum([HAND_SIZE - len(hand) for hand in now.hands]) // (len(seats) - 1)
    now.tricks = [len(hand) + played - HAND_SIZE for hand in now.hands]
    return now


class Ending:
    slip = -1  # the player's first move that let the bid go, once that is known

    def __init__(self, digits: bytes) -> None:
        self.round = _round_in(digits)
        self.solver = Solver(self.round)
        self.position = self.solver.start
        self._line = digits[LINE_AT:]  # what is left of it, or nothing once the player has gone another way
        self._unjudged: list[tuple[int, Position]] = []  # the player's moves off the line, and where each led
        for _ in range(digits[2]):
            self.apply(self._known_move())

    def is_made(self) -> bool:
        return points(self.round.bids[0], self.round.tricks[0]) > 0

    def _known_move(self) -> int:
        """The only move, or else the line's, or else -1."""
        moves = self.round.legal_moves()
        return moves[0] if len(moves) == 1 else moves[self._line[0]] if self._line else -1

    def apply(self, move: int) -> None:
        now, is_known = self.round, move == self._known_move()
        seat, is_choice = now.to_move, len(now.legal_moves()) > 1
        now.apply(move)
        self.position = self.solver.after(self.position, self.solver.bits[card_of(move)])
        self._line = self._line[is_choice:] if is_known else b""
        if not (seat or is_known or self.slip >= 0):
            self._unjudged.append((move, self.position))

    def judge(self) -> Iterator[None]:
        """Looks for the slip among the player's latest moves, in short steps."""
        for move, position in self._unjudged:
            if self.slip < 0:
                yield from self.solver.search(position)
                self.slip = -1 if self.solver.is_made else move
        self._unjudged = []

    def think(self) -> Iterator[int | None]:
        """Yields None after each short step of work, and then the best move for whoever is to move."""
        solver, move = self.solver, self._known_move()
        yield from self.judge()
        if move < 0:
            yield from solver.search(self.position)
            move = [way for way in self.round.legal_moves() if solver.bits[card_of(way)] == solver.best][0]
        yield move
