"""Which art a panel needs on its drive."""

import importlib
from collections.abc import Callable
from functools import cache

from ..errors import Refusal
from ..loader import Loader
from ..paths import BOARD_ROOT
from . import manifest

LEAN_ROOM = 79 * 1024  # what the program leaves for art in a build of 432 KB


def art_files(width: int, height: int, eink: bool, lean: bool = False) -> set[str]:
    """The drive paths of the art that the firmware opens for such a panel. `lean` is for a drive of 508 KB."""
    for name in _firmwares_rule()(width, height, eink):
        path = BOARD_ROOT / "firmware" / name
        if path.is_file() and not (lean and path.stat().st_size > LEAN_ROOM):
            return {f"firmware/{name}"}
    raise Refusal(f"Nine has no art for {'an e-ink' if eink else 'a colour'} panel of {width}x{height}.")


@cache
def _firmwares_rule() -> Callable[[int, int, bool], list[str]]:
    frame = Loader(BOARD_ROOT, manifest.PACKAGES, importlib.import_module).load("firmware.layouts.frame")
    rule: Callable[[int, int, bool], list[str]] = frame.art_files
    return rule
