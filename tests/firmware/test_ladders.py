"""The ladders and the offer of the lesson, by the buttons."""

import shutil

import pytest

from firmware.games.ladders import FIRST_HIDDEN, FIRST_TIMED, STEPS, heights, read_step
from firmware.saves.store import LADDERS, RECORDS, SETTINGS
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, out_of_reach, sprites
from tools.dev.playtest.ladder_tour import open_step, play_ending, solvers_move, wait_for_step, wrong_move
from tools.dev.playtest.player import Player
from tools.dev.playtest.resized import Resized
from tools.paths import BOARD_ROOT

BOARDS = ["picosystem", "pico-display", "magtag"]  # a pad, four buttons, and labels


def at_ladder(player, game, *climbed):
    player.app.profile.store.put(LADDERS, bytes(8 * (game == TILES)) + bytes(climbed))
    player.choose(game, "ladder")
    return player


def at_step(player, game, *climbed):
    open_step(at_ladder(player, game, *climbed))
    return player


def climbed(player, game):
    return heights(player.app.profile.store, game)


def waste_moves(player):
    while games.at_tiles(player):
        games.make(player, (4,))


@pytest.mark.parametrize("board", BOARDS)
def test_a_wrong_card_fails_and_is_named_and_the_right_line_climbs_for_good(switch_on, board):
    player = at_step(switch_on(board), LIVES)
    card = player.handheld.module("firmware.games.lives.phrases").card_name(wrong_move(player) % 36)
    play_ending(player, wrong_move)
    assert "Missed" in player.text and card in player.text and player.actions["ok"] == "Try again"
    assert not player.app.profile.store.get(LADDERS)
    player.act("ok")
    play_ending(player)
    assert "Climbed!" in player.text
    player.act("ok")
    assert "Step 2" in player.text
    player.wait(1000)
    player.handheld.power_cycle()
    player.choose(LIVES)
    assert ("Ladder", "1/100 >") in [row[1:3] for row in player.rows]
    player.choose("ladder")
    assert "Play step 2" in player.text and climbed(player, TILES) == [0] * 8


@pytest.mark.parametrize("board", BOARDS)
def test_a_hint_shows_the_card_but_only_an_unaided_try_climbs(switch_on, board):
    player = at_step(switch_on(board), LIVES, 30)
    player.from_pause("Hint")
    player.wait_for(lambda: "Hint: " in player.text)
    assert player.screen.advised == solvers_move(player)
    play_ending(player)
    assert "unaided" in player.text and climbed(player, LIVES)[0] == 30
    player.act("ok")
    play_ending(player)
    assert climbed(player, LIVES)[0] == 31


def test_a_hint_after_a_slip_names_it_and_a_step_can_be_begun_again(switch_on):
    player = at_step(switch_on(), LIVES, 90)
    hand = player.screen.view.hand
    player.choose(wrong_move(player))
    wait_for_step(player)
    player.act("alt")
    player.wait_for(lambda: "let it slip" in player.text)
    assert player.screen.advised is None
    player.act("back")
    assert player.screen.view.hand == hand
    play_ending(player)
    assert climbed(player, LIVES)[0] == 91


def test_a_pause_while_the_rivals_think_changes_nothing(switch_on):
    player = at_step(switch_on(), LIVES, 90)
    player.choose(wrong_move(player))
    player.from_pause("Resume")
    play_ending(player)
    assert "Missed" in player.text


@pytest.mark.parametrize("board", BOARDS)
def test_tiles_must_be_done_in_par_and_a_retry_has_the_same_tiles(switch_on, board):
    player = at_step(switch_on(board), TILES, 4)
    cells = player.screen.board.cells[:]
    assert "2 moves left" in player.text and "under" in dict(sprites(player))
    waste_moves(player)
    assert "Out of moves" in player.text and player.screen.moves == 2 and climbed(player, TILES)[0] == 4
    player.act("ok")
    assert player.screen.board.cells == cells
    player.from_pause("Hint")
    games.solve(player)
    assert "unaided" in player.text and climbed(player, TILES)[0] == 4
    player.act("ok")
    games.solve(player)
    assert "Step 5 climbed!" in player.text and climbed(player, TILES)[0] == 5


def test_hidden_faces_are_announced_and_leave_moves_for_looking(switch_on):
    player = at_ladder(switch_on(), TILES, FIRST_HIDDEN)
    player.choose("start")
    assert "Hidden faces" in player.text
    player.act("ok")
    wait_for_step(player)
    assert "under" not in dict(sprites(player))
    for _ in range(4):
        games.make(player, (4,))
    player.act("hold")
    assert "No match" in player.text and games.at_tiles(player)
    games.solve(player)
    assert climbed(player, TILES)[0] == FIRST_HIDDEN + 1


def test_an_undo_gives_its_move_back_but_is_help(switch_on):
    player = at_step(switch_on(), TILES, 4)
    games.make(player, (4,))
    player.act("menu")
    player.choose("undo")
    games.solve(player)
    assert "unaided" in player.text and climbed(player, TILES)[0] == 4


def test_the_clock_runs_out_but_not_during_a_pause(switch_on):
    player = at_step(switch_on(), TILES, FIRST_TIMED)
    player.wait(20_000)
    player.act("menu")
    player.wait(30_000)
    player.act("back")
    player.wait(15_000)
    assert games.at_tiles(player) and "1 s" in player.text
    player.wait(1200)
    assert "Out of time" in player.text and climbed(player, TILES)[0] == FIRST_TIMED


def test_e_ink_has_par_from_memory_in_place_of_the_clock(switch_on):
    player = at_ladder(switch_on("badger2040"), TILES, FIRST_TIMED)
    player.choose("start")
    assert "From memory" in player.text
    player.act("ok")
    player.wait(50_000)
    assert "5 moves left" in player.text and "under" not in dict(sprites(player))
    games.solve(player)
    assert climbed(player, TILES)[0] == FIRST_TIMED + 1


@pytest.mark.parametrize("board", ["picosystem", "pico-display"])
def test_the_last_clocks_can_be_met_after_a_look_at_two_presses_a_second(switch_on, board):
    player = at_step(switch_on(board), TILES, STEPS - 5)
    tap = player.tap
    player.tap = lambda button, hold_ms=40: (tap(button, hold_ms), player.wait(420))
    for _ in range(5):
        wait_for_step(player)
        player.wait(6000)
        games.win_card(player)
        assert "to spare" in player.text
        player.act("ok")
    assert "You reached the top!" in player.text and "Play step 100" in player.text
    open_step(player)
    games.win_card(player)
    player.act("ok")
    assert player.name == "Ladder" and climbed(player, TILES)[0] == STEPS


@pytest.mark.parametrize("board", BOARDS)
def test_each_person_has_their_own_place_and_hears_whom_they_passed(switch_on, board):
    player = at_ladder(switch_on(board), TILES, 3, 2)
    player.set_row("Climber", "P2")
    assert "Play step 3" in player.text and player.rows[0][3] == "One step behind P1"
    open_step(player)
    for _ in range(2):
        games.solve(player)
        player.act("ok")
    assert player.name == "Ladder" and "You passed P1!" in player.text
    assert climbed(player, TILES)[:3] == [3, 4, 0]


@pytest.mark.parametrize("board", ["picosystem", "magtag"])
def test_an_earlier_step_is_replayed_without_a_save_and_a_later_one_is_shut(switch_on, board):
    player = at_ladder(switch_on(board), TILES, 22)
    player.choose("steps")
    assert [step for step in player.choices if isinstance(step, int)] == [20, 21, 22]
    while 2 not in player.choices:
        player.choose("<")
    player.choose(2)
    wait_for_step(player)
    player.wait(1000)
    before = bytes(player.app.device.nvm[0:4096])
    games.solve(player)
    player.act("ok")
    player.wait(1000)
    assert "step 4" in player.text and climbed(player, TILES)[0] == 22
    assert bytes(player.app.device.nvm[0:4096]) == before
    player.from_pause("Quit")
    assert player.name == "Ladder"


def test_impossible_progress_counts_as_none(switch_on):
    player = at_step(switch_on(), LIVES, 255, 101, 7)
    assert "Step 1 " in player.text and climbed(player, LIVES) == [0, 0, 7, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("damage", ["a byte", "cut short", "empty", "missing"])
def test_a_damaged_file_is_refused_with_a_message(switch_on, monkeypatch, tmp_path, damage):
    for name in ("engine", "firmware", "hw"):
        shutil.copytree(BOARD_ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    path = tmp_path / "firmware/puzzles/tiles.bin"
    data = path.read_bytes()
    path.unlink()
    if damage != "missing":
        path.write_bytes({"a byte": data[:14] + b"\xff" + data[15:], "cut short": data[:700], "empty": b""}[damage])
    monkeypatch.setattr("tools.sim.runtime.BOARD_ROOT", tmp_path)
    player = at_ladder(switch_on(), TILES)
    if damage == "a byte":  # of the second step
        open_step(player)
        games.solve(player)
        player.act("ok")
    player.choose("start")
    assert player.name == "Ladder" and "amaged" in player.text


@pytest.mark.parametrize(
    "board, size",
    [("picosystem", size) for size in ((128, 128), (160, 128), (135, 240), (240, 135), (240, 240))]
    + [("picosystem", size) for size in ((320, 240), (480, 320))]
    + [("badger2040w", size) for size in ((250, 122), (264, 176), (400, 300))],
)
def test_a_full_family_every_briefing_and_the_longest_hands_fit(board, size):
    def check(player):
        assert layout_faults(player) + out_of_reach(player) == [], player.text

    player = Player(Resized(board, size, 1))
    people = player.handheld.module("firmware.saves.people")
    people.save_people(player.app.profile.store, [("Wmmmmm", cat) for cat in range(8)])
    check(at_ladder(player, TILES, 99, 100, 100, 1, 50, 98, 100, 10))
    player.choose("steps")
    for step in (0, FIRST_HIDDEN, FIRST_TIMED):
        while step not in player.choices:
            player.choose(">")
            check(player)
        player.choose(step)
        check(player)
        player.act("back")
        player.choose("steps")
    player.act("back")
    for players in (0, 1):
        owners = {step: read_step(LIVES, step)[3:39] for step in range(STEPS) if read_step(LIVES, step)[0] == players}
        while player.name != "Home":
            check(player)
            player.act("back")
        at_step(player, LIVES, max(owners, key=lambda step: (max(map(owners[step].count, range(1, 5))), step)))
        assert len([1 for family, _ in sprites(player) if family.startswith(("card", "played"))]) == sum(
            map(len, player.screen.view.known)
        ) + sum(card >= 0 for card in player.screen.view.table), "every card is shown, and large"
        play_ending(player, lambda player: check(player) or wrong_move(player))
    player.handheld.close()


def is_invited(player, game):
    player.choose(game)
    invited = "Try the lesson" in player.text
    assert invited == ("New?" in [row[2] for row in player.rows])
    player.act("back")
    return invited


@pytest.mark.parametrize("board", [*BOARDS, "badger2040"])
@pytest.mark.parametrize("game", [LIVES, TILES])
def test_a_newcomer_is_invited_to_the_lesson_and_one_press_of_a_starts_the_game_all_the_same(switch_on, board, game):
    player = switch_on(board)
    assert is_invited(player, game)
    player.choose(game)
    player.tap("a")
    player.wait_for(lambda: player.name in ("Table", "RaceScreen", "Lobby"))
    player.from_pause("Save and quit")
    player.app.profile.store.put(4 + (game == TILES), b"")  # so that only the settings remember
    assert not is_invited(player, game) and is_invited(player, TILES if game == LIVES else LIVES)


@pytest.mark.parametrize("board", ["picosystem", "badger2040"])
def test_the_invitation_has_its_own_button_and_is_made_once(switch_on, board):
    player = switch_on(board)
    player.choose(LIVES)
    player.act("alt")
    player.wait_for(lambda: player.name == "LessonPage")
    player.act("menu")
    player.choose("quit")
    player.wait(1000)
    player.handheld.power_cycle()
    assert not is_invited(player, LIVES)


def test_nobody_with_released_records_of_a_game_is_invited(switch_on):
    player = switch_on()
    store = player.app.profile.store
    store.put(RECORDS, bytes(48) + b"\1\0")  # one game of 9 Lives, with a hint
    assert not is_invited(player, LIVES) and is_invited(player, TILES)
    store.put(RECORDS, bytes(44) + b"\x64\0")  # a best card
    assert is_invited(player, LIVES) and not is_invited(player, TILES) and not store.get(SETTINGS)
