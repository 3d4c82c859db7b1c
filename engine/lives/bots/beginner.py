"""How the levels below hard go wrong: they forget cards, bid hopefully, and look no further than this trick."""

from __future__ import annotations

from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import HIDDEN, ROUND, SCORES, TABLE, tricks_needed
from engine.lives.bots.sure import proves, shortest_hand
from engine.lives.rules import BID, BIDS_A_SIDE, CARDS, RANKS, TAKE, beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.lives.view import View
    from engine.rng import Rng

# By level from 1: the per cent of moves that are made by rule of thumb, with no thought.
_HASTE = bytes((100, 84, 68, 53, 39, 26, 14, 4))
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
        for other in [move] + [other for other in moves if other != move]:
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
    """It counts on every trump and every card from 7 up, and goes for the single space that pays most."""
    hope = len([card for card in view.hand if card < RANKS or card % RANKS >= 6])
    side = rng.below(2)
    bids = [BID + (side + at) % 2 * BIDS_A_SIDE + (hope + at // 2 - 1) % 4 for at in range(8)]
    return [bid for bid in bids if bid in view.legal][0]


def _plain_card(view: View) -> int:
    """High while it needs tricks and can get ahead, and otherwise low."""
    moves = sorted(view.legal, key=lambda move: (move % CARDS < RANKS, move % RANKS, move))
    if not tricks_needed(view.bids[view.seat], view.tricks[view.seat]):
        return moves[0]
    return (
        moves[-1] if view.phase == TAKE or view.winning < 0 or beats(moves[-1], view.table[view.winning]) else moves[0]
    )
