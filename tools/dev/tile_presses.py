"""Counts the presses that a card of Nine Tiles takes at best, with a direction pad: python -m tools.dev.tile_presses"""

import argparse
import statistics
from collections.abc import Iterator
from functools import cache

from engine.tiles import Board, Race
from engine.tiles.race import TURN
from engine.tiles.solver import solve
from engine.tiles.themes import rotations

Theme = tuple[int, ...]
Steps = tuple[tuple[int, ...], ...]
Work = tuple[tuple[int, bool], ...]  # for each cell: where its tile must go, and whether it must be flipped
_CENTRE = 4


def fewest_presses(board: Board, theme: Theme, drags: bool, cursor: int = _CENTRE) -> tuple[int, Steps]:
    """The best of all shortest solutions in all their orders. With `drags`, letting go of A ends a swap."""

    @cache
    def best(work: Work, at: int) -> tuple[int, Steps]:
        ways = []
        for step, left in _useful_moves(work):
            presses, rest = best(left, step[-1])
            presses += _pushes(at, step[0]) + _pushes(step[0], step[-1]) + (1 if drags else len(step))
            ways.append((presses, (step, *rest)))
        return min(ways, default=(0, ()))

    par = len(solve(board, theme) or ())
    works = [work for side in rotations(theme) for work in _placings(board, side)]
    return min(best(work, cursor) for work in works if _moves(work) == par)


def _pushes(start: int, end: int) -> int:
    """The cursor goes round at the edges, so any row or column is one push away."""
    return (start // 3 != end // 3) + (start % 3 != end % 3)


def _placings(board: Board, side: Theme, work: Work = ()) -> Iterator[Work]:
    if len(work) == 9:
        yield work
        return
    for goal in set(range(9)) - {goal for goal, _ in work}:
        shown, hidden = board.cells[len(work)]
        if side[goal] in (shown, hidden):
            yield from _placings(board, side, (*work, (goal, side[goal] == hidden)))


def _cycle(work: Work, cell: int) -> list[int]:
    cells = [cell]
    while work[cells[-1]][0] != cell:
        cells.append(work[cells[-1]][0])
    return cells


def _moves(work: Work) -> int:
    """A cycle of tiles takes one swap less than its length."""
    return sum(flip + (cell != min(_cycle(work, cell))) for cell, (_, flip) in enumerate(work))


def _useful_moves(work: Work) -> Iterator[tuple[tuple[int, ...], Work]]:
    for cell, (goal, flip) in enumerate(work):
        if flip:
            yield (cell,), (*work[:cell], (goal, False), *work[cell + 1 :])
        for other in _cycle(work, cell)[1:]:
            left = list(work)
            left[cell], left[other] = work[other], work[cell]
            yield (cell, other), tuple(left)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="the first grid and card of so many seeds, from 0")
    deals = parser.parse_args().deals
    if deals < 1:
        parser.error("--deals must be 1 or more")
    races = [Race(2, seed) for seed in range(deals)]
    for race in races:
        race.apply((TURN,))
    for name, drags in (("Pick up, put down", False), ("Hold A, let go", True)):
        counts = [fewest_presses(race.boards[0], race.open_themes[0], drags)[0] for race in races]
        print(f"{name}: median {statistics.median(counts):g}, mean {statistics.mean(counts):.1f}, before the claim")


if __name__ == "__main__":
    main()
