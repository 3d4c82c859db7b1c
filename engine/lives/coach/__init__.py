"""The chance of making a bid, from one seat's view. The rest of the coach is in modules that load apart."""

from __future__ import annotations

from engine.lives.bots import think
from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import has_twin, position_of, shortest_hand
from engine.lives.rules import BID, BIDS_A_SIDE
from engine.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from engine.lives.view import View

__all__ = ("bid_odds",)

# A network of the bots' form, but narrower. A move's score is the log of the odds, times SCORE_ONE * STRETCH.
LAYERS = ((122, 24), (48, 20), (204, 20), (20, 20), (20, 16), (24, 16), (192, 16), (16, 16), (1, 16))
NET = (__file__[: __file__.rfind("__init__.")] + "odds.bin", LAYERS)
STRETCH = 4  # so that rounding inside the network costs less
# The chance in 256ths, at each half unit of log odds from 0.
_CURVE = b"\x80\x9f\xbb\xd1\xe1\xed\xf4\xf8\xfb\xfd\xfe"
# The moves that a proof may try, by the shortest hand. The first is enough for any last trick.
_EFFORTS = (2000, 160, 40, 1)
_THREES_SHARE = 7  # with three players, hard's own bid gains one part in this many of a unit of log odds


def bid_odds(view: View) -> dict[int, int]:
    """Each legal bid, with the chance in whole per cent that it is made if the hard bot plays the hand."""
    if view.phase != BID or not view.legal:
        raise ValueError(f"seat {view.seat} is not to bid")
    steps = odds(view, view.legal)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return dict(zip(view.legal, end.value))


def odds(
    view: View,
    moves: Sequence[int],
    hards: int | None = None,
    position: list[int] | None = None,
    _interrupts: Callable[[], bool] = bool,
) -> Generator[None, None, list[int]]:
    """The chance of making the bid after each of these moves. It is 0 or 100 only when that is proved.

    `hards` is the hard bot's move, and `position` the view's, if they are already known.
    """
    for move in moves:
        if move not in view.legal:
            raise ValueError(f"{repr(move)} is not a legal move for seat {view.seat}")
    for found in think(view, "hard", Rng(0)) if hards is None and view.phase == BID else ():
        hards = found
        yield
    position = position or position_of(view)
    yield
    # The network has learnt only the lowest of moves that come to much the same thing.
    plain = [_plainest(view, position, move) for move in moves]
    weighed = sorted(set(plain))
    yield
    scores = yield from score_moves(position, weighed, NET, _interrupts)
    chances = [_per_cent(_corrected(view, scores[weighed.index(move)], move, hards)) for move in plain]
    for index, move in enumerate(moves):
        for made in (False, True) if move < BID else ():
            if (yield from proved(view, move, made)):
                chances[index] = 100 * made
                break
    return chances


def advised(view: View, move: int | None = None) -> Generator[None, None, int]:
    """The hard bot's move, unless that is not sure to make the bid and another is. It may be given, if known."""
    steps = think(view, "hard", Rng(0))
    while move is None:
        move = next(steps)
        yield
    for other in [move] + [other for other in view.legal if other != move] if move < BID else ():
        if (yield from proved(view, other, True)):
            return other
    return move


def proved(view: View, move: int, made: bool) -> Generator[None, None, bool]:
    from engine.lives.bots.sure import proves  # only now, as the bot's network needed its heap

    # With play_on, a last card may not be the last, and the search could go on for long.
    return proves(view, move, made, _EFFORTS[min(max(shortest_hand(view) - 1, view.play_on), 3)])


def _plainest(view: View, position: list[int], move: int) -> int:
    while has_twin(position, move):
        move = move - BIDS_A_SIDE if move >= BID else view.legal[view.legal.index(move) - 1]
    return move


def _corrected(view: View, score: int, move: int, hards: int | None) -> int:
    """The hard bot sees more in a hand than this narrow network does, so its own bid does better, and others worse."""
    one = SCORE_ONE * STRETCH
    if move < BID or move != hards:
        return score - one // (10 if move < BID else 16)
    return score + max(score, 0) // 11 + one // _THREES_SHARE * (view.players == 3)


def _per_cent(score: int) -> int:
    unit = SCORE_ONE * STRETCH // 2
    halves, rest = divmod(min(abs(score), 10 * unit - 1), unit)
    chance = min(99, (100 * (_CURVE[halves] * (unit - rest) + _CURVE[halves + 1] * rest) // unit + 128) >> 8)
    return chance if score > 0 else 100 - chance
