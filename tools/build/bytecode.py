"""Compiles the board's modules on the host. They then load several times as fast, and need no heap for a compiler.

CircuitPython 9 and 10 run the same bytecode as MicroPython, version 6, and share its table of built-in names. Only a
file's first byte differs. CircuitPython's compiler is no Python package, so this uses MicroPython's and changes it.
"""

import ast
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import repeat
from pathlib import Path

from ..errors import Refusal, trying_to
from . import mpy
from .flat_modules import imported_as
from .merge import Part
from .name_table import tidy_names
from .short_names import ENGINE_API
from .tracebacks import keep_first_lines, point_to_sources

MICROPYTHON_MARK, _CIRCUITPYTHON_MARK = b"M", b"C"
VERSION = 6
_NO_MACHINE_CODE = 0


def compile_modules(sources: dict[str, bytes], bundles: dict[str, list[Part]] | None = None) -> dict[str, bytes]:
    """code.py and boot.py stay as source, as CircuitPython runs nothing else. `bundles` are by their paths."""
    parts = [tuple((bundles or {}).get(path, ())) for path in sources]
    nodes = [node for code in sources.values() for node in ast.walk(ast.parse(code))]
    keywords = ENGINE_API | {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    with ThreadPoolExecutor(4) as pool:
        return dict(pool.map(_compiled, sources, sources.values(), parts, repeat(keywords)))


def _compiler() -> str:
    """Looked for only when it is needed, so that play, doctor, backup and restore work without it."""
    try:
        import mpy_cross
    except (ImportError, SystemExit) as error:  # it exits if its program is missing
        raise Refusal(
            "The compiler, mpy-cross, is not installed. Install Nine again. On Windows on Arm, do so with Python for "
            "x64, as there is no mpy-cross for Arm."
        ) from error
    return str(mpy_cross.mpy_cross)


@lru_cache(maxsize=1024)
def _compiled(path: str, source: bytes, parts: tuple[Part, ...], keywords: frozenset[str]) -> tuple[str, bytes]:
    if "/" not in path:
        return path, source
    with trying_to("use this computer's temporary folder"), tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(source)
        # Tracebacks give the module's name as its file, because that name is on the heap already.
        command = [_compiler(), "-s", imported_as(path), "module.py"]
        try:
            run = subprocess.run(command, cwd=folder, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        except OSError as error:
            raise Refusal(f"The compiler, mpy-cross, would not start: {error}. Install Nine again.") from error
        if run.returncode:
            raise Refusal(f"{path} is not Python that a board can run: {' '.join(run.stderr.split())}")
        code = Path(folder, "module.mpy").read_bytes()
    if not code.startswith(MICROPYTHON_MARK + bytes([VERSION, _NO_MACHINE_CODE])):
        raise Refusal("This mpy-cross makes code that CircuitPython cannot run. Install Nine again.")
    module = mpy.read(_CIRCUITPYTHON_MARK + code[1:])
    point_to_sources(module, parts)
    tidy_names(module, keywords, runs_once=path.startswith("hw/boards/"))
    if not path.startswith("hw/"):  # whose faults no simulator can show
        keep_first_lines(module)
    return path.removesuffix(".py") + ".mpy", mpy.write(module)
