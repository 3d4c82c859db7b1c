"""Opponents for 9 Lives. Each sees only its seat's view."""

from __future__ import annotations

from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import ROUND, SCORES, has_twin, position_of, tricks_needed
from engine.lives.rules import BID, PLAY, TRUMP, beats, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.lives.view import View
    from engine.rng import Rng

__all__ = ("LEVELS", "choose")

LEVELS = ("easy", "normal", "hard")

_EASY_SLIPS_ONCE_IN = 6
_NORMAL_DOUBT = 6 * SCORE_ONE


def choose(view: View, level: str, rng: Rng) -> int:
    for move in think(view, level, rng):
        if move is not None:
            break
    return move  # type: ignore[return-value]


def think(view: View, level: str, rng: Rng) -> Iterator[int | None]:
    """Yields None after each short step of work, and the move last of all. It may be dropped half way."""
    if level not in LEVELS:
        raise ValueError(f"level must be easy, normal or hard, not {repr(level)}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    if level == "easy":
        yield _rule_of_thumb(view, rng)
        return
    position = position_of(view)
    yield None
    moves, scores = [move for move in view.legal if not has_twin(position, move)], [0]
    if level == "normal":  # plays every round as if it were the first
        position[ROUND] = 0
        position[SCORES : SCORES + 4] = [min(score, 0) for score in position[SCORES : SCORES + 4]]
    if len(moves) > 1:
        scores = yield from score_moves(position, moves)
    if level == "normal":
        scores = [score + rng.below(_NORMAL_DOUBT) for score in scores]
    yield moves[scores.index(max(scores))]


def _rule_of_thumb(view: View, rng: Rng) -> int:
    """A beginner: bids its big cards, goes high when it needs tricks and low when not, and remembers nothing."""
    if view.phase == BID:
        expected = max(1, len([card for card in view.hand if card % 9 > (3 if card // 9 == TRUMP else 6)]))
        return max([(points(move - BID, expected) > 0, rng.below(100), move) for move in view.legal])[2]
    if not rng.below(_EASY_SLIPS_ONCE_IN):
        return view.legal[rng.below(len(view.legal))]
    wants = tricks_needed(view.bids[view.seat], view.tricks[view.seat]) > 0
    following = view.phase == PLAY and view.winning >= 0
    ranked = []
    for move in view.legal:
        wins = following and beats(move, view.table[view.winning])
        ranked.append((wins == wants, move % 9 if wants and (wins or not following) else -(move % 9), move))
    return max(ranked)[2]
