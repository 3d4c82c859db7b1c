"""Halves the time that a collection takes, by choosing the order in which it meets things. See docs/memory.md."""

import gc
import sys

from firmware.typedefs import Any
from firmware.ui.canvas import roomy_list

_SMALL_HOLES = 240  # of 16 B, amid what a game keeps
_LARGE_HOLE = 128  # words, which is about the most that loading code needs in one piece


class Collector:
    def __init__(self, loop: Any) -> None:  # noqa: ANN401
        self._modules, self._painter = roomy_list(64), loop.painter
        # On a board, locals() is that of the class in code.py. Collections start there, with the last of these.
        locals()["_order"] = loop, loop.painter, self._modules, list(sys.modules.values())

    def collect(self) -> None:
        del self._modules[:]
        self._modules.extend(sys.modules.values())
        gc.collect()
        try:
            if self._painter.lettering[0]:
                for large in [0] * _LARGE_HOLE, [0] * _LARGE_HOLE, [0] * _LARGE_HOLE, [0] * _LARGE_HOLE:
                    large.clear()  # which frees it at once
        except MemoryError:  # the game needs the heap more, until it is left
            self._painter.hold_lettering(False)
        # Each search for room starts at the first hole, however small. Garbage in those saves 0.2 ms a search.
        for hole in range(_SMALL_HOLES):
            _ = (hole,)
