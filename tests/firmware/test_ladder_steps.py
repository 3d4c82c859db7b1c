"""Proves every shipped step again, with the real engine and none of the ladders' own solvers."""

import copy
import random
from itertools import combinations, product

import pytest

from engine.lives.rules import HAND_SIZE, OVER, RANKS, blocks, points
from engine.tiles.board import Board
from engine.tiles.solver import solve
from firmware.games.ladders import FIRST_HIDDEN, FIRST_TIMED, STEPS, read_step
from firmware.games.lives.ladder_ending import Ending
from tools.dev.ladders import lives, tiles
from tools.dev.ladders.beginner import obvious_move
from tools.dev.ladders.effort import MOST_EFFORT, longest_thought
from tools.dev.ladders.records import digits_of, packed_steps
from tools.paths import BOARD_ROOT


def after(now, move):
    later = copy.copy(now)
    later.hands, later.table = [hand[:] for hand in now.hands], now.table[:]
    later.tricks, later.past = now.tricks[:], []
    later.apply(move)
    return later


def is_made(now, known):
    """Whether seat 0 can make its bid, whatever the others do."""
    if now.phase == OVER:
        return points(now.bids[0], now.tricks[0]) > 0
    key = (*map(bytes, now.hands), *now.table, now.leader, now.to_move, now.tricks[0])
    if key not in known:
        known[key] = (all if now.to_move else any)(is_made(after(now, move), known) for move in now.legal_moves())
    return known[key]


def right_moves(now, known):
    return [move for move in now.legal_moves() if is_made(after(now, move), known)]


def play(step, decide, known):
    """Against the board's own rivals. Returns the ending, and the first move that truly lost it."""
    ending, slip = Ending(read_step("lives", step)), -1
    now = ending.round
    while now.phase != OVER:
        move = list(ending.think())[-1] if now.to_move else decide(ending)
        if slip < 0 and not is_made(after(now, move), known):
            assert now.to_move == 0
            slip = move
        ending.apply(move)
    list(ending.judge())
    return ending, slip


def test_each_ending_has_one_first_move_that_works_and_any_slip_is_punished_and_named():
    rng, only_moves = random.Random(0), []
    for step in range(STEPS):
        known, start = {}, Ending(read_step("lives", step)).round
        assert start.to_move == 0 and len(right_moves(start, known)) == 1 < len(start.legal_moves()), step
        only_moves.append(0)

        def by_hints(ending, known=known):
            only_moves[-1] += len(right_moves(ending.round, known)) == 1 < len(ending.round.legal_moves())
            return list(ending.think())[-1]

        def at_random(ending, known=known):
            """Mostly right, so that it also leaves the proved line late, and by moves that still work."""
            return rng.choice((rng.random() < 0.7 and right_moves(ending.round, known)) or ending.round.legal_moves())

        assert play(step, by_hints, known)[0].is_made(), step
        assert not play(step, lambda ending: obvious_move(ending.round), known)[0].is_made(), step
        for _ in range(4):
            ending, slip = play(step, at_random, known)
            assert (ending.is_made(), ending.slip) == (slip < 0, slip), step
    fifths = [sum(only_moves[first : first + 20]) for first in range(0, STEPS, 20)]
    assert fifths == sorted(set(fifths)) and fifths[-1] > 3 * fifths[0]


def test_each_ending_adds_up_as_a_real_round_does_and_none_is_repeated():
    rounds = [Ending(read_step("lives", step)).round for step in range(STEPS)]
    for now in rounds:
        players, played = len(now.hands), sum(now.tricks)
        assert min(now.tricks) >= 0 and max(map(max, filter(None, now.hands))) < RANKS * players
        assert not any(blocks(*pair) for pair in combinations(now.bids, 2)) and now.tricks[now.leader]
        for hand, card, won, seat in zip(now.hands, now.table, now.tricks, range(players)):
            is_complete = min(now.table) >= 0
            held = len(hand) + (seat == now.winning if is_complete else card >= 0)
            assert held == HAND_SIZE - played + won
    assert len({str(now.hands) for now in rounds}) == STEPS
    assert 30 <= sum(len(now.hands) == 4 for now in rounds) <= 70


@pytest.mark.parametrize("step", [49, 99])
def test_a_board_never_has_to_think_for_long(step):
    assert longest_thought(read_step("lives", step))[0] <= MOST_EFFORT


def test_the_tool_repeats_itself_and_what_it_proves_is_true():
    puzzles = lives.proved_puzzles(0, 12)
    assert len(puzzles) >= 3 and lives.proved_puzzles(0, 2) == [puzzle for puzzle in puzzles if puzzle.deal < 2]
    for puzzle in puzzles:
        assert len(right_moves(Ending(bytes(puzzle.digits)).round, {})) == 1
    with pytest.raises(ValueError, match="use more"):
        lives.choose_steps(puzzles, 20)


def fewest_moves(cells, card):
    """Over every way to turn the tiles and the card. Swaps are counted by trying them."""

    def swaps(faces, goal):
        wrong = [cell for cell in range(9) if faces[cell] != goal[cell]]
        ways = []
        for other in (cell for cell in wrong if faces[cell] == goal[wrong[0]]):
            later = list(faces)
            later[wrong[0]], later[other] = later[other], later[wrong[0]]
            ways.append(1 + swaps(later, goal))
        return min(ways, default=0)

    sides = [card]
    for _ in range(3):
        sides.append([sides[-1][cell] for cell in (6, 3, 0, 7, 4, 1, 8, 5, 2)])
    turns = [(sum(flips), [cell[flip] for cell, flip in zip(cells, flips)]) for flips in product((0, 1), repeat=9)]
    return min(flips + swaps(faces, side) for flips, faces in turns if sorted(faces) == sorted(card) for side in sides)


def test_each_card_has_the_par_that_it_claims_and_par_rises_in_each_part():
    steps = tiles.make_steps(0)
    assert (BOARD_ROOT / "firmware/puzzles/tiles.bin").read_bytes() == packed_steps([step.digits for step in steps])
    for number, step in enumerate(steps):
        assert list(read_step("tiles", number)) == step.digits and max(map(step.card.count, step.card)) == 2
        assert fewest_moves(step.cells, step.card) == step.par == len(solve(Board(step.cells), step.card))
    for part in (steps[:FIRST_HIDDEN], steps[FIRST_HIDDEN:FIRST_TIMED], steps[FIRST_TIMED:]):
        pars = [step.par for step in part]
        assert pars == sorted(pars) and pars[-1] >= pars[0] + 5
    paces = [step.seconds / step.par for step in steps[FIRST_TIMED:]]
    assert paces == sorted(paces, reverse=True) and not any(step.seconds for step in steps[:FIRST_TIMED])


def test_a_number_that_does_not_fit_its_digits_is_refused():
    assert digits_of(215, 3) == [5, 5, 5]
    with pytest.raises(ValueError, match="does not fit"):
        digits_of(216, 3)
