"""Switching off at any time."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.core.app import Session
from firmware.games.game import game_named
from firmware.games.lives.state import MatchState
from firmware.games.opening import read_session
from firmware.games.tiles.state import RaceState
from firmware.saves import store as tags
from firmware.saves.people import load_people
from firmware.saves.store import Store
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults
from tools.dev.playtest.player import Player
from tools.flash_chips import Chip
from tools.sim import Handheld

SAMPLE = Path(__file__).with_name("format-1.nvm")


def chip_with(sections, name="rp2"):
    chip = Chip(name)
    store = Store(chip, name)
    for tag, data in sections.items():
        store.put(tag, data)
    store.commit()
    return chip


def owed_moves(board, session, moves):
    """How many moves the chip's rule says must be saved by now."""
    header = session.session
    replay, owed = MatchState(Session(header.kind, header.seed, 0, header.seats)), 0
    for count, move in enumerate(moves, 1):
        by_person = replay.match.to_move == 0
        replay.apply(move)
        trick_over = 36 <= move < 72
        if replay.lingering or {"picosystem": by_person or trick_over, "magtag": trick_over}.get(board):
            owed = count
    return owed


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
@settings(derandomize=True, max_examples=6, deadline=None, database=None)
@given(seed=st.integers(0, 1000), spells=st.lists(st.integers(1, 25), min_size=1, max_size=3))
def test_after_a_cut_at_any_press_the_last_saved_position_is_there(board, seed, spells):
    player = Player(Handheld(board, seed))
    games.start(player, LIVES)
    player.from_pause("Resume")
    floor = 0
    for steps in spells:
        session = player.screen.state
        for _ in range(steps):
            if session.match.to_move is not None:
                games.lives_step(player)
        if session.match.to_move is None:
            break
        player.wait(250)
        moves = list(session.match.moves)
        floor = max(floor, owed_moves(board, session, moves))
        player.handheld.power_cycle()
        saved = list(read_session(game_named(LIVES), player.app.profile.store.get(tags.LIVES)).body)
        assert saved == moves[: len(saved)] and len(saved) >= floor
        player.choose(tags.LIVES)
        assert player.screen.state.match.moves[: len(saved)] == bytes(saved)
    player.handheld.close()


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
def test_each_game_has_its_own_continue(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES)
    while not player.screen.view.past:
        games.lives_step(player)
    player.act("menu")
    moves = list(player.app.stack.screens[0].state.match.moves)
    player.choose("quit")
    games.start(player, TILES)
    games.play_tiles(player, until="Lobby")
    race = player.screen.state.race
    player.wait(500)
    player.handheld.power_cycle()
    player.look()
    assert player.text.count("Continue") == 2
    player.choose(tags.TILES)
    again = player.screen.state.race
    assert (again.won, again.pile, again.turner) == (race.won, race.pile, race.turner)
    assert [board.cells for board in again.boards] == [board.cells for board in race.boards]
    player.from_pause("Save and quit")
    player.choose(tags.LIVES)
    assert player.screen.state.match.moves[: len(moves)] == bytes(moves)


def test_nothing_is_written_during_a_timed_race(switch_on):
    player = switch_on()
    games.start(player, TILES)
    writes = player.handheld.nvm.writes
    player.handheld.battery = 3
    player.wait(22_000)
    games.solve(player)
    assert player.app.canvas.low_battery and player.screen.timed and player.handheld.nvm.writes == writes


def test_a_new_game_over_an_unfinished_one_asks_first(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    code = player.screen.session.code
    for answer, kept in (("no", True), ("yes", False)):
        player.from_pause("Save and quit")
        games.start(player, LIVES)
        assert "unfinished game" in player.text
        player.choose(answer)
        if kept:
            player.act("back")
            player.choose(tags.LIVES)
        assert (player.screen.session.code == code) == kept


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
def test_blank_and_foreign_nvm_give_one_line_and_a_working_menu(switch_on, board):
    size = 4096 if board == "picosystem" else 8192
    for image, notice in ((None, "Nothing saved"), (bytes(range(256)) * (size // 256), "No Nine saves")):
        player = switch_on(board, nvm=image)
        assert player.name == "Home" and notice in player.text and layout_faults(player) == []
        games.start(player, LIVES)
        player.from_pause("Save and quit")
        player.handheld.power_cycle()
        assert notice not in player.text and "Continue" in player.text


def test_damage_is_told_and_what_is_valid_is_kept(switch_on):
    chip = chip_with(Store(Chip("rp2", SAMPLE.read_bytes()), "rp2").sections)
    chip.image[20] ^= 1
    player = switch_on(nvm=chip)
    assert "Some saved data was lost" in player.text and player.text.count("Continue") == 2


@pytest.mark.parametrize(("answer", "kept"), [("no", True), ("yes", False)])
def test_a_newer_save_is_not_overwritten_without_asking(switch_on, answer, kept):
    image = (b"NINE\x02\xfd" + b"the future").ljust(4096, b"\xff")
    player = switch_on(nvm=image)
    assert "newer version" in player.text and layout_faults(player) == []
    player.choose(answer)
    games.start(player, LIVES)
    player.from_pause("Quit" if kept else "Save and quit")
    assert (player.handheld.nvm.image == image) == kept == ("not saving" in player.text)


def test_the_sample_of_format_1_opens_whole(switch_on):
    """Never redraw this sample: every later version must open it as it is."""
    player = switch_on(nvm=SAMPLE.read_bytes())
    player.choose(tags.LIVES)
    match = player.screen.state.match
    assert player.screen.session.players == [("Rosie", 5), ("Tofu", 2), ("P2", 1), ("Ziggy", 3)]
    assert (len(match.moves), match.scores, match.round.hands[match.to_move]) == (
        68,
        [4, 0, 4, 0],
        [5, 14, 15, 21, 22, 29, 32],
    )
    player.from_pause("Save and quit")
    player.choose(tags.TILES)
    state = player.screen.state
    race = state.race
    assert (race.won, race.faults, list(state.handicaps), race.pile[0], race.boards[0].shown()) == (
        [1, 0, 0],
        [1, 0, 0],
        [0, 0, 2],
        (0, 4, 1, 2, 5, 3, 4, 3, 1),
        (4, 2, 5, 4, 1, 0, 5, 0, 2),
    )
    assert state.by_moves and race.punish
    player.from_pause("Save and quit")
    player.open("RECORDS")
    assert "Earlier: 9 Lives" in player.text
    assert "Won v normal 0/1 - Won v hard - - People only - - Bids made 1/3 -" in player.text
    player.act("back")
    player.open("SETTINGS")
    assert "Sound Off Brightness 2 of 5 Bot speed Fast" in player.text


def mutations(save):
    changes = st.lists(st.tuples(st.integers(0, len(save) - 1), st.integers(0, 255)), max_size=3)
    lengths = st.one_of(st.just(len(save)), st.integers(0, len(save)))
    return st.builds(
        lambda edits, end: bytes(dict(edits).get(at, b) for at, b in enumerate(save))[:end], changes, lengths
    )


SECTIONS = Store(Chip("rp2", SAMPLE.read_bytes()), "rp2").sections


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(lives=mutations(SECTIONS[tags.LIVES]), tiles=mutations(SECTIONS[tags.TILES]))
def test_a_game_save_opens_as_itself_or_is_refused(lives, tiles):
    for save, name, kind in ((lives, LIVES, MatchState), (tiles, TILES, RaceState)):
        try:
            state = kind(read_session(game_named(name), save))
        except ValueError:
            continue
        assert state.session.pack(state.pack()).startswith(save)


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.fixed_dictionaries({tag: st.one_of(mutations(SECTIONS[tag]), st.binary(max_size=120)) for tag in (1, 2, 3)}))
def test_any_settings_players_and_records_give_working_screens(sections):
    player = Player(Handheld("picosystem", nvm=chip_with(sections)))
    assert sorted(cat for _, cat in load_people(player.app.profile.store)) == list(range(8))
    for name in ("RECORDS", "PLAYERS", "SETTINGS"):
        player.open(name)
        player.act("back")
    for game, screens in ((LIVES, {"Table"}), (TILES, {"RaceScreen", "Lobby"})):
        games.start(player, game)
        player.wait(3000)
        assert player.name in screens
        player.from_pause("Save and quit")
    player.handheld.close()


def test_a_save_that_makes_no_sense_is_set_aside_with_one_message(switch_on):
    player = switch_on(nvm=chip_with({tags.LIVES: SECTIONS[tags.LIVES] + b"\xff"}))
    player.choose(tags.LIVES)
    assert player.name == "Home" and "could not be opened" in player.text and "Continue" not in player.text
    assert player.app.profile.store.get(tags.SET_ASIDE) and layout_faults(player) == []
