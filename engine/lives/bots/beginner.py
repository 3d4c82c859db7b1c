"""How the levels below hard go wrong: they forget cards, bid hopefully, and look no further than this trick."""

from __future__ import annotations

from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import HIDDEN, ROUND, SCORES, TABLE, shortest_hand, tricks_needed
from engine.lives.bots.sure import proves
from engine.lives.rules import BID, BIDS_A_SIDE, CARDS, RANKS, TAKE, beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.lives.view import View
    from engine.rng import Rng

# By level from 1: the per cent of moves that are made by rule of thumb, with no thought.
_HASTE = bytes((100, 66, 51, 40, 31, 23, 15, 8))
_DOUBT = 2 * SCORE_ONE  # for each level below hard. Close calls go either way, and clear ones do not
_FORESIGHT = 40  # the moves that it tries in looking for a sure thing


def weak_move(view: View, position: list[int], moves: list[int], level: int, rng: Rng) -> Generator[None, None, int]:
    if rng.below(100) < _HASTE[level - 1]:
        move = _hopeful_bid(view, rng) if view.phase == BID else _plain_card(view)
    else:
        _forget(position, view, level)
        scores = yield from score_moves(position, moves)
        scores = [score + rng.below(_DOUBT * (9 - level)) for score in scores]
        move = moves[scores.index(max(scores))]
    if shortest_hand(view) <= 2:
        for other in [move] + [other for other in view.legal if other != move]:
            if (yield from proves(view, other, True, _FORESIGHT)):
                return other
    return move


def _forget(position: list[int], view: View, level: int) -> None:
    """It remembers as many tricks as its level, and plays every round as if it were the first."""
    for _, cards, _, _ in view.past[:-level]:
        for card in cards:
            if position[card] not in (0, TABLE):
                position[card] = HIDDEN
    position[ROUND] = 0
    position[SCORES : SCORES + 4] = [min(score, 0) for score in position[SCORES : SCORES + 4]]


def _hopeful_bid(view: View, rng: Rng) -> int:
    """It counts its trumps and high cards, and adds one for luck. Half the time it stakes all on a single space."""
    strength = sum([2 * (card < RANKS) + (card % RANKS >= 6) + (card % RANKS >= 7) for card in view.hand])
    space = strength * 3 // 8 % 4  # counted from 0, so it is one trick more
    shapes = [4 + min(space, 2)] * rng.below(2) + [(space + (view.players == 3) + more) % 4 for more in range(4)]
    bids = [BID + side * BIDS_A_SIDE + shape for shape in shapes for side in (0, 1)]
    return [bid for bid in bids if bid in view.legal][0]


def _plain_card(view: View) -> int:
    """It hoards high cards: it takes the highest, leads its lowest, and spends one only on a trick that it needs."""
    moves = sorted(view.legal, key=lambda move: (move % CARDS < RANKS, move % RANKS, move))
    wins = view.phase != TAKE and view.winning >= 0 and beats(moves[-1], view.table[view.winning])
    is_high = view.phase == TAKE or (wins and tricks_needed(view.bids[view.seat], view.tricks[view.seat]))
    return moves[-1 if is_high else 0]
