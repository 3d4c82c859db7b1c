"""A press does only what the player saw on offer, and what the screen says is true."""

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, sprites
from tools.sim import script

FAMILY = "a down right down down a down a right b down a right b b up up up a wait:3000 "
ALONE = "a wait:400 a wait:3000 "


def press(player, steps):
    script.run(script.parse(steps, player.handheld.board), player.handheld)


def moves(player):
    return bytes(player.app.stack.screens[0].state.match.moves)


@pytest.mark.parametrize("gap", [0, 200, 400])
def test_hurrying_the_bots_never_plays_a_card(switch_on, gap):
    player = switch_on(seed=3)
    press(player, ALONE + "a " + f"wait:{gap} a " * 9)
    assert len(player.screen.view.hand) == 9 and "Your turn: move the cursor" in player.text


@pytest.mark.parametrize("then", ["right", "wait:2100"])
def test_a_held_back_turn_comes_with_a_direction_or_a_rest(switch_on, then):
    player = switch_on(seed=3)
    press(player, ALONE + "a " + "wait:200 a " * 5 + then + " wait:650 a")
    assert len(player.screen.view.hand) == 8


def test_a_double_tap_on_a_cover_plays_nothing(switch_on):
    player = switch_on(seed=21)
    press(player, FAMILY + "a wait:4000 " * 8)
    before = moves(player)
    assert "Pass to" in player.text
    press(player, "a wait:200 a")
    assert moves(player) == before and player.choices


@pytest.mark.parametrize("game", [LIVES, TILES])
def test_no_double_tap_anywhere_in_a_game_does_a_second_thing(switch_on, game):
    player, doubled = switch_on(seed=5), set()
    games.start(player, game, ("person", "person", "Easy"))
    while player.name != "Results":
        if games.at_tiles(player):
            games.win_card(player)
            continue
        player.wait(2500)
        if "ok" in player.actions and not games.at_tiles(player):
            player.tap("a")
            player.wait(150)
            if player.actions.get("ok") != "Hurry":
                asking = player.app.asking
                player.tap("a")
                assert player.app.asking == asking, player.text
                doubled.add(player.name)
    assert doubled >= ({"Table", "Summary", "Results"} if game == LIVES else {"RaceScreen", "Lobby", "Results"})


def test_a_double_tap_that_resumes_flips_no_tile(switch_on):
    player = switch_on()
    games.start(player, TILES)
    player.wait_for(lambda: games.at_tiles(player))
    press(player, "x b b")
    assert player.name == "RaceScreen" and player.screen.moves == 0


@pytest.mark.parametrize("board", ["picosystem", "badger2040"])
@pytest.mark.parametrize("is_last_round", [False, True])
def test_a_rounds_last_card_can_be_undone_until_the_scores_are_shown(switch_on, board, is_last_round):
    player = switch_on(board, seed=3)
    games.start(player, LIVES)
    state = player.screen.state
    while not (player.actions.get("ok") == "Scores" and (state.match.to_move is None or not is_last_round)):
        games.lives_step(player)
    ended = moves(player)
    player.from_pause("Undo")
    assert player.choices and ended.startswith(moves(player)) and len(moves(player)) < len(ended)
    records = player.handheld.module("firmware.saves.store").RECORDS
    assert player.app.profile.store.get(records) == b"", "an undone ending is not counted"


def test_once_the_scores_are_shown_the_round_stands(switch_on):
    player = switch_on(seed=3)
    games.start(player, LIVES)
    games.play_lives(player, until="Summary")
    player.act("ok")
    player.from_pause("Undo")
    assert "Nothing to undo" in player.text


def test_a_card_that_was_turned_to_its_best_side_stays_so(switch_on):
    def card(player):
        return [frame for family, frame in sprites(player) if family == "symbol"]

    player = switch_on(seed=9)
    press(player, "wait:800 right a up up up a a wait:800")
    upright = card(player)
    press(player, "y:600")
    turned = card(player)
    press(player, "b")
    assert upright != turned == card(player)


@pytest.mark.parametrize("seconds", [10, 30, 60])
def test_a_person_with_a_handicap_always_gets_their_turn(switch_on, seconds):
    player = switch_on(seed=2)
    games.set_up(player, TILES, ("person", "Normal", "Normal"))
    player.choose_row("Seats")
    player.choose(0)
    player.set_row("Handicap", f"+{seconds} s")
    player.act("back")
    player.act("back")
    player.choose_row("Start")
    games.win_card(player)
    assert "A match!" in player.text
    games.play_tiles(player, until="Lobby")
    assert player.screen.round.attempts[0].clock > 1000 * seconds


def test_a_time_too_long_for_the_records_says_so(switch_on):
    player = switch_on()
    player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
    player.choose_row("Time attack")
    player.wait_for(lambda: games.at_tiles(player))
    player.screen.banked += 7_000_000
    for _ in range(10):
        games.win_card(player)
    assert "Ten cards in 70" in player.text and "Too long for the records" in player.text
    assert layout_faults(player) == []


def test_a_full_tally_keeps_its_share(switch_on):
    player = switch_on()
    records = player.handheld.module("firmware.saves.records").Records(player.app.profile.store, 0)
    records.tally(16, 30_000, 65_534)
    for _ in range(40_000):
        records.tally(16, 1)
    player.open("RECORDS")
    assert "Bids made 45%" in player.text


def test_a_race_by_moves_shows_what_decides_it(switch_on):
    player = switch_on("badger2040")
    games.set_up(player, TILES)
    player.choose_row("Seats")
    player.choose(0)
    player.set_row("Handicap", "+2 moves")
    player.act("back")
    player.act("back")
    player.choose_row("Start")
    games.play_tiles(player, until="Lobby")
    assert "Over par" in player.text and " +2 " in player.text and "/" not in player.text


@pytest.mark.parametrize(("setting", "note"), [("On", "put you out"), ("Off", "costs nothing")])
def test_the_note_on_punishment_follows_the_setting(switch_on, setting, note):
    player = switch_on()
    player.choose(TILES, "firmware.games.tiles.menus.HouseRules")
    player.set_row("Punishment", setting)
    player.go_to(player.choices[1])
    assert note in player.text
