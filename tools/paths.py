"""Where the board's folders are, in a checkout and in an installed package."""

import sys
from pathlib import Path

_TOOLS = Path(__file__).resolve().parent
BOARD_ROOT = _TOOLS / "_board" if (_TOOLS / "_board").is_dir() else _TOOLS.parent


def use_board_folders() -> None:
    """Makes `engine`, `firmware` and `hw` importable, as they are on a drive."""
    if str(BOARD_ROOT) not in sys.path:
        sys.path.insert(0, str(BOARD_ROOT))
