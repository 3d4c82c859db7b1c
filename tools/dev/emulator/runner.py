"""Starts pico.mjs, and reads what it prints."""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.build import write_folder
from tools.errors import Refusal

_HERE = Path(__file__).resolve().parent
_PROGRAMS = {"node": "Node.js", "npm": "npm", "mkfs.vfat": "dosfstools", "mcopy": "mtools"}
_FOR_EVER_MS = 10**9


@dataclass(frozen=True)
class Press:
    at_ms: int
    button: str
    last_pixel_ms: int | None  # after the press, or None if nothing was drawn


@dataclass(frozen=True)
class Result:
    output: str
    crashed: bool  # a traceback, safe mode, or the end of code.py

    @property
    def console(self) -> list[tuple[int, str]]:
        """Each line that the board printed, with its emulated time in milliseconds."""
        return [(int(ms), text) for ms, text in re.findall(r"^ *(\d+) \| (.*)", self.output, re.MULTILINE)]

    @property
    def presses(self) -> list[Press]:
        lines = re.findall(r"^ *(\d+) > (\w+): (?:last pixel after (\d+) ms|nothing drawn)", self.output, re.MULTILINE)
        return [Press(int(at), button, int(ms) if ms else None) for at, button, ms in lines]


def run(drive: Path | dict[str, bytes], script: str, *, eink: bool = False, nvm: Path | None = None) -> Result:
    """Boots a folder, or files by their paths, and follows the script. Screenshots come out upright."""
    with _command(drive, script, eink, nvm) as command:
        done = subprocess.run(command, env=_environment(), stdin=subprocess.DEVNULL, capture_output=True)
    if done.stderr and done.returncode and b"nvm erases" not in done.stdout:
        raise Refusal(f"The emulator failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return Result(done.stdout.decode(errors="replace"), done.returncode != 0)


@contextlib.contextmanager
def serve(drive: Path | dict[str, bytes], *, eink: bool = False, nvm: Path | None = None) -> Iterator[str]:
    """Keeps a board running, and yields the name of its port on loopback. `nvm` is loaded, and not stored."""
    with _command(drive, f"wait:{_FOR_EVER_MS}", eink, nvm) as command, tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        with open(log, "wb") as file:
            board = subprocess.Popen(
                [*command, "--port", "0"], env=_environment(), stdin=subprocess.DEVNULL, stdout=file, stderr=file
            )
        try:
            while not (port := re.search(rb"console on port (\d+)\n", log.read_bytes())):
                if board.poll() is not None:
                    raise Refusal(f"The emulator failed:\n{log.read_text(errors='replace')}")
                time.sleep(0.1)
            yield f"socket://127.0.0.1:{int(port[1])}"
        finally:
            board.kill()
            board.wait()


def _environment() -> dict[str, str]:
    # Debian keeps mkfs.vfat off an ordinary user's path.
    return {**os.environ, "PATH": os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])}


def outside_file(variable: str) -> str:
    if not os.path.isfile(os.environ.get(variable, "")):
        raise Refusal(f"Set {variable} to the file that tools/dev/emulator/README.md describes.")
    return os.environ[variable]


def _set_up() -> None:
    for program, package in _PROGRAMS.items():
        if not shutil.which(program, path=_environment()["PATH"]):
            raise Refusal(f"The emulator needs {program}. Install {package}.")
    if not (_HERE / "node_modules" / "rp2040js").is_dir():
        subprocess.run(["npm", "install", "--no-package-lock", "--no-audit", "--silent"], cwd=_HERE, check=True)


@contextlib.contextmanager
def _command(drive: Path | dict[str, bytes], script: str, eink: bool, nvm: Path | None) -> Iterator[list[str]]:
    outside_file("PICO_UF2")
    outside_file("PICO_BOOTROM")
    _set_up()
    with tempfile.TemporaryDirectory() as scratch:
        if isinstance(drive, dict):
            write_folder(drive, Path(scratch))
            drive = Path(scratch)
        panel = ["--panel", "ssd1680", "--rotate", "90"] if eink else []
        yield [
            "node",
            str(_HERE / "pico.mjs"),
            str(drive),
            "--script",
            script,
            *panel,
            *(["--nvm", str(nvm)] * bool(nvm)),
        ]
