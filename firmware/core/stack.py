"""The open screens. A screen's code is loaded when it opens and unloaded when it closes, which frees the heap.

What a screen imports later, inside a function, is unloaded as soon as another screen covers it. Nothing made from an
unloaded module may be kept, which the tour and the monkey check. With heap to spare, a menu's code stays
until every screen is closed.
"""

import builtins
import gc
import sys

from firmware.core.screen import Screen
from firmware.typedefs import Any
from firmware.ui.canvas import roomy_list

_TIGHT = 75_000  # bytes free, once the core is loaded
_plain_import = builtins.__import__


def _tidy_import(name: str, *details: Any) -> object:  # noqa: ANN401
    """Code that is loaded amid garbage breaks a small heap up into gaps that nothing fits."""
    if name not in sys.modules:
        gc.collect()
    return _plain_import(name, *details)


def fetch(path: str) -> Any:  # noqa: ANN401
    """What a path such as "firmware.menus.home.Home" names."""
    module, name = path.rsplit(".", 1)
    __import__(module)
    return getattr(sys.modules[module], name)


def _empty(thing: object, unloaded: list[str] | None = None) -> None:
    """The collector takes any old word on the C stack for a pointer. One must not be able to keep much.

    Members that were made from `unloaded` modules, such as a game's state, are emptied too.
    """
    try:
        members = thing.__dict__
        for name in members:
            member = members[name]
            if not isinstance(thing, type) or callable(member):
                setattr(thing, name, None)
            if unloaded and getattr(type(member), "__module__", "") in unloaded:
                _empty(member, unloaded)
    except MemoryError:  # a board's __dict__ is a copy, and closing must work in a full heap
        pass


class Stack:
    def __init__(self, has_room: bool) -> None:
        # The table of modules is made to grow now, as later there may be no room for it.
        sys.modules.update(dict.fromkeys(range(40)))  # type: ignore[arg-type]
        for number in range(40):
            del sys.modules[number]  # type: ignore[arg-type]
        self.is_tight, self._tidied = not has_room and gc.mem_free() < _TIGHT, 0
        if self.is_tight:
            builtins.__import__ = _tidy_import  # type: ignore[assignment]
        self._roomy = has_room
        self.screens: list[Screen] = []
        self._modules: list[str] = roomy_list(64)  # with those of lower screens first
        self._kept = [self.count_modules()]  # how many stay with no screen open, with one, and so on

    def count_modules(self) -> int:
        if len(self._modules) < len(sys.modules):
            self._modules += [name for name in sys.modules if name not in self._modules]
        return len(self._modules)

    def tidy(self, anyway: bool = False) -> None:
        """Collects a small heap if modules have come or gone. Call it from a shallow stack, with few old pointers."""
        if self.is_tight and (anyway or self._tidied != len(sys.modules)):
            self._tidied = len(sys.modules)
            gc.collect()

    def keep_modules(self) -> None:
        """What has been imported by now stays for as long as the top screen does, or for good if there is none."""
        self._kept[-1] = self.count_modules()

    def drop_late_imports(self) -> None:
        if self._roomy and self.screens and self.screens[0].is_menu:
            self.keep_modules()
        self.close_to(len(self.screens))

    def load(self, route: Any) -> Any:  # noqa: ANN401
        """The class at a route. Its screen must be the next one pushed."""
        self.drop_late_imports()
        if isinstance(route, str) and route.rpartition(".")[0] not in sys.modules and not self._roomy:
            gc.collect()
        return fetch(route) if isinstance(route, str) else route

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._kept.append(self.count_modules())

    def close_to(self, depth: int) -> None:
        count = self.count_modules()
        if self._roomy and depth and self.screens[0].is_menu:
            self._kept[1:] = [count] * (len(self._kept) - 1)
        unloaded = self.unload_after(self._kept[depth])
        for screen in self.screens[depth:]:  # last, as there is most room now
            _empty(screen, None if self._roomy else unloaded)  # a roomy heap can spare what members keep
        del self.screens[depth:], self._kept[depth + 1 :]

    def unload_after(self, count: int) -> list[str]:
        """Unloads what has been imported since count_modules() gave this, and returns the names."""
        self.count_modules()
        names = self._modules[count:]
        for name in names:
            package, _, child = name.rpartition(".")
            module = sys.modules.pop(name).__dict__
            for kind in module.values():
                if isinstance(kind, type) and getattr(kind, "__module__", "") == name:
                    _empty(kind)
            module.clear()
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
            self._tidied = 0
        del self._modules[count:]
        return names
