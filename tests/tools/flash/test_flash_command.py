import os
import sys

import pytest
from click import testing

from tests.tools.drives import boot_out, fill, isolate, nine, snapshot
from tools.build import drive_files, settings
from tools.cli import main
from tools.usb.drive import Drive

MINE = {"code.py": b"my code", "lib/mine.py": b"my library", "settings.toml": b'WIFI = "secret"\n'}


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    return isolate(monkeypatch, tmp_path)


@pytest.fixture
def badge(tmp_path):
    return fill(tmp_path / "CIRCUITPY", {"boot_out.txt": boot_out("pybadge"), **MINE})


def kept(data_folder):
    return set(snapshot(data_folder).values())


def test_flash_then_flash_again_then_uninstall(badge, data_folder):
    before = snapshot(badge)
    result = nine("flash", badge)
    assert result.exit_code == 0
    assert (
        "nine-aside/code.py" in result.output and "press reset" in result.output and str(data_folder) in result.output
    )
    after = snapshot(badge)
    assert after.items() >= (MINE | drive_files("pybadge") | {"nine-aside/code.py": b"my code"}).items()
    assert kept(data_folder) >= set(MINE.values())
    assert "Nothing was copied" in nine("flash", badge).output
    assert nine("uninstall", badge, "--dry-run").exit_code == 0
    assert snapshot(badge) == after
    assert nine("uninstall", badge).exit_code == 0
    assert snapshot(badge) == before
    assert "not on" in nine("uninstall", badge).output


def test_a_dry_run_shows_the_plan_and_writes_nothing(badge, tmp_path):
    before = snapshot(tmp_path)
    output = nine("flash", badge, "--dry-run").output
    assert "move code.py to nine-aside/code.py" in output and "write hw/device.mpy" in output
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({"notes.txt": b""}, [], "not a CircuitPython drive"),
        ({"boot_out.txt": b""}, [], "reset button"),
        ({"boot_out.txt": boot_out("ugame10")}, [], "does not run on ugame10"),
        ({"boot_out.txt": boot_out("pybadge", "8.2.10")}, [], "circuitpython.org/board/pybadge/"),
        ({"boot_out.txt": b"Adafruit CircuitPython 5.3.1 on 2020-07-13; PyBadge"}, [], "too old"),
        ({"boot_out.txt": boot_out("pybadge")}, ["--board", "magtag"], "belongs to a pybadge"),
        ({"boot_out.txt": boot_out()}, [], "--board pico-st7789"),
        ({"boot_out.txt": boot_out(), "settings.toml": b"NINE_BOARD = 3"}, [], "names no board"),
        ({"boot_out.txt": boot_out("pybadge"), "nine-aside": b"mine"}, [], "Rename"),
        ({"boot_out.txt": boot_out("pybadge"), "nine.json": b'{"nine":2,"files":0}'}, [], "newer Nine"),
    ],
)
def test_it_refuses_before_writing(tmp_path, files, options, cause):
    root = fill(tmp_path / "drive", files)
    before = snapshot(tmp_path)
    result = nine("flash", root, *options)
    assert result.exit_code == 1 and cause in result.output
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no read-only folders")
def test_a_read_only_drive_is_refused(badge):
    before = snapshot(badge)
    badge.chmod(0o555)
    assert "safe mode" in nine("flash", badge).output
    badge.chmod(0o755)
    assert snapshot(badge) == before


def test_space_is_counted_in_clusters(badge, monkeypatch):
    before = snapshot(badge)
    monkeypatch.setattr(Drive, "free_bytes", lambda drive: sum(map(len, drive_files("pybadge").values())) + 96 * 1024)
    monkeypatch.setattr(Drive, "cluster_bytes", lambda drive: 8192)
    assert "Too little space" in nine("flash", badge).output
    assert snapshot(badge) == before
    monkeypatch.setattr(Drive, "cluster_bytes", lambda drive: 512)
    assert nine("flash", badge).exit_code == 0
    monkeypatch.setattr(Drive, "free_bytes", lambda drive: 0)
    assert nine("uninstall", badge).exit_code == 0
    assert snapshot(badge) == before


def test_a_pico_is_asked_once(tmp_path, monkeypatch):
    root = fill(tmp_path / "drive", {"boot_out.txt": boot_out(), **MINE})
    monkeypatch.setattr(testing._NamedTextIOWrapper, "isatty", lambda stream: True)
    number = settings.PICOS.index("pico-ssd1680") + 1
    assert "Which display" in testing.CliRunner().invoke(main, ["flash", str(root)], input=f"{number}\n").output
    assert (root / "settings.toml").read_bytes().endswith(b'NINE_BOARD = "pico-ssd1680"\n' + MINE["settings.toml"])
    assert "Nothing was copied" in nine("flash", root).output
    assert nine("flash", root, "--board", "pico-st7789").exit_code == 0
    assert settings.named_board((root / "settings.toml").read_bytes()) == "pico-st7789"


def test_an_edit_to_one_of_our_files_is_kept_on_the_computer(badge, data_folder):
    before = snapshot(badge)
    nine("flash", badge)
    fill(badge, {"hw/device.mpy": b"my tweak"})
    assert "hw/device.mpy was edited" in nine("flash", badge).output
    fill(badge, {"hw/device.mpy": b"my second tweak"})
    nine("uninstall", badge)
    assert kept(data_folder) >= {b"my tweak", b"my second tweak"}
    assert snapshot(badge) == before


def test_source_that_would_hide_a_compiled_module_is_set_aside_and_put_back(badge):
    fill(badge, {"hw/device.py": b"my generator"})
    before = snapshot(badge)
    nine("flash", badge)
    after = snapshot(badge)
    assert "hw/device.py" not in after and after["nine-aside/hw/device.py"] == b"my generator"
    nine("uninstall", badge)
    assert snapshot(badge) == before


def test_a_program_written_after_the_install_never_leaves_the_drive(badge):
    nine("flash", badge)
    fill(badge, {"code.py": b"my second program"})
    assert "nine-aside-2/code.py" in nine("flash", badge).output
    fill(badge, {"code.py": b"my third program"})
    output = nine("uninstall", badge).output
    assert "nine-aside/code.py stays" in output and "nine-aside-2 stays" in output
    programs = [(badge / folder / "code.py").read_bytes() for folder in ("nine-aside", "nine-aside-2", "")]
    assert programs == [b"my code", b"my second program", b"my third program"]


@pytest.mark.parametrize("spoil", [os.unlink, lambda path: path.write_bytes(b"\0" * 99)])
def test_nine_is_still_known_without_its_list(badge, spoil):
    before = snapshot(badge)
    nine("flash", badge)
    installed = snapshot(badge)
    spoil(badge / "nine.json")
    nine("flash", badge)
    assert snapshot(badge) == installed
    spoil(badge / "nine.json")
    nine("uninstall", badge)
    assert snapshot(badge) == before


def test_a_build_that_was_dragged_on_can_be_uninstalled(tmp_path):
    root = fill(
        tmp_path / "drive", {"boot_out.txt": boot_out(), "engine/._rng.mpy": b"x", **drive_files("pico-st7789")}
    )
    assert "Nothing was copied" in nine("flash", root).output
    nine("uninstall", root)
    assert set(snapshot(root)) == {"boot_out.txt"}


def test_nothing_is_written_unless_the_copy_can_be_kept(badge, data_folder):
    before = snapshot(badge)
    data_folder.write_bytes(b"")
    assert "Cannot keep a copy" in nine("flash", badge).output
    assert snapshot(badge) == before
