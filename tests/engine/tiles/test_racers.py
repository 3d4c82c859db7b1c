from functools import cache
from statistics import mean, median
from typing import NamedTuple

import pytest

from engine import Rng
from engine.tiles import Board, Race, racers
from engine.tiles.notation import parse_move
from engine.tiles.racers import plan
from engine.tiles.solver import solve

LEVELS = ("easy", "normal", "hard")


class Run(NamedTuple):
    par: int
    waits: list
    steps: list
    right: bool

    @property
    def seconds(self):
        return sum(self.waits) / 1000

    @property
    def over(self):
        return len(self.steps) - 1 - self.par


@cache
def puzzles():
    races = [Race(8, seed) for seed in range(75)]
    return [(board.cells, theme) for race in races for board, theme in zip(race.boards, race.pile)]


@cache
def runs(level, by_moves=False, switching=False):
    found = []
    for seed, (cells, card) in enumerate(puzzles()):
        board = Board(cells)
        theme, timed = plan(board, [card], level, Rng(seed), by_moves, switching)
        assert theme == card and board.cells == cells
        par = len(solve(board, card))
        waits, steps = map(list, zip(*timed))
        for step in steps[:-1]:
            board.make(step)
        found.append(Run(par, waits, steps, board.matches(card)))
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_a_plan_is_moves_and_then_one_claim_with_waits_that_a_person_could_match(level):
    for run in runs(level) + runs(level, switching=True):
        assert run.steps[-1] == () and {len(step) for step in run.steps[:-1]} <= {1, 2}
        assert all(type(wait) is int and 300 <= wait <= 40_000 for wait in run.waits)


@pytest.mark.parametrize("level, seconds", [("easy", 60), ("normal", 25), ("hard", 12)])
def test_median_times(level, seconds):
    assert median(run.seconds for run in runs(level)) == pytest.approx(seconds, rel=0.05)


@pytest.mark.parametrize("level", LEVELS)
def test_a_harder_card_takes_longer(level):
    times = [median(run.seconds for run in runs(level) if run.par == par) for par in (5, 6, 7, 8)]
    assert times == sorted(times) and times[-1] > 1.25 * times[0]


@pytest.mark.parametrize("level", LEVELS)
def test_a_racer_looks_first_and_then_moves_at_an_uneven_pace(level):
    flips = sorted(wait for run in runs(level) for wait, step in zip(run.waits[1:], run.steps[1:]) if len(step) == 1)
    assert median(run.waits[0] for run in runs(level)) > 3 * median(flips)
    assert flips[len(flips) * 9 // 10] > 2 * flips[len(flips) // 10]


@pytest.mark.parametrize("level", LEVELS)
def test_switching_shortens_the_look_and_nothing_else(level):
    for fresh, switched in zip(runs(level), runs(level, switching=True)):
        assert switched.waits[0] < fresh.waits[0]
        assert (switched.waits[1:], switched.steps) == (fresh.waits[1:], fresh.steps)


def test_only_easy_claims_wrongly_and_rarely():
    assert 0.02 < mean(not run.right for run in runs("easy")) < 0.08
    assert all(run.right for level in ("normal", "hard") for run in runs(level) + runs(level, by_moves=True))


def test_moves_over_par_rank_the_levels():
    easy, normal, hard = ([run.over for run in runs(level, by_moves=True) if run.right] for level in LEVELS)
    assert 4 < mean(easy) < 6 and 1.4 < mean(normal) < 2.3 and mean(hard) < 0.7
    assert 0.7 < hard.count(0) / len(hard) < 0.9
    assert mean(hard) < mean(run.over for run in runs("hard")), "counting moves makes a racer careful"


def test_flips_and_swaps_are_mixed_and_detours_are_of_both_kinds():
    on_par = [[len(step) for step in run.steps[:-1]] for run in runs("hard") if run.over == 0]
    assert 0.5 < mean(sizes != sorted(sizes) for sizes in on_par) < 0.95
    one_detour = [run.steps for run in runs("hard") if run.over == 2]
    assert 0.5 < mean(any(a == b for a, b in zip(steps, steps[1:])) for steps in one_detour) < 0.9


@pytest.mark.parametrize("level", LEVELS)
def test_with_two_cards_easy_takes_either_and_the_others_the_nearer(level, monkeypatch):
    solved, nearer, first = [], [], []
    monkeypatch.setattr(racers, "solve", lambda board, theme: solved.append(theme) or solve(board, theme))
    for seed in range(100):
        race = Race(5, seed)
        board, cards = race.boards[0], race.pile[:2]
        solved.clear()
        theme, _ = plan(board, cards, level, Rng(seed))
        assert len(solved) == len(set(solved))
        nearer.append(len(solve(board, theme)) == min(len(solve(board, card)) for card in cards))
        first.append(cards.index(theme) == 0)
    assert all(nearer) == (level != "easy")
    assert 0.35 < mean(first) < 0.65


def test_a_plan_is_by_time_and_from_the_start_unless_told_otherwise():
    for seed, ((cells, card), run) in enumerate(zip(puzzles()[:30], runs("hard"))):
        assert plan(Board(cells), [card], "hard", Rng(seed)) == (card, list(zip(run.waits, run.steps)))


def test_a_grid_that_already_matches_is_just_claimed():
    board = Race(2).boards[0]
    for seed in range(100):
        assert [step for _, step in plan(board, [board.shown()], "easy", Rng(seed))[1]] == [()]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_racers_finish_whole_games_with_legal_moves(players):
    race, rng = Race(players, players), Rng(1)
    while not race.places():
        switching = bool(race.open_themes)
        if not switching:
            race.apply(parse_move("turn"))
        seats = [seat for seat in range(players) if race.may_claim(seat)]
        plans = {s: plan(race.boards[s], race.open_themes, LEVELS[s % 3], rng, False, switching)[1] for s in seats}
        seat = min(seats, key=lambda seat: sum(wait for wait, _ in plans[seat]))
        for _, step in plans[seat]:
            race.apply(parse_move(" ".join([("claim", "flip", "swap")[len(step)], str(seat), *map(str, step)])))
    assert race.won[0] < max(race.won) == 4


def test_mistakes_are_refused_and_an_impossible_card_is_passed_over():
    race, impossible = Race(2), (0,) * 9
    with pytest.raises(ValueError, match="easy, normal or hard, not 'expert'"):
        plan(race.boards[0], race.pile[:1], "expert", Rng(0))
    for themes in ([], [impossible]):
        with pytest.raises(ValueError, match="open card"):
            plan(race.boards[0], themes, "easy", Rng(0))
    for seed in range(8):
        assert plan(race.boards[0], [impossible, race.pile[0]], LEVELS[seed % 3], Rng(seed))[0] == race.pile[0]
