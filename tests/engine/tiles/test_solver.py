import random
from functools import cache
from itertools import combinations, permutations, product

import pytest

from engine.tiles import Board, Race, solver
from engine.tiles.solver import solve
from engine.tiles.themes import rotations

STEPS = [(cell,) for cell in range(9)] + list(combinations(range(9), 2))


def after(cells, steps):
    board = Board(cells)
    for step in steps:
        board.make(step)
    return board


@cache
def swaps_to_sort(order):
    order, swaps = list(order), 0
    for at in range(9):
        while order[at] != at:
            other = order[at]
            order[at], order[other] = order[other], order[at]
            swaps += 1
    return swaps


def brute_force(cells, theme):
    """Tries every way up for the tiles, every side of the card, and every way to send like symbols to their cells."""
    costs = []
    for faces in product(*cells):
        if sorted(faces) != sorted(theme):
            continue
        flips = sum(face != shown for face, (shown, _) in zip(faces, cells))
        sources = sorted(range(9), key=faces.__getitem__)
        for side in rotations(theme):
            homes = [permutations(cell for cell in range(9) if side[cell] == symbol) for symbol in range(6)]
            for targets in product(*homes):
                costs.append(flips + swaps_to_sort(tuple(to for _, to in sorted(zip(sources, sum(targets, ()))))))
    return min(costs, default=None)


def check(cells, theme, fewest):
    board = Board(cells)
    steps = solve(board, theme)
    assert board.cells == cells
    if fewest is None:
        assert steps is None
    else:
        assert len(steps) == fewest and after(cells, steps).matches(theme)


@pytest.mark.parametrize("copies", [2, 3, 9], ids=["cards", "triples", "anything"])
def test_solutions_are_as_short_as_brute_force_finds(copies):
    dice, solvable = random.Random(copies), 0
    for seed in range(15):
        for board in Race(8, seed).boards:
            theme = dice.sample(list(range(6)) * copies, 9)
            fewest = brute_force(board.cells, theme)
            check(board.cells, theme, fewest)
            solvable += fewest is not None
    assert solvable == 120 if copies == 2 else 30 < solvable < 120


def test_solutions_are_as_short_as_a_search_through_real_moves_finds():
    """Unlike the brute force, this assumes nothing about the order of flips and swaps."""
    start = tuple(Race(2, 1).boards[0].cells)
    edge, nearest = {start}, {}
    for depth in range(4):
        for cells in sorted(edge):
            nearest.setdefault(min(rotations([shown for shown, _ in cells])), depth)
        if depth < 3:
            edge = {tuple(after(cells, [step]).cells) for cells in edge for step in STEPS}
    themes = list(nearest)
    for theme in themes[:60] + random.Random(0).sample(themes, 400):
        check(list(start), theme, nearest[theme])


def test_a_branch_that_is_cut_off_does_not_end_the_search():
    cells = [(5, 0), (2, 1), (1, 0), (4, 1), (3, 2), (4, 5), (2, 0), (3, 4), (5, 3)]
    theme = (4, 5, 3, 2, 4, 1, 0, 5, 3)
    check(cells, theme, brute_force(cells, theme))


def test_the_search_stays_small_enough_for_a_board(monkeypatch):
    """Most of the solver's time goes on floors. The first case is the slowest that docs/racers.md reports."""
    floors, swap_floor = [], solver._swap_floor
    monkeypatch.setattr(solver, "_swap_floor", lambda *position: floors.append(1) or swap_floor(*position))
    hardest = [(1, 2), (0, 5), (4, 1), (3, 2), (0, 2), (3, 4), (5, 4), (0, 1), (5, 3)]
    solve(Board(hardest), (0, 4, 2, 1, 3, 5, 2, 4, 0))
    assert len(floors) <= 42
    floors.clear()
    race = Race(2)
    for theme in race.pile:
        solve(race.boards[0], theme)
    assert len(floors) <= 560


def test_a_bad_theme_is_refused():
    with pytest.raises(ValueError, match="nine symbols"):
        solve(Race(2).boards[0], (0, 1, 2))
