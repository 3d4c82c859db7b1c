"""Every screen and mode, by the buttons, on every board."""

import pytest
from PIL import Image, ImageChops

from tools.boards import BOARDS
from tools.dev import gallery
from tools.dev.monkey import every_screen
from tools.dev.playtest.inspection import (
    layout_faults,
    out_of_reach,
    repaint_differs,
    secrets_shown,
    stale_parts,
    unloaded_but_kept,
)
from tools.dev.playtest.tour import Tour
from tools.sim import Handheld
from tools.sim.runtime import LARGE_HEAP


@pytest.mark.slow_for_each_board
@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_is_whole_and_looks_as_in_the_manual(board, tmp_path):
    layout, pictures, screens = BOARDS[board].layout, {}, set()

    def stop(name, player):
        pictures.setdefault(name, player.handheld.picture())
        if not player.handheld.asleep:
            screens.add(type(player.screen).__module__ + "." + player.name)
            assert layout_faults(player) + secrets_shown(player) + unloaded_but_kept(player) == [], name
            assert out_of_reach(player) == [], name
            assert not repaint_differs(player), name
            assert player.actions or player.choices or player.name in ("ButtonTest", "Picture"), name

    Tour(Handheld(board, gallery.SEED), stop, widest=board not in gallery.BOARD_FOR_LAYOUT.values()).walk()
    assert every_screen(board) - screens == {"firmware.menus.asleep.Asleep"}
    if board == gallery.BOARD_FOR_LAYOUT[layout]:
        assert_held(layout, pictures, tmp_path)


@pytest.mark.slow_for_each_board("picosystem", "pico-lcd-1.44")
@pytest.mark.parametrize("board", ["picosystem", "pybadge", "picopad", "pico-lcd-1.44", "pico-lcd-1.14"])
def test_with_motion_every_screen_comes_to_rest_as_it_is_described(board):
    moved = set()

    def watch(player):
        if player.handheld.app and player.app.motion.length:
            moved.add(player.name)
            assert not repaint_differs(player), player.name

    def stop(name, player):
        if not player.handheld.asleep:
            assert stale_parts(player) + unloaded_but_kept(player) == [] and not repaint_differs(player), name

    Tour(Handheld(board, gallery.SEED, free_heap=LARGE_HEAP), stop, watch).walk()
    assert moved >= {"Table", "Summary", "RaceScreen", "Results", "LinkedTable", "LinkedRace"}


@pytest.mark.parametrize("layout", gallery.OTHER_SIZES)
def test_the_other_main_sizes_look_as_in_the_manual(layout, tmp_path):
    assert_held(layout, gallery.screenshots(layout), tmp_path)


def assert_held(layout, pictures, tmp_path):
    held = (gallery.HASHES / f"{layout}.txt").read_text()
    assert gallery.hashes(pictures) == held, "Look with make gallery. If it is right: make gallery ARGS=--manual"
    for name in gallery.IN_MANUAL[layout]:
        now, stored = gallery.enlarged(pictures[name]), Image.open(gallery.MANUAL / f"{layout}-{name}.png")
        if ImageChops.difference(now, stored.convert("RGB")).getbbox():
            now.save(tmp_path / f"{name}.png")
            pytest.fail(f"{name} is now {tmp_path / name}.png. If that is right: make gallery ARGS=--manual")
