from functools import cache
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

import pytest

from engine import Rng
from engine.tiles import Board, Race, racers
from engine.tiles.notation import parse_move
from engine.tiles.racers import plan
from engine.tiles.solver import solve
from tools.dev import racer_levels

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
    monkeypatch.setattr(racers, "solve", lambda board, theme, side: solved.append(theme) or solve(board, theme, side))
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


@pytest.mark.parametrize("name, level", [("easy", 3), ("normal", 6), ("hard", 9)])
def test_the_names_are_three_of_the_ten_levels(name, level):
    for seed, (cells, card) in enumerate(puzzles()[:40]):
        assert plan(Board(cells), [card], name, Rng(seed)) == plan(Board(cells), [card], level, Rng(seed))


def test_ten_levels_go_from_two_minutes_to_eight_seconds_in_even_steps():
    timed = [[racer_levels.run(seed, level, False) for seed in range(300)] for level in range(1, 11)]
    medians = [median(run.seconds for run in each) for each in timed]
    assert medians[0] == pytest.approx(120, rel=0.08) and medians[-1] == pytest.approx(8, rel=0.08)
    assert all(1.2 < slow / fast < 1.5 for slow, fast in pairwise(medians))
    assert all(0.72 < racer_levels.share_won(fast, slow, False) < 0.96 for slow, fast in pairwise(timed))


def test_by_moves_each_level_wastes_fewer_than_the_last():
    counted = [[racer_levels.run(seed, level, True) for seed in range(300)] for level in range(1, 11)]
    overs = [mean(run.over_par for run in each if run.is_right) for each in counted]
    assert overs == sorted(overs, reverse=True) and 8 < overs[0] < 10 and 0 < overs[-1] < 0.25
    assert all(0.6 < racer_levels.share_won(good, poor, True) < 0.95 for poor, good in pairwise(counted))


@pytest.mark.parametrize("level, turns", [(1, False), (2, False), (3, True)])
def test_a_beginner_copies_the_card_as_it_lies(level, turns):
    made = []
    for seed, (cells, card) in enumerate(puzzles()[:60]):
        board = Board(cells)
        for _, step in plan(board, [card], level, Rng(seed))[1][:-1]:
            board.make(step)
        made += [board.shown() == card] * board.matches(card)
    assert len(made) > 45 and all(made) != turns


@pytest.mark.parametrize("level", [1, 6, 10])
def test_with_a_rivals_par_the_time_follows_that_and_not_the_bots_own(level):
    def seconds(own, rivals):
        deals = [deal for deal, run in zip(puzzles(), runs("hard")) if run.par in own]
        plans = [plan(Board(cells), [card], level, Rng(n), pars=[rivals]) for n, (cells, card) in enumerate(deals)]
        return mean(sum(wait for wait, _ in timed) for _, timed in plans)

    lucky, unlucky = range(6), range(8, 12)
    assert seconds(lucky, 7) == pytest.approx(seconds(unlucky, 7), rel=0.07)
    assert seconds(lucky, 9) > 1.4 * seconds(unlucky, 5)


def test_a_rivals_par_changes_no_move_and_only_that_for_the_chosen_card_counts():
    for seed in range(30):
        race = Race(5, seed)
        board, cards = race.boards[0], race.pile[:2]
        card, alone = plan(board, cards, 7, Rng(seed))
        own = len(solve(board, card))
        assert plan(board, cards, 7, Rng(seed), pars=[own if each == card else 17 for each in cards]) == (card, alone)
        slowed = plan(board, cards, 7, Rng(seed), pars=[17, 17])[1]
        assert [step for _, step in slowed] == [step for _, step in alone] and slowed[-1][0] > alone[-1][0]


@pytest.mark.parametrize("level", [0, 11, True, 3.0, "3", None, [3]])
def test_a_level_that_is_none_of_the_ten_is_refused(level):
    race = Race(2)
    with pytest.raises(ValueError, match="level must be 1 to 10"):
        plan(race.boards[0], race.pile[:1], level, Rng(0))


@pytest.mark.parametrize("pars", [[], [7, 7], [-1], [18], [6.5], "7"])
def test_pars_that_do_not_fit_the_cards_are_refused(pars):
    race = Race(2)
    with pytest.raises(ValueError, match="pars must be"):
        plan(race.boards[0], race.pile[:1], 5, Rng(0), pars=pars)


def test_mistakes_are_refused_and_an_impossible_card_is_passed_over():
    race, impossible = Race(2), (0,) * 9
    with pytest.raises(ValueError, match="easy, normal or hard, not 'expert'"):
        plan(race.boards[0], race.pile[:1], "expert", Rng(0))
    for themes in ([], [impossible]):
        with pytest.raises(ValueError, match="open card"):
            plan(race.boards[0], themes, "easy", Rng(0))
    for seed in range(8):
        assert plan(race.boards[0], [impossible, race.pile[0]], LEVELS[seed % 3], Rng(seed))[0] == race.pile[0]
