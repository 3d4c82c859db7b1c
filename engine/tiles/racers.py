"""Bots that race as people do. A plan is made as the card is turned, so it never reacts to how anyone is doing."""

from __future__ import annotations

from engine.checks import is_whole
from engine.tiles.solver import solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.rng import Rng
    from engine.tiles.board import Board
    from engine.tiles.themes import Theme

    Step = tuple[int, ...]

_NAMES = ("easy", "normal", "hard")  # of levels 3, 6 and 9
# By level: the usual milliseconds for the first look and for a move; the percent chance of a detour before each needed
# move, by time and by moves; and the percent chance of a wrong claim.
_HABITS = (
    (16000, 7750, 60, 65, 9),
    (11500, 5850, 52, 50, 7),
    (8000, 4350, 45, 45, 5),
    (6300, 3620, 36, 34, 3),
    (5000, 2830, 28, 24, 1),
    (4000, 2220, 22, 16, 0),
    (3200, 1850, 16, 11, 0),
    (2600, 1500, 12, 7, 0),
    (2100, 1240, 8, 4, 0),
    (1500, 920, 3, 1, 0),
)
# The first levels that think of turning the card, and of comparing two cards.
_TURNS_CARD, _COMPARES_CARDS = 3, 4
_MOST_PAR = 17


def plan(
    board: Board,
    themes: Sequence[Theme],
    level: str | int,
    rng: Rng,
    by_moves: bool = False,
    switching: bool = False,
    pars: Sequence[int] | None = None,
) -> tuple[Theme, list[tuple[int, Step]]]:
    """The chosen card, and (wait_ms, step) pairs: (i,) flips, (i, j) swaps, and the last, (), claims.

    With a rival's `pars`, one for each card, the same moves take as long as a grid with that par would.
    """
    number = 3 * _NAMES.index(level) + 3 if level in _NAMES else level
    if not is_whole(number, 1, len(_HABITS)):
        raise ValueError(f"level must be 1 to 10, easy, normal or hard, not {repr(level)}")
    if pars is not None and [is_whole(par, 0, _MOST_PAR) for par in pars] != [True] * len(themes):
        raise ValueError(f"pars must be one number for each card, 0 to {_MOST_PAR}, not {repr(pars)}")
    theme, needed = _choose(board, themes, int(number), rng)
    par = pars[themes.index(theme)] if pars else len(needed)
    return theme, _run(needed, par, _HABITS[int(number) - 1], rng, by_moves, switching)


def _run(
    needed: list[Step], par: int, habits: tuple[int, ...], rng: Rng, by_moves: bool, switching: bool
) -> list[tuple[int, Step]]:
    look, pace, hasty, careful, blunder = habits
    steps = _wander(needed, careful if by_moves else hasty, rng)
    if needed and rng.below(100) < blunder:
        steps.pop()  # the last move is overlooked
    pace = pace * (2 * par + 1) // (2 * len(needed) + 1)  # a claim is half a move
    # A swap is two touches and a journey. The claim comes after a glance to check.
    waits = [_about(pace * (2 + len(step)) // 4, rng) for step in steps] + [_about(pace // 2, rng)]
    waits[0] += _about(look // 3 if switching else look, rng)
    return list(zip(waits, steps + [()]))


def _choose(board: Board, themes: Sequence[Theme], level: int, rng: Rng) -> tuple[Theme, list[Step]]:
    """A beginner takes any card and copies it as it lies. The others find the nearest card and side."""
    first = rng.below(len(themes)) if themes else 0
    best = None
    for offset in range(len(themes)):
        theme = themes[(first + offset) % len(themes)]
        steps = solve(board, theme, level >= _TURNS_CARD)
        if steps is not None and (best is None or len(steps) < len(best[1])):
            best = theme, steps
            if level < _COMPARES_CARDS:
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
