"""The open screens. A screen's code is loaded when it opens and unloaded when it closes, which frees the heap."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.screen import Screen


class Stack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self._loaded_before: list[tuple[str, ...]] = []

    def load(self, path: str) -> Any:  # noqa: ANN401
        """The class at a path such as "menus.home.Home". Its screen must be the next one added to `screens`."""
        self._loaded_before.append(tuple(sys.modules))
        module, name = ("firmware." + path).rsplit(".", 1)
        if module not in sys.modules:
            gc.collect()
            __import__(module)
        return getattr(sys.modules[module], name)

    def close_to(self, depth: int) -> None:
        if depth >= len(self._loaded_before):
            return
        keep = self._loaded_before[depth]
        del self.screens[depth:], self._loaded_before[depth:]
        if len(sys.modules) == len(keep):
            return
        for name in [name for name in sys.modules if name not in keep]:
            package, _, child = name.rpartition(".")
            if name.split(".")[0] in ("firmware", "engine"):
                del sys.modules[name]
                if package in keep and hasattr(sys.modules[package], child):
                    delattr(sys.modules[package], child)
