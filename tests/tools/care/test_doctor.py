import errno

import pytest
import serial

from firmware.saves.store import ERROR, Store
from tests.tools.care.console_model import BoardModel
from tests.tools.drives import UID, boot_out, fill, isolate, nine
from tools.boards import HEAP_LIMIT_KB
from tools.build import drive_files
from tools.care.startup import GUARD_CODE


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    return isolate(monkeypatch, tmp_path)


@pytest.fixture
def drive(tmp_path):
    files = drive_files("pico-st7789") | {
        "boot_out.txt": boot_out() + b"boot.py output:\r\nmy secret",
        "secret.py": b"",
    }
    files["settings.toml"] += b'WIFI = "my secret"\n'
    return fill(tmp_path / "secret-user" / "CIRCUITPY", files)


@pytest.fixture
def board(monkeypatch, drive):
    return BoardModel(monkeypatch, "pico-st7789", drive)


def test_a_sound_board_gets_a_report_without_secrets(drive, board):
    store = Store(board.nvm, "rp2")
    store.put(ERROR, b"MemoryError\x1b in app.py")
    store.commit()
    board.ignored_interrupts, board.banners = 3, 2
    result = nine("doctor", drive)
    assert result.exit_code == 0
    for words in ("Pico + ST7789", "10.2.1", "intact", "Free space", "160 KB", "MemoryError? in app.py"):
        assert words in result.output
    assert "secret" not in result.output and UID not in result.output
    assert (board.mode, board.is_open) == ("game", False)


@pytest.mark.parametrize("through_port", [False, True])
def test_every_fault_on_the_drive_is_named(drive, board, through_port):
    changes = {
        "hw/device.mpy": b"x",
        "Main.py": b"",
        "code.txt": GUARD_CODE,
        "settings.toml": b'NINE_BOARD = "secret"',
    }
    (fill(drive, changes) / "hw/link.mpy").unlink()
    result = nine("doctor", *(["--port", "port"] if through_port else [drive]))
    report = " ".join(result.output.split())
    for words in (
        "Damaged hw/device.mpy",
        "Missing hw/link.mpy",
        "In the way Main.py",
        "interrupted",
        "NINE_BOARD",
    ):
        assert words in report
    assert result.exit_code == 1 and "Problems found: 5." in report and "secret" not in report


def test_safe_mode_a_small_heap_and_damaged_saves_are_named(drive, board):
    board.runtime.safe_mode_reason = "supervisor.SafeModeReason.BROWNOUT"
    board.heap = 90 * 1024
    board.nvm[0:7] = b"NINE\x01\xfex"
    output = nine("doctor", drive).output
    assert "BROWNOUT" in output and "90 KB" in output and "damaged" in output and "Problems found: 3." in output


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        (serial.SerialException(errno.EBUSY, "busy"), "Close the program"),
        (serial.SerialException(errno.EAGAIN, "Could not exclusively lock port"), "Close the program"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, 'Access is denied.')"), "Close the"),
        (serial.SerialException(errno.EACCES, "denied"), "may not open"),
        (serial.SerialException(errno.ENOENT, "gone"), "Check the cable"),
    ],
)
def test_a_port_that_will_not_open_gets_its_cure(monkeypatch, drive, board, error, cure):
    def refuse(name, **options):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert cure in nine("backup", "--drive", drive).output
    assert "intact" in nine("doctor", drive).output
    result = nine("flash", drive, "--board", "pico-ssd1680")
    assert result.exit_code == 0 and cure in result.output and "press reset" in result.output


@pytest.mark.parametrize(
    "traceback",
    [
        'Traceback (most recent call last):\r\n  File "boot.py", line 3, in <module>',
        'Zurückverfolgung (jüngste Aufforderung zuletzt):\r\n  Datei "boot.py", Zeile 3, in <module>',
        'トレースバック（最新の呼び出しが末尾）:\r\n  ファイル "boot.py", 行 3',
    ],
    ids=["en", "de", "ja"],
)
def test_a_failed_boot_py_and_the_last_error_are_shown_in_any_language(drive, board, traceback):
    fill(drive, {"boot_out.txt": boot_out().replace(b"UID", "識別子".encode()) + traceback.encode()})
    store = Store(board.nvm, "rp2")
    store.put(ERROR, "MemoryError: выделение памяти".encode())
    store.commit()
    output = nine("doctor", drive).output
    assert "failed at the last reset" in output and "выделение памяти" in output


def test_a_heap_just_under_what_nine_needs_is_a_problem(drive, board):
    for kb, status in ((HEAP_LIMIT_KB - 1, 1), (HEAP_LIMIT_KB, 0)):
        board.heap = kb * 1024
        assert nine("doctor", drive).exit_code == status


def test_a_silent_port_times_out(board):
    board.ignored_interrupts = 1000
    result = nine("doctor", "--port", "port")
    assert result.exit_code == 1 and "Nothing answers" in result.output and not board.is_open


def test_an_error_on_the_board_still_leaves_the_game_running(board):
    board.garble = lambda code: code.replace(b"microcontroller.nvm", b"1/0 or x")
    assert "ZeroDivisionError" in nine("backup", "--port", "port").output
    assert board.mode == "game"


def test_flash_keeps_the_owners_nvm_and_resets_only_for_boot_py_or_safe_mode(monkeypatch, tmp_path, data_folder):
    root = fill(tmp_path / "drive", {"boot_out.txt": boot_out("pybadge")})
    board = BoardModel(monkeypatch, "pybadge", root)
    board.nvm[0:4] = b"mine"
    assert "is restarting" in nine("flash", root).output
    assert (board.mode, board.resets, board.nvm.writes) == ("game", 1, 1)
    (copy,) = data_folder.rglob("*.json")
    assert b"mine".hex() in copy.read_text()
    (root / "code.py").unlink()
    assert "is restarting" in nine("flash", root).output
    assert (board.mode, board.resets) == ("game", 1)
    (root / "code.py").unlink()
    board.runtime.safe_mode_reason = "supervisor.SafeModeReason.USER"
    nine("flash", root)
    assert (board.mode, board.resets) == ("game", 2)
