"""All that the page runs, as one archive inside it. web/src/machine.ts unpacks it."""

import json
from pathlib import Path

import zstandard

from tools.boards import BOARDS
from tools.build.art import art_files
from tools.build.strip import strip
from tools.paths import BOARD_ROOT

WEB = BOARD_ROOT / "web"
PACKAGES = WEB / "node_modules"
MICROPYTHON = PACKAGES / "@micropython" / "micropython-webassembly-pyscript"
_NOT_RUN = ("firmware/code.py", "firmware/damaged.py", "firmware/device.py", "firmware/typedefs.py")
_SHARED = "tools/care/backup_format.py"


def _sources() -> dict[str, Path]:
    found = [path for folder in ("engine", "firmware") for path in (BOARD_ROOT / folder).rglob("*")]
    paths = {path.relative_to(BOARD_ROOT).as_posix(): path for path in found if path.suffix in (".py", ".txt", ".bin")}
    art = {name for board in BOARDS.values() for name in art_files(*board.size, board.eink)}
    paths = {name: path for name, path in paths.items() if name in art or not name.startswith("firmware/art/")}
    paths |= {f"handheld/{path.name}": path for path in (WEB / "handheld").glob("*.py")}
    paths |= {_SHARED: BOARD_ROOT / _SHARED, "micropython.wasm": MICROPYTHON / "micropython.wasm"}
    return {name: path for name, path in paths.items() if name not in _NOT_RUN}


def archive() -> bytes:
    """Zstandard, as it finds what the sets of art have in common. Deflate, which browsers have, cannot see so far."""
    sources, files = _sources(), {}
    for name in sorted(sources, key=lambda name: (sources[name].suffix, name)):
        data = sources[name].read_bytes()
        files[name] = strip(data, name) if name.endswith(".py") else data
    listing = json.dumps([(name, len(data)) for name, data in files.items()]).encode() + b"\n"
    packed: bytes = zstandard.compress(listing + b"".join(files.values()), 19)
    return packed
