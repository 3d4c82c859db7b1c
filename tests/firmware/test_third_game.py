"""A game is one folder, its words, and one line in the list. The toy in toy/ is added so, to a copy of the firmware."""

import shutil
from pathlib import Path

import pytest

from tools.build import drive_files
from tools.dev.playtest import games
from tools.dev.playtest.inspection import layout_faults
from tools.paths import BOARD_ROOT

TOY = Path(__file__).with_name("toy")
LINE = '    ("toy", "firmware.games.toy.game.Toy"),\n'


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("with-toy")
    for name in ("engine", "firmware", "hw"):
        shutil.copytree(BOARD_ROOT / name, root / name)
    shutil.copytree(TOY, root / "firmware/games/toy")
    (root / "firmware/games/toy/__init__.py").touch()
    (root / "firmware/games/toy/toy.txt").rename(root / "firmware/text/en/toy.txt")
    listing = root / "firmware/games/__init__.py"
    listing.write_text(listing.read_text().removesuffix(")\n") + LINE + ")\n")
    return root


def win(player):
    """The bot always takes one, so it is enough never to leave it just one."""
    while player.name == "Sticks":
        left = player.screen.state.left()
        player.choose(left if left <= 3 else 3 if left > 4 else 1)


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
def test_it_is_set_up_saved_paused_scored_recorded_and_shared_by_a_code(switch_on, monkeypatch, root, board):
    monkeypatch.setattr("tools.sim.runtime.BOARD_ROOT", root)
    player = switch_on(board)
    player.watch = lambda player: layout_faults(player) == [] or pytest.fail(str(layout_faults(player)))
    assert "Sticks" in player.text
    games.start(player, "toy", ("person", "Hard"))
    first = player.screen.state.left()
    player.choose(2)
    player.act("menu")
    code = player.text.split("Code ")[1][:7]
    player.wait(500)
    player.handheld.power_cycle()
    player.choose(20)
    assert f"{first - 3} sticks are left" in player.text
    win(player)
    assert "You won!" in player.text and code in player.text
    player.act("back")
    assert "Continue" not in player.text
    player.open("RECORDS")
    while "Records: Sticks" not in player.text:
        player.act("ok")
    assert "Won v 5-7 - - Won v 8-10 1/1 -" in player.text

    friend = switch_on("pygamer", seed=9)
    friend.open("CODE")
    friend.type(code)
    assert f"{first} sticks are left" in friend.text


def test_the_build_takes_it_along(root):
    files = drive_files("pybadge", root)
    assert b"sticks are left" in files["firmware/text/en/sentences.txt"]
    assert any(b"Sticks" in code for name, code in files.items() if name.endswith(".mpy"))
