"""Whole matches in the engine, between bots and a scripted child."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from engine import Rng
from engine.lives import Match
from engine.lives.bots import choose
from engine.lives.rules import BID, TAKE, TRUMP, beats, card_of, points, rank_of, spaces_of, suit_of
from engine.lives.view import View

CHILD = 0  # in place of a level

Result = TypeVar("Result")


def finish(steps: Generator[None, None, Result]) -> Result:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def child_move(view: View) -> int:
    """Does what the lesson says, and no more. It remembers no card and looks at no rival's hand."""
    if view.phase == BID:
        # "Count your likely winners": high cards, and half of the other trumps. Then lie across two spaces.
        high = [card for card in view.hand if rank_of(card) >= 8]
        likely = len(high) + (sum(suit_of(card) == TRUMP for card in view.hand if card not in high) + 1) // 2
        wish = max(1, likely)
        return max(
            view.legal,
            key=lambda move: (points(move - BID, wish) > 0, len(spaces_of(move - BID)), points(move - BID, wish + 1)),
        )
    moves = sorted(view.legal, key=lambda move: (suit_of(card_of(move)) == TRUMP, rank_of(card_of(move))))
    wants_more = points(view.bids[view.seat], view.tricks[view.seat]) < 0
    can_win = view.phase == TAKE or view.winning < 0 or beats(moves[-1], view.table[view.winning])
    return moves[-1] if wants_more and can_win else moves[0]


def play(levels: Sequence[int], seed: int, watch: Callable[[View, int], None] | None = None) -> Match:
    """`watch` is shown each move before it is made."""
    match, rng = Match(len(levels), seed), Rng(seed)
    while match.to_move is not None:
        view, level = match.view(match.to_move), levels[match.to_move]
        move = child_move(view) if level == CHILD else choose(view, level, rng)
        if watch:
            watch(view, move)
        match.apply(move)
    return match
