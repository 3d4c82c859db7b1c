"""Dimming, sleep, a low battery and crashes."""

import pytest

from firmware.version import VERSION
from tools.boards import BOARDS
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, sprites

BATTERY_ICON = ("icon", 6)


def mid_game(player):
    games.start(player, LIVES)
    while not (player.choices and player.screen.view.past):
        games.lives_step(player)
    return bytes(player.screen.state.match.moves)


@pytest.mark.slow_for_each_board
@pytest.mark.parametrize("board", BOARDS)
def test_an_idle_board_sleeps_and_the_waking_press_does_nothing_else(switch_on, board):
    player = switch_on(board)
    handheld, moves = player.handheld, mid_game(player)
    player.wait(300)  # for the footer, which follows once the thumb rests
    player.settle()
    table = handheld.picture()
    handheld.wait(50_000)
    assert (handheld.brightness == 17 or not handheld.device.has_backlight) and not handheld.asleep
    handheld.wait(210_000)
    assert handheld.asleep and handheld.picture() != table
    handheld.tap("a", 300)
    handheld.wait(6000)
    player.settle()
    assert player.screen.state.match.moves == moves and handheld.picture() == table
    handheld.power_cycle()
    assert player.name == "Home", "only waking goes straight into the game"


def test_a_sleeping_e_ink_shows_the_same_picture_whatever_the_hand(switch_on):
    pictures = []
    for seed in (1, 2):
        player = switch_on("badger2040", seed)
        mid_game(player)
        player.handheld.wait(260_000)
        pictures.append(player.handheld.picture())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("board", "words"), [("badger2040", "Hold any button for 3"), ("magtag", "Press any button")])
def test_a_sleeping_board_says_what_wakes_it(switch_on, board, words):
    player = switch_on(board)
    player.handheld.machine.usb = True  # so that its state can still be read
    player.handheld.wait(260_000)
    assert player.handheld.asleep and words in player.text and layout_faults(player) == []


@pytest.mark.parametrize("board", ["pybadge", "magtag"])
def test_an_amplifier_is_on_before_the_shortest_sound_and_off_when_all_is_quiet(switch_on, board):
    player = switch_on(board)
    amplifier = player.handheld.machine.pins["SPEAKER_ENABLE"]
    for count in (1, 2):
        assert not amplifier.level
        player.tap("a" if count == 1 else player.app.controls.buttons["back"])
        player.wait(300)
        assert len(player.handheld.tones) == count and amplifier.level
        player.wait(40_000)


def test_tiles_in_mid_round_survive_a_sleep(switch_on):
    player = switch_on("magtag")
    games.start(player, TILES)
    games.make(player, (0, 8))
    cells = list(player.screen.board.cells)
    player.handheld.wait(260_000)
    assert player.handheld.asleep and layout_faults(player) == []
    player.tap("a")
    player.look()
    assert player.screen.board.cells == cells and player.screen.lifted < 0


def test_a_running_clock_never_sleeps_but_an_abandoned_one_pauses(switch_on):
    player = switch_on()
    player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
    player.choose_row("Time attack")
    player.handheld.wait(290_000)
    assert player.name == "Solo" and player.handheld.brightness == 70
    player.handheld.wait(20_000)
    assert player.handheld.asleep
    player.tap("a")
    player.wait(300)
    assert player.name == "Pause"


def test_a_low_battery_is_shown_and_saves_once(switch_on):
    player = switch_on("pybadge")
    handheld, moves = player.handheld, mid_game(player)
    assert handheld.nvm.writes == 0 and BATTERY_ICON not in sprites(player)
    for percent in (5, 14, 5):
        handheld.battery = percent
        player.wait(21_000)
        assert BATTERY_ICON in sprites(player) and layout_faults(player) == []
    assert handheld.nvm.writes == 1
    handheld.power_cycle()
    player.tap("a")
    assert player.screen.state.match.moves == moves


def test_the_loop_sleeps_between_events(switch_on):
    player = switch_on(program="code.py")
    mid_game(player)
    player.wait(1000)
    turns, nap = [], player.app.device.nap
    player.app.device.nap = lambda ms: (turns.append(ms), nap(ms))
    player.wait(10_000)
    assert len(turns) <= 21


def crash(player, error):
    def fail(*_):
        raise error

    player.screen.act = fail
    player.handheld.tap(player.app.controls.buttons["menu"])
    player.handheld.wait(6000)


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "badger2040w"])
def test_a_crash_is_calm_and_restarts_into_the_game_but_twice_sets_it_aside(switch_on, board):
    player = switch_on(board, program="code.py")
    handheld, moves = player.handheld, mid_game(player)
    tags = handheld.module("firmware.saves.store")
    crash(player, MemoryError("allocating 512 bytes"))
    assert f"Nine {VERSION} Error E" in player.text and "Your game is saved" in player.text
    assert isinstance(handheld.errors[0], MemoryError) and "seed" in handheld.console and ", play " in handheld.console
    player.tap("a")
    player.wait(6000)
    assert player.screen.state.match.moves == moves
    assert b"MemoryError: allocating 512 bytes" in player.app.profile.store.get(tags.ERROR)
    save = player.app.profile.store.get(tags.LIVES)
    crash(player, KeyError("caf\xe9"))
    assert "Set aside" in player.text and layout_faults(player) == []
    player.tap("a")
    player.wait(6000)
    assert player.name == "Home" and "Continue" not in player.text
    assert player.app.profile.store.get(tags.SET_ASIDE) == save


def test_ctrl_c_is_not_caught(switch_on):
    player = switch_on(program="code.py")
    mid_game(player)
    with pytest.raises(KeyboardInterrupt):
        crash(player, KeyboardInterrupt())


def test_a_paused_game_sleeps_deeply_and_wakes_at_the_table(switch_on):
    player = switch_on("badger2040w")
    moves = mid_game(player)
    player.act("menu")
    player.handheld.wait(260_000)
    assert player.handheld.app is None
    player.tap("a", 300)
    player.look()
    assert player.screen.state.match.moves == moves
