"""Settings, players, codes and records."""

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, sprites


def shown_code(player):
    player.act("menu")
    code = player.text.split("Code ")[1][:7]
    player.act("back")
    return code


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
def test_set_up_is_remembered(switch_on, board):
    player = switch_on(board)
    games.set_up(player, LIVES, ("Hard", "person", "Easy", "person"))
    rows = player.rows
    player.act("back")
    player.wait(500)
    player.handheld.power_cycle()
    player.choose(LIVES)
    assert player.rows == rows and list(player.screen.seats()) == [10, 0, 8, 1]


def test_settings_act_at_once_and_are_remembered(switch_on):
    player = switch_on()
    handheld = player.handheld
    player.open("SETTINGS")
    assert handheld.tones and handheld.brightness == 70
    player.set_row("Sound", "Off")
    player.set_row("Brightness", "2 of 5")
    player.tap("left")
    player.set_row("Bot speed", "Fast")
    player.act("back")
    handheld.power_cycle()
    handheld.tones.clear()
    player.open("SETTINGS")
    assert "Sound Off Brightness 1 of 5 Bot speed Fast" in player.text
    assert handheld.tones == [] and handheld.brightness == 8


def test_the_badgers_fast_refresh_can_be_turned_off(switch_on):
    player = switch_on("badger2040")
    player.open("SETTINGS")
    assert player.app.device.panel.fast and "Sound" not in player.text
    player.set_row("Fast refresh", "Off")
    assert not player.app.device.panel.fast


def test_a_name_and_a_cat_are_remembered_and_no_cat_is_shared(switch_on):
    player = switch_on()
    player.open("PLAYERS")
    player.choose(0, "name", *"ROSIEX")
    player.choose("Y")
    assert "No room" in player.text
    player.act("back")
    player.choose("OK", 5)
    player.act("back")
    assert [frame for family, frame in sprites(player) if family == "face"] == [5, 1, 2, 3, 4, 0, 6, 7]
    player.wait(100)
    player.handheld.power_cycle()
    games.start(player, LIVES)
    assert (
        player.screen.session.players[0] == ("Rosie", 5) and len({cat for _, cat in player.screen.session.players}) == 3
    )


def test_a_code_gives_the_same_deals_on_another_board(switch_on):
    first, second = switch_on("picosystem", 1), switch_on("magtag", 2)
    games.set_up(first, LIVES, ("person", "Easy", "Easy", "Easy"))
    first.set_row("Play on (house rule)", "On")
    first.choose_row("Start")
    second.open("CODE")
    second.type(shown_code(first))
    one, other = first.screen.state.match.round, second.screen.state.match.round
    assert (one.hands, one.start, True) == (other.hands, other.start, other.play_on)


def test_a_code_gives_the_same_cards_and_grids_and_catches_a_typo(switch_on):
    first, second = switch_on("pybadge", 1), switch_on("picosystem", 2)
    games.start(first, TILES, ["person"] + ["Easy"] * 4)
    code = shown_code(first)
    second.open("CODE")
    second.type(code[:-1] + "AB"[code[-1] == "A"])
    assert "A letter is wrong" in second.text
    for _ in code:
        second.act("back")
    second.type(code.replace("O", "Q").replace("I", "L").replace("V", "U"))
    one, other = first.screen.round, second.screen.round
    assert (one.themes, one.race.pile) == (other.themes, other.race.pile)
    assert [runner.first_cells for runner in one.attempts] == [runner.first_cells for runner in other.attempts]


def test_each_boot_deals_differently(switch_on):
    player, codes = switch_on(), set()
    for _ in range(4):
        player.handheld.power_cycle()
        player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
        player.choose_row("Practice")
        codes.add(shown_code(player))
    assert len(codes) == 4


def test_resetting_the_records_asks_first(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    games.play_lives(player)
    player.act("back")
    player.open("RECORDS")
    for answer, kept in (("no", True), ("yes", False)):
        player.act("alt")
        assert player.screen.focus == "no"
        player.choose(answer)
        assert ("/1" in player.text) == kept


@pytest.mark.parametrize("board", ["pico-st7789", "pico-ssd1680"])
def test_a_wrong_pin_is_named_on_the_screen(switch_on, board):
    player = switch_on(board, settings=f'NINE_BOARD = "{board}"\nNINE_UP = "GP99"\n')
    assert player.name == "Reader" and "NINE_UP" in player.text and layout_faults(player) == []
    player.act("back")
    assert player.name == "Home"


def test_the_button_test_ticks_off_every_button_and_acts_on_none(switch_on):
    player = switch_on("pico-st7789")
    player.open("SETTINGS")
    player.choose("test")
    for button in player.app.device.buttons:
        player.tap(button)
    assert player.name == "ButtonTest" and len(sprites(player)) == 9 and layout_faults(player) == []
    player.tap("x", 1100)
    assert player.name == "Settings"
