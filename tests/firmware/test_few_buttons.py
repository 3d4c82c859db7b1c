"""Four to seven buttons are enough on a colour panel."""

import pytest

from tools.dev.monkey import Monkey
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, out_of_reach
from tools.dev.playtest.tour import Tour

MISSING = {
    "seven": "Y",
    "six": "X Y",
    "four": "UP DOWN LEFT RIGHT PRESS",
    "four with arrows": "LEFT RIGHT X Y PRESS",
}


@pytest.fixture
def having(switch_on):
    def make(buttons):
        missing = "".join(f'NINE_{name} = "none"\n' for name in MISSING[buttons].split())
        player = switch_on("pico-st7789", 3, settings='NINE_BOARD = "pico-st7789"\n' + missing)
        assert player.handheld.device.problems == []
        return player

    return make


@pytest.fixture
def racing(having):
    def make(buttons):
        player = having(buttons)
        games.start(player, TILES, ("person", "Easy"))
        player.wait_for(lambda: games.at_tiles(player))
        return player

    return make


@pytest.mark.parametrize("buttons", ["six", "four with arrows"])
def test_every_choice_of_every_screen_can_be_reached(having, buttons):
    def stop(name, player):
        if not player.handheld.asleep:
            assert out_of_reach(player) + layout_faults(player) == [], name

    Tour(having(buttons).handheld, stop).walk()


@pytest.mark.parametrize("buttons", MISSING)
def test_the_monkey_can_always_get_home(having, buttons):
    player = having(buttons)
    monkey = Monkey(player, 1)
    monkey._buttons = player.handheld.device.buttons
    monkey.run(600)
    assert player.name == "Home" and player.handheld.errors == []


@pytest.mark.parametrize("buttons", ["six", "four"])
def test_b_flips_when_tapped_and_pauses_when_held_but_never_both(racing, buttons):
    player = racing(buttons)
    race = player.screen
    assert "Flip, hold: Menu" in player.text
    player.tap("b")
    assert (player.name, race.moves) == ("RaceScreen", 1)
    player.tap("b", 900)
    assert (player.name, race.moves) == ("Pause", 1)


@pytest.mark.parametrize(("buttons", "claim"), [("six", "a"), ("four", "a"), ("seven", "x")])
def test_only_a_whole_hold_claims(racing, buttons, claim):
    player = racing(buttons)
    games.solve(player)
    player.handheld.down(claim)
    player.wait(200)
    player.tap(next(iter(player.app.directions)))
    player.wait(600)
    assert player.name == "RaceScreen" and player.screen.state.race.won == [0, 0]
    if player.screen.lifted >= 0:  # letting go of A would now swap
        player.tap("b")
    player.handheld.up(claim)
    player.wait(50)
    assert player.name == "RaceScreen" and player.screen.state.race.won == [0, 0]
    player.tap(claim, 450)
    assert player.screen.state.race.won == [1, 0]


def test_a_tap_that_rolls_into_a_direction_comes_first(racing):
    player = racing("six")
    player.handheld.down("a")
    player.wait(30)
    player.tap("right")
    player.handheld.up("a")
    player.wait(30)
    assert (player.screen.lifted, player.screen.focus) == (4, 5)


def test_with_a_seventh_button_a_and_b_answer_as_they_go_down(racing):
    player = racing("seven")
    player.handheld.down("b")
    player.wait(30)
    assert player.screen.moves == 1


def test_a_tap_that_the_race_overtakes_does_nothing(racing):
    player = racing("six")
    race = player.screen
    player.handheld.down("a")
    player.wait(30)
    race.stop("Over")
    player.wait(30)
    player.handheld.up("a")
    player.wait(30)
    assert player.screen is race and race.title == "Over"


def test_two_buttons_go_both_ways_in_a_column_and_the_footer_names_them(having):
    player = having("four")
    assert "Cursor" in player.text
    player.choose(LIVES)
    first = player.screen.focus
    player.tap("x")
    assert player.screen.focus == player.choices[-1]
    player.tap("y")
    assert player.screen.focus == first


def test_a_hint_is_in_the_pause_menu(having):
    player = having("six")
    games.start(player, LIVES)
    player.wait_for(lambda: player.choices)
    player.tap("up", 600)
    assert "alt" not in player.actions and not player.screen.session.flags
    player.from_pause("Hint")
    player.wait_for(lambda: player.screen.advice)
    assert player.screen.advised in player.choices
