"""A broken install, a broken save and a full nvm are told apart, and none costs a sound game."""

import shutil

import pytest
from PIL import ImageChops

from firmware.saves import store as tags
from tools.build.contents import _sizes, drive_files
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES
from tools.dev.playtest.inspection import layout_faults
from tools.dev.playtest.player import Player
from tools.flash_chips import Chip
from tools.paths import BOARD_ROOT
from tools.sim import Handheld

FLASH_AGAIN = "Run nine flash again"


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """The source as a drive, with a list of the sizes of its data files."""

    def make(board):
        for name in ("engine", "firmware", "hw"):
            shutil.copytree(BOARD_ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
        data = [name for name in drive_files(board) if name.endswith(".bin")]
        data += [path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("firmware/text/en/*")]
        (tmp_path / "firmware/sizes.txt").write_bytes(_sizes({name: (tmp_path / name).read_bytes() for name in data}))
        monkeypatch.setattr("tools.sim.runtime.BOARD_ROOT", tmp_path)
        return tmp_path

    return make


def test_the_build_lists_the_size_of_every_file_in_its_folders():
    files = drive_files("picosystem")
    lines = [line.split() for line in files.pop("firmware/sizes.txt").decode().splitlines()]
    listed = dict(f"{folder}/{file}".split(":") for folder, _, *names in lines for file in names)
    assert listed == {name: str(len(data)) for name, data in files.items() if "/" in name}


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize("board", ["picosystem", "badger2040w"])
@pytest.mark.parametrize("spoil", [halve, lambda path: path.unlink()], ids=["half", "missing"])
@pytest.mark.parametrize(
    "pattern", ["art/*.bin", "text/en/common.txt", "text/en/tiles-rules.txt", "../engine/**/*.bin"]
)
def test_a_damaged_file_is_found_at_the_start(drive, board, spoil, pattern):
    for path in (drive(board) / "firmware").glob(pattern):
        spoil(path)
    handheld = Handheld(board, program="code.py")
    handheld.wait(20_000)
    assert FLASH_AGAIN in handheld.console and handheld.nvm.writes == 0
    picture = handheld.picture().convert("L")
    left, top, right, bottom = ImageChops.invert(picture.point(lambda level: 255 * (level > 128))).getbbox()
    assert 0 < left < picture.width - right + 9 and 0 < top and picture.height > bottom > picture.height // 2
    handheld.tap("a")
    handheld.wait(3000)
    assert handheld.boots == 2


@pytest.mark.parametrize("module", ["firmware/core/loop.py", "firmware/menus/home.py", "hw/keys.py"])
def test_a_missing_module_says_so_too(drive, module):
    (drive("picosystem") / module).unlink()
    handheld = Handheld("picosystem", program="code.py")
    handheld.wait(1000)
    assert FLASH_AGAIN in (Player(handheld).text if "menus" in module else handheld.console)


def test_a_file_that_goes_missing_costs_no_game(drive, switch_on):
    weights = drive("picosystem") / "engine/lives/bots/weights.bin"
    player = switch_on(program="code.py")
    games.start(player, LIVES)
    player.from_pause("Save and quit")
    save, sound = player.app.profile.store.get(tags.LIVES), weights.read_bytes()
    for _ in range(3):
        weights.unlink()
        player.choose(tags.LIVES)
        while player.name != "Crash":
            player.wait(700)
            if player.choices:
                games.lives_step(player)
        assert FLASH_AGAIN in player.text and layout_faults(player) == []
        weights.write_bytes(sound)
        player.tap("a")
        player.wait(3000)
        assert player.name == "Home" and player.app.profile.store.get(tags.LIVES).startswith(save)


def chip_with(sections, name="rp2"):
    chip = Chip(name)
    store = tags.Store(chip, name)
    for tag, data in sections.items():
        store.put(tag, data)
    store.commit()
    return chip


@pytest.mark.parametrize("board", ["picosystem", "badger2040"])
def test_a_game_that_was_set_aside_can_be_tried_again(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES)
    for _ in range(6):
        games.lives_step(player)
    player.from_pause("Save and quit")
    save = player.app.profile.store.get(tags.LIVES)
    player = switch_on(board, nvm=chip_with({tags.SET_ASIDE: save, tags.LIVES: save[:8]}))
    player.open("SETTINGS")
    player.choose_row("Game set aside")
    assert "Finish the saved game first" in player.text and layout_faults(player) == []
    player = switch_on(board, nvm=chip_with({tags.SET_ASIDE: save}))
    player.open("SETTINGS")
    player.choose_row("Game set aside")
    assert bytes(player.screen.state.match.moves).startswith(save[8:])
    assert not player.app.profile.store.get(tags.SET_ASIDE)


def test_a_full_nvm_plays_on_says_so_and_survives_a_crash(switch_on):
    chip = chip_with({99: bytes(4060)})
    player, before = switch_on(nvm=chip, program="code.py"), bytes(chip.image)
    assert "The save memory is full" in player.text
    games.start(player, LIVES)
    games.lives_step(player)
    player.act("menu")
    player.go_to("quit")
    assert "Games are not being saved" in player.text and "Save and quit" not in player.text
    player.screen.act = None
    player.tap("b")
    player.wait(500)
    assert player.name == "Crash" and "not being saved" in player.text and len(player.handheld.errors) == 1
    assert bytes(chip.image) == before


def test_a_crash_screen_that_fails_gives_way_to_one_that_cannot(switch_on):
    player = switch_on(program="code.py")
    player.app.canvas.header = player.screen.pick = None
    player.handheld.tap("a")
    player.handheld.wait(5000)
    assert "Run nine doctor" in player.handheld.console and len(player.handheld.errors) == 2


def test_a_finished_match_shows_its_result_once(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    while player.screen.app.stack.screens[0].state.match.to_move is not None:
        games.lives_step(player)
    player = switch_on(nvm=chip_with({tags.LIVES: player.app.profile.store.get(tags.LIVES)}))
    player.choose(tags.LIVES)
    games.play_lives(player)
    player.act("back")
    assert "Continue" not in player.text


def test_one_person_in_two_seats_gives_the_second_to_a_bot(switch_on):
    player = switch_on(nvm=chip_with({tags.SETTINGS: b"\xff" * 9 + bytes(12)}))
    games.start(player, LIVES)
    assert player.name == "Table" and player.screen.session.people == [0]
