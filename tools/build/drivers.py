"""Which of the modules in `hw` a board can ever import. The rest would only fill its drive."""

import ast
from functools import lru_cache

from ..boards import Board
from ..boards.profiles import profile_name


def builder_of(board: Board) -> str:
    """The module in hw/boards that hw/boards/start.py asks for."""
    return "pico" if board.pico else profile_name(board.circuitpython_id)


def unused_drivers(board: Board, sources: dict[str, bytes]) -> set[str]:
    """Their paths, once compiled. A bare Pico's drive suits every kind of Pico."""
    unused = {path for path in sources if path.startswith("hw/") and path.endswith(".py")}
    waiting = ["hw/__init__.py", f"hw/boards/{builder_of(board)}.py"]
    while waiting:
        if (path := waiting.pop()) in unused and (path != "hw/radio.py" or board.has_radio):
            unused.remove(path)
            waiting += _imported_by(sources[path])
    return {path.removesuffix(".py") + ".mpy" for path in unused}


@lru_cache(maxsize=128)
def _imported_by(code: bytes) -> list[str]:
    """Every path that an import may stand for, of those that are not just for the type checker."""
    tree = ast.parse(code)
    tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING:")]
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    return [name.replace(".", "/") + end for name in names for end in (".py", "/__init__.py")]
