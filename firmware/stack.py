"""The open screens. A screen's code is loaded when it opens and unloaded when it closes, which frees the heap."""

from __future__ import annotations

import gc
import sys

from firmware.draw.canvas import roomy_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.screen import Screen


class Stack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self._modules: list[str] = roomy_list(80)  # ours, with those of lower screens first
        self._loaded_before: list[int] = []  # how many of them there were when each screen opened

    def _note_modules(self) -> None:
        modules = self._modules
        for name in sys.modules:
            if name not in modules and name.split(".")[0] in ("firmware", "engine"):
                modules.append(name)

    def load(self, path: str) -> Any:  # noqa: ANN401
        """The class at a path such as "menus.home.Home". Its screen must be the next one added to `screens`."""
        self._note_modules()
        self._loaded_before.append(len(self._modules))
        module, name = ("firmware." + path).rsplit(".", 1)
        if module not in sys.modules:
            gc.collect()
            __import__(module)
        return getattr(sys.modules[module], name)

    def close_to(self, depth: int) -> None:
        if depth >= len(self._loaded_before):
            return
        self._note_modules()
        keep = self._loaded_before[depth]
        for name in self._modules[keep:]:
            package, _, child = name.rpartition(".")
            # Emptied as well, or one stale pointer on the C stack would keep it and all that it imports.
            sys.modules.pop(name).__dict__.clear()
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        del self.screens[depth:], self._loaded_before[depth:], self._modules[keep:]
