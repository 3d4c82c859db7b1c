"""Things move, by the clock, and no press or result is any the worse for it."""

import random
from contextlib import suppress

import pytest

from engine.lives.rules import PLAY, TAKE
from tools.dev.playtest import games, linked
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import repaint_differs
from tools.dev.playtest.player import Refusal
from tools.sim.linked import Linked
from tools.sim.runtime import LARGE_HEAP


@pytest.fixture
def mover(switch_on):
    return lambda seed=3, board="picosystem": switch_on(board, seed, free_heap=LARGE_HEAP)


@pytest.fixture
def practice(mover):
    player = mover()
    player.choose(TILES)
    player.choose_row("Play solo")
    player.choose_row("Practice")
    player.wait_for(lambda: games.at_tiles(player))
    player.wait(1000)
    return player


def filmed(player, ms):
    """Each different picture, 10 ms apart."""
    pictures = []
    for _ in range(ms // 10):
        pictures.append(player.handheld.picture().tobytes())
        assert not repaint_differs(player)
        player.handheld.wait(10)
    return list(dict.fromkeys(pictures))


def lift_and_go(player, *directions):
    for button in ("a", *directions):
        player.tap(button)
    player.wait(500)


@pytest.mark.parametrize("way", [(), ("right",), ("down",), ("left", "up")], ids=["flip", "across", "down", "aslant"])
def test_a_move_shows_many_frames_and_is_soon_over(practice, way):
    if way:
        lift_and_go(practice, *way)
    practice.handheld.down("a" if way else "b")
    assert len(filmed(practice, 140)) >= 8 and not practice.app.motion.length


def test_tiles_that_are_not_in_line_go_round_each_other(practice):
    lift_and_go(practice, "left", "up")
    practice.handheld.down("a")
    gaps = []
    for _ in range(11):
        practice.handheld.wait(10)
        painter = practice.app.painter
        (y, bottom, x, *_), (other_y, _, other_x, *_) = map(painter.art.unpacked, painter.above)
        gaps.append(max(abs(x - other_x), abs(y - other_y)) - (bottom - y))
    assert min(gaps) >= 0


def test_motion_keeps_to_the_clock_when_frames_are_late(practice, monkeypatch):
    monkeypatch.setattr(practice.handheld.module("firmware.ui.motion"), "_FRAME_MS", 50)
    frames = practice.app.frames
    practice.handheld.down("b")
    practice.handheld.wait(180)
    assert practice.app.frames - frames <= 4 and not practice.app.motion.length


@pytest.mark.parametrize("after_ms", [25, 60, 100])
def test_a_press_in_the_middle_of_a_motion_counts_at_once(practice, after_ms):
    handheld, screen = practice.handheld, practice.screen
    handheld.down("b")
    handheld.wait(after_ms)
    handheld.down("right")
    handheld.wait(3)
    assert screen.focus == 5 and practice.app.motion.length and practice.app.settled()
    handheld.down("a")
    handheld.wait(3)
    assert screen.lifted == 5 and not practice.app.motion.length
    assert practice.app.settled() and not repaint_differs(practice)


@pytest.mark.parametrize("button", ["a", "b"])
@pytest.mark.parametrize("way", [("right",), ("left", "up"), ("up", "up")], ids=["across", "aslant", "down"])
def test_a_press_is_answered_before_the_tiles_that_it_stops_are_wiped(practice, monkeypatch, way, button):
    handheld, painter, left_to_wipe = practice.handheld, practice.app.painter, []
    lift_and_go(practice, *way)
    handheld.tap("a", 30)
    handheld.wait(20)
    show = painter.show
    monkeypatch.setattr(painter, "show", lambda *given: (show(*given), left_to_wipe.append(len(painter.backlog)))[0])
    handheld.down(button)
    handheld.wait(3)
    assert left_to_wipe[0] and not left_to_wipe[-1]
    assert practice.app.settled() and not repaint_differs(practice)


def test_a_linked_race_collects_as_a_tile_starts_to_move_and_not_on_its_way(mover, monkeypatch):
    host, _ = players = [mover(seed, "pico-st7789") for seed in range(2)]
    Linked([player.handheld for player in players], "cable")
    linked.gather(players, TILES)
    linked.start(players)
    host.wait_for(lambda: games.at_tiles(host))
    host.wait(1000)
    app, frames_by_then = host.app, []
    frames = app.frames
    monkeypatch.setattr(app._collector, "collect", lambda: frames_by_then.append(app.frames - frames))
    host.handheld.down("b")
    host.handheld.wait(100)
    assert frames_by_then == [0] and app.frames > frames + 5


def test_the_setting_turns_it_off_and_is_kept(mover):
    player = mover()
    player.open("SETTINGS")
    player.set_row("Motion", "Off")
    player.act("back")
    player.handheld.power_cycle()
    games.start(player, TILES)
    games.win_card(player)
    assert player.app.frames == 0 and player.screen.moves > 0


@pytest.mark.parametrize("board", ["picopad", "magtag"])
def test_a_board_that_cannot_move_things_does_not_offer_to(switch_on, board):
    player = switch_on(board)
    player.open("SETTINGS")
    assert "Motion" not in player.text and "Test buttons" in player.text


def race_log(player, seed, is_moving):
    """A whole race against bots, with a thumb that fumbles and presses at any time."""
    player.app.profile.change(player.handheld.module("firmware.saves.profile").MOTION, is_moving)
    rng, log = random.Random(seed), []

    def attempt(player):
        for _ in range(rng.randrange(12)):
            if games.at_tiles(player):
                player.handheld.tap(rng.choice(("a", "a", "b", "up", "left", "right")), rng.randrange(12, 60))
                player.handheld.wait(rng.choice((0, 30, 90, 400)))
        if games.at_tiles(player) and player.screen.lifted >= 0:
            player.tap("b")
        with suppress(Refusal):  # a bot may win between two presses
            games.win_card(player)

    games.start(player, TILES, ("person", "Hard", "Hard", "Normal"))
    while player.name != "Results":
        games.tiles_step(player, attempt)
        if player.name == "Lobby":
            played = player.screen.round
            log.append([(each.clock, each.moves, each.won, each.failed) for each in played.attempts])
            log.append([list(board.cells) for board in played.race.boards])
    return log, player.text, player.handheld.now


@pytest.mark.parametrize("seed", range(5))
def test_race_times_and_results_are_the_same_with_motion_on_and_off(mover, seed):
    moving, still = mover(seed), mover(seed)
    assert race_log(moving, seed, True) == race_log(still, seed, False)
    assert moving.app.frames > 100 and still.app.frames == 0


@pytest.mark.parametrize("phase", [PLAY, TAKE], ids=["a card", "a trick"])
def test_cards_slide_and_are_heard_as_they_land(mover, phase):
    player = mover()
    games.start(player, LIVES, ("person", "Easy", "Easy"))
    while not (player.choices and player.screen.view.phase == phase):
        games.lives_step(player, games.best_move)
    player.wait(1000)
    player.handheld.down("a")
    pictures, heard_at = set(), []
    for ms in range(0, 300, 10):
        player.handheld.wait(10)
        pictures.add(player.handheld.picture().tobytes())
        heard_at += [ms] * player.app.sound.is_sounding
    assert len(pictures) >= 15 and 190 <= heard_at[0] <= 220


def test_a_cube_walks_the_track_and_a_win_is_cheered(mover):
    player = mover()
    games.start(player, TILES, ("person", "Easy"))
    games.play_tiles(player)
    assert len(filmed(player, 1500)) > 80
    player.act("back")
    games.start(player, LIVES, ("person", "Easy", "Easy"))
    while player.name != "Summary":
        games.lives_step(player, games.best_move)
    assert len(filmed(player, 1500)) > 10


def test_the_footer_waits_for_a_quick_thumb_to_rest(practice):
    practice.tap("a")
    assert "Put down" not in practice.text and practice.actions["ok"] == "Put down"
    practice.wait(260)
    assert "Put down" in practice.text
