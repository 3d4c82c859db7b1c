import json
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.version import VERSION
from tests.tools.drives import FAT_TABLES, bytes_on_fat, fill, nine, snapshot
from tools.boards import BOARDS, VARIANTS
from tools.build import drive_files, manifest
from tools.errors import Refusal
from tools.paths import BOARD_ROOT

SOURCES = {
    "boot.py": b"x = 1\n",
    "firmware/code.py": b'"""Starts."""\nimport hw\n',
    "firmware/__init__.py": b"",
    "firmware/text/__init__.py": b"",
    "firmware/text/words.py": b"",
    "firmware/device.py": b"import typing\n",
    "firmware/version.py": b'VERSION = "3.1.4"\n',
    "firmware/text/help.txt": b"one\r\ntwo\r\n",
    "firmware/art/large.bin": b"L\r\n",
    "firmware/art/small.bin": b"S",
    "firmware/art/ink.bin": b"I",
    "firmware/.DS_Store": b"",
    "engine/weights.bin": b"\0\1",
    "engine/rng.py": b"def draw(): return 4\n",
    "engine/__pycache__/rng.cpython-311.pyc": b"",
    "engine/rng.py~": b"",
    "tools/cli.py": b"",
}


def built(folder):
    return {name: data for name, data in snapshot(folder).items() if data is not None}


@pytest.mark.parametrize(
    ("board", "extra"),
    [
        ("picosystem", {"firmware/art/large.bin"}),
        ("pybadge", {"firmware/art/small.bin"}),
        ("magtag", {"firmware/art/ink.bin"}),
        ("pico-ssd1680", {"firmware/art/ink.bin", "settings.toml"}),
    ],
)
def test_a_drive_gets_exactly_its_own_files(tmp_path, board, extra):
    files = drive_files(board, fill(tmp_path, SOURCES))
    common = {"boot.py", "code.py", "nine.json", "engine/rng.mpy", "firmware/text/help.txt", "engine/weights.bin"}
    common |= {"firmware/__init__.mpy", "firmware/sizes.txt"}
    assert set(files) == common | extra
    assert files["code.py"] == b"\nimport hw\n"
    assert files["firmware/text/help.txt"] == b"one\ntwo\n"
    assert files.get("firmware/art/large.bin", b"L\r\n") == b"L\r\n"
    listed = manifest.decode(files["nine.json"])
    assert (listed.version, listed.board) == ("3.1.4", board)
    assert set(listed.checksums) == set(files) - {"nine.json", "settings.toml"}


def test_a_syntax_error_names_its_file_and_line(tmp_path):
    with pytest.raises(Refusal, match="hw/bad.py, line 2"):
        drive_files("picosystem", fill(tmp_path, SOURCES | {"hw/bad.py": b"\ndef (:\n"}))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_every_drive_keeps_64_kb_free(board):
    used = bytes_on_fat(drive_files(board), 512 if board.drive_kb < 2048 else 4096)
    assert board.drive_kb * 1024 - FAT_TABLES - used >= 64 * 1024


def test_every_build_for_a_small_drive_fits_432_kb():
    sizes = {board.description: bytes_on_fat(drive_files(board), 512) for board in VARIANTS if board.is_lean}
    assert len(sizes) > 10 and max(sizes.values()) <= 432 * 1024, sizes


def test_a_pico_with_room_has_art_for_either_kind_of_panel():
    assert "firmware/art/ink.bin" in drive_files("pico-st7789")
    assert "firmware/art/large-lean.bin" in drive_files("pico-ssd1680")


def test_a_drive_has_only_the_drivers_that_its_board_uses():
    drivers = {
        name.removeprefix("hw/").removesuffix(".mpy") for name in drive_files("pygamer") if name.startswith("hw/")
    }
    assert {"stick", "dac", "boards/arcade", "boards/__init__"} <= drivers
    assert not {"ink", "buzzer", "adjustable", "boards/pybadge", "boards/wiring"} & drivers


def test_a_handheld_has_no_screens_or_controls_that_only_other_wiring_needs():
    few, adjusting = "firmware/few_buttons.mpy", "firmware/rest/Picture.mpy"
    for board, wanted in (("picopad", set()), ("ugame22", {few}), ("pico-st7789", {few, adjusting})):
        assert drive_files(board).keys() & {few, adjusting} == wanted, board


@pytest.mark.parametrize(("options", "art"), [([], "tall.bin"), (["--lean"], "large-lean.bin")])
def test_a_pico_is_built_as_its_settings_say(tmp_path, options, art):
    text = b"NINE_PANEL = ili9341\nNINE_WIDTH = 240\nNINE_HEIGHT = 320\n"
    options = [*options, "--settings", fill(tmp_path, {"mine.toml": text}) / "mine.toml"]
    assert nine("build", tmp_path / "out", "--board", "pico", *options).exit_code == 0
    files = built(tmp_path / "out")
    assert files["settings.toml"].endswith(text) and "firmware/art/" + art in files
    assert "for a bare Pico" in nine("build", tmp_path / "other", *options).output


def test_build_writes_a_folder_and_replaces_only_an_earlier_build(tmp_path):
    for board in ("pico-st7789", "pybadge"):
        assert nine("build", tmp_path / "out", "--board", board).exit_code == 0
        assert built(tmp_path / "out") == drive_files(board)
    for name in ("notes.txt", "code.py"):
        before = snapshot(fill(tmp_path / "out", {name: b"mine"}))
        result = nine("build", tmp_path / "out")
        assert result.exit_code == 1 and "not from a build" in result.output
        assert snapshot(tmp_path / "out") == before
        (tmp_path / "out" / name).unlink()


def test_build_sends_a_real_drive_to_flash(tmp_path):
    assert "nine flash" in nine("build", fill(tmp_path, {"boot_out.txt": b""})).output


def test_the_zip_holds_the_build_and_is_repeatable(tmp_path):
    assert nine("build", tmp_path / "a", "--zip").exit_code == 0
    assert nine("build", tmp_path / "b.zip", "--zip").exit_code == 0
    assert nine("build", tmp_path / "b.zip", "--zip").exit_code == 0
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == drive_files("picosystem")
    fill(tmp_path, {"mine.zip": b"mine"})
    assert nine("build", tmp_path / "mine.zip", "--zip").exit_code == 1
    assert (tmp_path / "mine.zip").read_bytes() == b"mine"


def test_the_command_has_the_firmwares_version():
    assert VERSION in nine("--version").output


def test_use_engine_claims_one_name():
    code = (
        "import sys; from tools.library import use_engine; sys.path.remove(''); path = list(sys.path)\n"
        "use_engine(); use_engine(); from engine.lives import Match; import importlib.util\n"
        "print(len(Match(3).scores), sys.path == path, importlib.util.find_spec('hw'))"
    )
    assert subprocess.check_output([sys.executable, "-E", "-c", code], cwd=BOARD_ROOT).split() == [
        b"3",
        b"True",
        b"None",
    ]


@pytest.mark.parametrize("path", ["../x", "/etc/x", "engine/../../x", "engine/a\\b", "C:/x", "notes.txt", "engine"])
def test_a_manifest_cannot_name_a_file_outside_our_folders(path):
    assert manifest.decode(manifest.Manifest("1", "pybadge", {path: "00000000"}).encode()) is None


def test_a_manifest_survives_an_editor_and_knows_a_newer_format():
    listed = manifest.Manifest("1", "pybadge", {"code.py": "00000000"})
    assert manifest.decode(b"\xef\xbb\xbf" + listed.encode().replace(b"\n", b" \r\n")) == listed
    with pytest.raises(Refusal, match="newer"):
        manifest.decode(b'{"nine": 2, "files": []}')


JSON = st.recursive(
    st.none() | st.integers(0, 1) | st.text(max_size=4) | st.just("code.py"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("code.py") | st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["nine", "version", "board", "files"]), JSON, st.binary(max_size=2), st.integers(0, 90))
def test_any_manifest_is_safe_or_unread(key, value, noise, at):
    data = json.dumps({"nine": 1, "version": "1", "board": "b", "files": {"code.py": "0"}, key: value}).encode()
    for candidate in (data, data[:at] + noise + data[at + 1 :], b"[" * 60_000):
        try:
            listed = manifest.decode(candidate)
        except Refusal as refusal:
            assert "newer" in str(refusal)
        else:
            assert listed is None or set(listed.checksums) <= {"code.py"}
