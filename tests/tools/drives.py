"""Folders that stand in for boards' drives."""

import os

import platformdirs
import psutil
from click.testing import CliRunner
from serial.tools import list_ports

from tools.cli import main

UID = "E66038B7134F5A2C"


def boot_out(board="raspberry_pi_pico", version="10.2.1"):
    return f"Adafruit CircuitPython {version} on 2026-05-13; A board\r\nBoard ID:{board}\r\nUID:{UID}\r\n".encode()


def fill(root, files):
    """None stands for a folder."""
    for name, data in files.items():
        (root / name if data is None else (root / name).parent).mkdir(parents=True, exist_ok=True)
        if data is not None:
            (root / name).write_bytes(data)
    return root


def snapshot(root):
    return {path.relative_to(root).as_posix(): None if path.is_dir() else path.read_bytes() for path in root.rglob("*")}


def nine(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def isolate(monkeypatch, tmp_path):
    """Hides this computer's real drives, ports and data folder. Returns the folder that stands in for the last."""
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [])
    monkeypatch.setattr(list_ports, "comports", list)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *names, **options: tmp_path / "data")
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    return tmp_path / "data"
