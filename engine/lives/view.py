"""What one seat can know. Bots and screens get this, never the match."""

from __future__ import annotations

from engine.lives.rules import OVER, RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.round import Round


class View:
    """A copy, so later moves do not change it. Sequences are by seat, with -1 for no bid or card yet."""

    def __init__(self, state: Round, seat: int, round_number: int, scores: list[int]) -> None:
        self.seat = seat
        self.players = len(scores)
        self.play_on = state.play_on
        self.round_number = round_number
        self.scores = tuple(scores)
        self.start = state.start
        self.phase = state.phase
        self.to_move = state.to_move
        self.leader = state.leader
        self.winning = state.winning
        self.bids = tuple(state.bids)
        self.tricks = tuple(state.tricks)
        self.table = tuple(state.table)
        self.past = tuple(state.past)
        self.seen = seen = bytes(state.seen)
        self.hand = tuple(state.hands[seat])
        self.legal = tuple(state.legal_moves()) if state.to_move == seat and state.phase != OVER else ()
        # For every hand: how many cards of each suit it holds, and those that were seen being taken.
        self.suits: list[list[int]] = []
        self.known: list[list[int]] = []
        for hand in state.hands:
            counts = [0, 0, 0, 0]
            for card in hand:
                counts[card // RANKS] += 1
            self.suits.append(counts)
            self.known.append([card for card in hand if seen[card]])
