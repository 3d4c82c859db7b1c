"""Opponents for 9 Lives. Each sees only its seat's view."""

from __future__ import annotations

from engine.lives.bots.network import score_moves
from engine.lives.bots.position import has_twin, position_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.lives.view import View
    from engine.rng import Rng

__all__ = ("LEVELS", "choose")

LEVELS = ("easy", "normal", "hard")
NAMED = (3, 6, 9)  # the levels that those name
HARD, TOP = 9, 10


def choose(view: View, level: str | int, rng: Rng) -> int:
    return [move for move in think(view, level, rng) if move is not None][0]


def think(
    view: View, level: str | int, rng: Rng, _interrupts: Callable[[], bool] = bool, _position: list[int] | None = None
) -> Iterator[int | None]:
    """Yields None after each short step of work, and the move last of all. It may be dropped half way."""
    number = NAMED[LEVELS.index(level)] if level in LEVELS else level
    if type(number) is not int or not 1 <= number <= TOP:
        raise ValueError(f"level must be easy, normal or hard, or a whole number from 1 to 10, not {repr(level)}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    if number == TOP:
        from engine.lives.bots.expert import think_ahead

        yield from think_ahead(view, rng)
        return
    position = _position or position_of(view)
    yield None
    moves = [move for move in view.legal if not has_twin(position, move)]
    if len(moves) == 1:
        yield moves[0]
    elif number < HARD:
        from engine.lives.bots.beginner import weak_move

        yield (yield from weak_move(view, position, moves, number, rng))
    else:
        scores = yield from score_moves(position, moves, None, _interrupts)
        yield moves[scores.index(max(scores))]
