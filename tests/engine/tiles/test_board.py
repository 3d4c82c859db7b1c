"""The tiles and the theme cards."""

from collections import Counter
from itertools import combinations, product

import pytest

from engine.tiles import Board, Race, theme_deck

TILES = [(0, 1), (0, 2), (1, 2), (3, 4), (3, 5), (4, 5), (0, 5), (1, 4), (2, 3)]
PICTURE = (0, 0, 1, 3, 3, 4, 0, 1, 2)


def sides(theme):
    for _ in range(4):
        yield tuple(theme)
        theme = [theme[3 * (2 - cell % 3) + cell // 3] for cell in range(9)]


def test_a_flip_turns_one_tile_and_a_swap_exchanges_any_two():
    given = [list(tile) for tile in TILES]
    board = Board(given)
    board.flip(0)
    board.flip(8)
    board.swap(0, 8)
    board.swap(7, 0)
    board.swap(8, 1)
    assert board.cells == [(1, 4), (1, 0), *TILES[2:7], (3, 2), (0, 2)]
    assert given == [list(tile) for tile in TILES]


def test_a_copy_may_face_any_side_but_not_be_a_mirror_image():
    board = Board(TILES)
    for side in sides(PICTURE):
        assert board.matches(side) and board.matches(list(side))
        assert not board.matches(side[6:] + side[3:6] + side[:3])
    assert not board.matches((5,) * 9)


def test_differences_are_from_the_side_that_fits_best():
    for cells in [(), *combinations(range(9), 1), (1, 8)]:
        board = Board(TILES)
        for cell in cells:
            board.flip(cell)
        assert [board.differences(side) for side in sides(PICTURE)] == [list(cells)] * 4
    assert Board(TILES).differences((5,) * 9) == list(range(9))
    assert Board(TILES).differences((0, 5, 5, 5, 5, 5, 5, 5, 5)) == list(range(1, 9)), "upright wins a tie"


@pytest.mark.parametrize(
    "cells",
    [None, [], TILES[:8], TILES + [(0, 1)], TILES + [(6, 7)], list(range(9))]
    + [[odd] + TILES[1:] for odd in [(0, 2), (0, 0), (0, 6), (0, 1, 2), (0.0, 1), (0, True), "01", (None, 1)]],
)
def test_cells_must_be_the_tile_set(cells):
    with pytest.raises(ValueError, match="these nine tiles"):
        Board(cells)


@pytest.mark.parametrize("cell", [-1, 9, None, 1.0])
def test_a_cell_off_the_grid_is_refused(cell):
    board = Board(TILES)
    for attempt in (lambda: board.flip(cell), lambda: board.swap(cell, 0), lambda: board.swap(0, cell)):
        with pytest.raises(ValueError, match="cell must be a whole number from 0 to 8"):
            attempt()
    with pytest.raises(ValueError, match="two different cells"):
        board.swap(4, 4)
    assert board.cells == TILES


@pytest.mark.parametrize("theme", [None, (0,) * 8, (0,) * 10, (6,) * 9, (-1,) * 9, (0.0,) * 9, "001334012"])
def test_what_is_no_theme_is_refused(theme):
    with pytest.raises(ValueError, match="nine symbols"):
        Board(TILES).matches(theme)


def test_starting_grids_have_every_tile_in_every_cell_either_way_up():
    boards = [board for seed in range(40) for board in Race(8, seed).boards]
    seen = {place for board in boards for place in enumerate(board.cells)}
    assert seen == set(product(range(9), TILES + [tile[::-1] for tile in TILES]))


def test_a_deck_is_thirty_cards_with_no_symbol_three_times_and_no_two_alike():
    # Seed 77 draws the same card twice, from different sides.
    for seed in (*range(20), 77):
        deck = theme_deck(seed)
        assert len(deck) == len({min(sides(theme)) for theme in deck}) == 30
        assert all(len(theme) == 9 and max(Counter(theme).values()) == 2 for theme in deck)
        assert set(sum(deck, ())) == set(range(6))


def test_the_tiles_can_make_every_picture_with_no_symbol_three_times():
    wanted = {counts for counts in product(range(3), repeat=6) if sum(counts) == 9}
    assert wanted <= {tuple(faces.count(symbol) for symbol in range(6)) for faces in product(*TILES)}
