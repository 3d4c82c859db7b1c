"""A bot in Nine Tiles takes its pace from the people's par."""

import pytest

from engine.tiles.board import Board
from engine.tiles.solver import solve
from tools.dev.playtest import games
from tools.dev.playtest.games import TILES


def watch_plans(player):
    """Collects the cards and pars that each bot plans with from now on."""
    racers, asked = player.handheld.module("engine.tiles.racers"), []
    plan = racers.plan

    def watched(board, themes, *others):
        asked.append((themes[:], others[-1]))
        return plan(board, themes, *others)

    racers.plan = watched
    return asked


def pars_of(played, seat, themes):
    return [len(solve(Board(played.attempts[seat].first_cells), theme)) for theme in themes]


def until_next_person(player):
    player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))


def test_bots_follow_the_persons_par_for_each_card_that_is_still_open(switch_on):
    player = switch_on()
    games.start(player, TILES, ["Hard", "person", "person"] + ["Normal"] * 5)
    played, asked = player.screen.round, watch_plans(player)
    played.race.faults[2] = 2
    until_next_person(player)
    player.wait(40_000)
    games.win_card(player)
    player.act("ok")
    player.wait_for(played.is_over)
    assert {len(themes) for themes, _ in asked} == {1, 2}
    assert all(pars == pars_of(played, 1, themes) for themes, pars in asked)


@pytest.mark.parametrize("is_out", [False, True])
def test_bots_follow_the_mean_of_the_people_who_are_still_in(switch_on, is_out):
    player = switch_on(seed=2)
    games.start(player, TILES, ["person", "person", "person", "Normal"])
    played, asked = player.screen.round, watch_plans(player)
    played.race.faults[2] = 2 * is_out
    until_next_person(player)
    pars = [pars_of(played, seat, played.themes)[0] for seat in range(3 - is_out)]
    assert len(set(pars)) > 1 and asked == [(played.themes, [int(sum(pars) / len(pars) + 0.5)])]


def test_a_restart_between_turns_changes_no_bots_time(switch_on):
    clocks = []
    for restarts in (False, True):
        player = switch_on()
        games.start(player, TILES, ["person", "person", "Easy", "Normal", "Hard"])
        until_next_person(player)
        games.give_up(player)
        if restarts:
            player.from_pause("Save and quit")
            player.handheld.power_cycle()
            player.tap("a")
            player.wait(500)
        played = player.screen.round
        until_next_person(player)
        games.give_up(player)
        player.wait_for(played.is_over)
        clocks.append([attempt.clock for attempt in played.attempts[2:]])
    assert clocks[0] == clocks[1] and min(clocks[0]) > 0


def test_a_bot_that_overlooked_its_last_move_makes_it_at_its_own_pace(switch_on):
    player = switch_on()
    games.set_up(player, TILES, ["person", "Easy"])
    player.choose_row("House rules")
    player.set_row("Punishment", "Off")
    player.act("back")
    player.choose_row("Start")
    played, asked = player.screen.round, watch_plans(player)
    player.wait_for(lambda: played.attempts[1].steps)
    del played.attempts[1].steps[1:-1]
    player.wait_for(played.is_over)
    assert asked[-1][1] is None and played.attempts[1].won
