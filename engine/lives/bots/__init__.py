"""Opponents for 9 Lives. Each sees only its seat's view."""

from __future__ import annotations

from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import ROUND, SCORES, has_twin, position_of
from engine.lives.rules import BID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.lives.view import View
    from engine.rng import Rng

__all__ = ("LEVELS", "choose")

LEVELS = ("easy", "normal", "hard")

# Below hard, up to this much is added to each move's score, so close calls go either way and clear ones do not.
_DOUBT = 12 * SCORE_ONE
_EASY_SLIPS_PER_CENT = 70


def choose(view: View, level: str, rng: Rng) -> int:
    return [move for move in think(view, level, rng) if move is not None][0]


def think(view: View, level: str, rng: Rng) -> Iterator[int | None]:
    """Yields None after each short step of work, and the move last of all. It may be dropped half way."""
    if level not in LEVELS:
        raise ValueError(f"level must be easy, normal or hard, not {repr(level)}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    if level == "easy" and view.phase != BID and rng.below(100) < _EASY_SLIPS_PER_CENT:
        yield view.legal[rng.below(len(view.legal))]
        return
    position = position_of(view)
    yield None
    moves, scores = [move for move in view.legal if not has_twin(position, move)], [0]
    if level != "hard":  # plays every round as if it were the first
        position[ROUND] = 0
        position[SCORES : SCORES + 4] = [min(score, 0) for score in position[SCORES : SCORES + 4]]
    if len(moves) > 1:
        scores = yield from score_moves(position, moves)
    if level != "hard":
        scores = [score + rng.below(_DOUBT) for score in scores]
    yield moves[scores.index(max(scores))]
