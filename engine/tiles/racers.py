"""Bots that race as people do. A plan is made from the bot's own board alone, so it never reacts to anyone."""

from __future__ import annotations

from engine.tiles.solver import solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.rng import Rng
    from engine.tiles.board import Board
    from engine.tiles.themes import Theme

    Step = tuple[int, ...]

# The usual milliseconds for the first look and for a move; the percent chance of a detour before each needed move,
# by time and by moves; and the percent chance of a wrong claim.
_HABITS = {
    "easy": (8000, 4350, 45, 45, 5),
    "normal": (4000, 2220, 22, 16, 0),
    "hard": (2100, 1240, 8, 4, 0),
}


def plan(
    board: Board, themes: Sequence[Theme], level: str, rng: Rng, by_moves: bool = False, switching: bool = False
) -> tuple[Theme, list[tuple[int, Step]]]:
    """The chosen card, and (wait_ms, step) pairs: (i,) flips, (i, j) swaps, and the last, (), claims."""
    if level not in _HABITS:
        raise ValueError(f"level must be easy, normal or hard, not {repr(level)}")
    look, pace, hasty, careful, blunder = _HABITS[level]
    theme, needed = _choose(board, themes, level, rng)
    steps = _wander(needed, careful if by_moves else hasty, rng)
    if needed and rng.below(100) < blunder:
        # The last move is overlooked. One short of a shortest solution never matches.
        steps.pop()
    # A swap is two touches and a journey. The claim comes after a glance to check.
    waits = [_about(pace * (2 + len(step)) // 4, rng) for step in steps] + [_about(pace // 2, rng)]
    waits[0] += _about(look // 3 if switching else look, rng)
    return theme, list(zip(waits, steps + [()]))


def _choose(board: Board, themes: Sequence[Theme], level: str, rng: Rng) -> tuple[Theme, list[Step]]:
    """An easy bot takes any card, and the others the nearest."""
    first = rng.below(len(themes)) if themes else 0
    best = None
    for offset in range(len(themes)):
        theme = themes[(first + offset) % len(themes)]
        steps = solve(board, theme)
        if steps is not None and (best is None or len(steps) < len(best[1])):
            best = theme, steps
            if level == "easy":
                break
    if best is None:
        raise ValueError("a racer needs an open card that the tiles can make")
    return best


def _wander(needed: list[Step], chance: int, rng: Rng) -> list[Step]:
    """The needed moves with flips and swaps mixed, and some detours. The last move is always a needed one."""
    swaps = [step for step in needed if len(step) == 2]
    to_flip = [step[0] for step in needed if len(step) == 1]  # cells, which follow their tiles through swaps
    steps: list[Step] = []
    while swaps or to_flip:
        cell = rng.below(9)
        detour = rng.below(100) < chance
        if rng.below(len(swaps) + len(to_flip)) < len(to_flip):
            step: Step = (to_flip.pop(rng.below(len(to_flip))),)
        else:
            step = swaps.pop(0)
            to_flip = [step[1] if at == step[0] else step[0] if at == step[1] else at for at in to_flip]
        if detour and cell not in step:
            if len(step) == 2 and rng.below(2):
                # The tile goes to the wrong place first, and the one that it pushed out is put back.
                steps += [(step[1], cell), (step[0], cell)]
                step = (step[1], cell)
            else:
                steps += [(cell,), (cell,)]  # a look at the back of the wrong tile
        steps.append(step)
    return steps


def _about(usual: int, rng: Rng) -> int:
    """From half to one and a half times the usual wait, and now and then a hesitation of twice that."""
    wait = usual * (50 + rng.below(51) + rng.below(51)) // 100
    return wait * 2 if rng.below(8) == 0 else wait
