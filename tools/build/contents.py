"""What belongs on each board's drive."""

import runpy
from functools import lru_cache
from pathlib import Path

from ..boards import BOARDS, Board
from ..errors import Refusal
from ..paths import BOARD_ROOT
from . import manifest, settings
from .bytecode import compile_modules
from .private_names import share_private_names
from .shrink import shrink
from .strip import strip

_RENAMED = {"firmware/code.py": "code.py"}
_HOST_ONLY = ("firmware/device.py",)
_LITTER = (".pyc", ".pyi", ".md", ".orig", ".rej", ".swp", ".bak", ".tmp", ".db", ".ini")
_ROOMY_KB = 150
# On the docstring's line. What a module keeps then fills the holes left by loading the last, so free heap stays whole.
_COLLECT = b"__import__('gc').collect()"
_strip = lru_cache(maxsize=512)(strip)


def version(root: Path = BOARD_ROOT) -> str:
    return str(runpy.run_path(str(root / "firmware" / "version.py"))["VERSION"])


def drive_files(board_id: str, root: Path = BOARD_ROOT) -> dict[str, bytes]:
    """Every file for this board's drive, by its path there. The same sources give the same bytes on any computer."""
    if board_id not in BOARDS:
        raise Refusal(f"There is no board called {board_id!r}. The boards are {', '.join(BOARDS)}.")
    board = BOARDS[board_id]
    unwanted = {*_HOST_ONLY, *_other_art(board)}
    files = {}
    for source in [*root.glob("boot.py"), *(path for name in manifest.PACKAGES for path in (root / name).rglob("*"))]:
        name = source.relative_to(root).as_posix()
        is_litter = source.suffix in _LITTER or "__pycache__" in name
        if source.is_file() and manifest.is_our_path(name) and not is_litter and name not in unwanted:
            files[_RENAMED.get(name, name)] = _for_board(name, source.read_bytes())
    modules = tuple((name, data) for name, data in files.items() if name.endswith(".py"))
    files = {name: data for name, data in files.items() if not name.endswith(".py")}
    files |= _program(modules, None if board.id in settings.PICOS else board.layout, board.heap_kb < _ROOMY_KB)
    checksums = {name: manifest.checksum(files[name]) for name in sorted(files)}
    files[manifest.NAME] = manifest.Manifest(version(root), board.id, checksums).encode()
    if board.id in settings.PICOS:
        files[settings.NAME] = settings.with_board(None, board)
    return dict(sorted(files.items()))


@lru_cache(maxsize=8)
def _program(modules: tuple[tuple[str, bytes], ...], layout: str | None, tight: bool) -> dict[str, bytes]:
    """A bare Pico has two layouts, and heap to spare for its names, by which the benchmark reads its state."""
    sources = shrink(dict(modules), layout)
    if tight:
        sources |= {path: _COLLECT + code for path, code in sources.items() if "/" in path and code.startswith(b"\n")}
    return compile_modules(share_private_names(sources) if layout else sources)


def _other_art(board: Board) -> set[str]:
    """Boards that CircuitPython cannot tell apart get each other's art, as settings.toml can change the panel."""
    needed = {other.layout for other in BOARDS.values() if other.circuitpython_id == board.circuitpython_id}
    return {f"firmware/art/{other.layout}.bin" for other in BOARDS.values() if other.layout not in needed}


def _for_board(name: str, data: bytes) -> bytes:
    if name.endswith(".txt"):
        return data.replace(b"\r\n", b"\n")
    if not name.endswith(".py"):
        return data
    try:
        return _strip(data, name)
    except SyntaxError as error:
        raise Refusal(f"{name}, line {error.lineno}: {error.msg}. Mend it, then try again.") from error
