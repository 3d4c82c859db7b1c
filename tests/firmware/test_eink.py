"""What makes e-ink playable: short labels, few refreshes, and presses that do not wait for the panel."""

import pytest

from engine.lives.rules import BID, shape_of
from firmware.ui.codes import make_codes
from tools.boards import BOARDS
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import sprites

INK_BOARDS = [board.id for board in BOARDS.values() if board.layout == "ink"]


@pytest.mark.parametrize("digits", ["abc", "abcu"])
def test_no_label_starts_another_and_none_is_longer_than_it_must_be(digits):
    for count in range(1, 28):
        codes = make_codes(count, tuple(digits))
        assert len(set(codes)) == count
        assert not any(one != other and other[: len(one)] == one for one in codes for other in codes)
        assert len(digits) ** (max(map(len, codes)) - 1) < max(count, 2)


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_trick_takes_two_refreshes_and_four_presses_at_most(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES, ("person", "Normal", "Normal", "Normal"))
    refreshes, presses = {}, {}
    while player.name != "Results":
        view = player.screen.view if player.choices else None
        before = player.handheld.refreshes, len(player.presses)
        if view and view.past:
            assert {("played", card) for card in view.past[-1][1]} <= set(sprites(player))
        two_sided = {shape_of(move - BID) for move in player.screen._two_sided} if view else ()
        asks_side = bool(two_sided) and shape_of(games.best_move(player) - BID) in two_sided
        games.lives_step(player, games.best_move)
        used = len(player.presses) - before[1]
        if view and view.phase == 72:
            assert used <= (3 if board == "magtag" else 2) + asks_side
            assert player.handheld.refreshes - before[0] == 1 + asks_side
        elif view:
            trick = view.round_number, len(view.past)
            refreshes[trick] = refreshes.get(trick, 0) + player.handheld.refreshes - before[0]
            presses[trick] = presses.get(trick, 0) + used
    assert len(refreshes) >= 27 and max(refreshes.values()) == 2 and max(presses.values()) <= 4


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_whole_solution_is_entered_ahead_of_the_picture(switch_on, board):
    player = switch_on(board)
    games.start(player, TILES)
    racing, panel = player.screen, player.app.device.panel
    assert racing.show_backs and not racing.has_clock, "e-ink races by moves"
    steps = games.solution(player)
    games.make(player, steps[0])
    player.wait_for(panel.busy, 20)
    refreshes = player.handheld.refreshes
    for step in steps[1:]:
        games.make(player, step)
    assert racing.board.matches(racing.themes[0]) and player.handheld.refreshes == refreshes
    player.settle()
    assert player.handheld.refreshes == refreshes + 1


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_press_is_never_applied_to_choices_not_yet_seen(switch_on, board):
    player = switch_on(board)
    for _ in range(4):
        player.tap("a")
    player.look()
    assert player.name == "Setup"
    player.tap("a")
    player.tap("a")
    player.look()
    assert player.screen.view.bids[0] < 0


def test_a_press_queued_during_a_stall_is_not_applied_to_the_next_picture(switch_on):
    player = switch_on("badger2040w")
    player.tap("a")
    player.wait_for(player.app.device.panel.busy, 20)
    player.handheld.flood("a", 2)
    player.handheld.clock.sleep(4_000_000)
    player.wait(3000)
    assert player.name == "Setup"


@pytest.mark.parametrize(("board", "cancel"), [("badger2040", "down"), ("magtag", "d")])
def test_a_first_press_lights_the_led_and_can_be_cancelled(switch_on, board, cancel):
    player = switch_on(board)
    player.choose(LIVES)
    refreshes = player.handheld.refreshes
    player.tap("b")
    player.wait(8000)
    assert player.handheld.led and player.handheld.refreshes == refreshes
    player.tap(cancel)
    player.wait(300)
    assert player.name == "Setup" and not player.handheld.led
    player.tap("a")
    player.look()
    assert player.name == "Table"


def test_the_badgers_up_button_flips_the_named_tile(switch_on):
    player = switch_on("badger2040")
    games.start(player, TILES)
    before = player.screen.board.cells[5]
    for button in ("b", "c", "up"):
        player.tap(button)
    assert player.screen.board.cells[5] == before[::-1]


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_timed_race_starts_when_the_picture_is_there(switch_on, board):
    player = switch_on(board)
    player.choose(TILES, "firmware.games.tiles.menus.HouseRules", "by")
    player.act("back")
    player.tap("a")
    player.wait_for(lambda: player.name == "RaceScreen" and player.app.device.panel.busy(), 20)
    while player.app.device.panel.busy():
        assert player.screen.elapsed(player.app.device.now()) == 0
        player.handheld.wait(20)
    player.wait(1000)
    assert 950 <= player.screen.elapsed(player.app.device.now()) <= 1050


def test_the_cover_cannot_be_skipped_before_it_is_on_the_glass(switch_on):
    player = switch_on("magtag")
    games.start(player, LIVES, ["person"] * 3)
    player.act("ok")
    with_hand = player.handheld.picture()
    for button in player.app.controls.codes[0]:
        player.tap(button)
    for _ in range(200):
        if player.handheld.picture() == with_hand:
            assert player.screen.viewer is None
            player.tap("a")
    assert "Pass to" in player.text and not [family for family, _ in sprites(player) if family.startswith("card")]


def test_a_slow_press_of_cancel_or_menu_is_no_claim(switch_on):
    player = switch_on("magtag")
    games.start(player, TILES)
    race = player.screen.round.race
    player.choose(0)
    player.tap("d", 2000)
    assert player.screen.lifted < 0 and games.at_tiles(player)
    player.tap("d", 700)
    assert player.name == "Pause" and race.faults == [0, 0, 0]
