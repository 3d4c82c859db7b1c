"""Reads CircuitPython's objects out of a copy of the Pico's RAM, so that looking costs the board nothing.

The layouts are MicroPython's 32-bit ones (object representation C), as in CircuitPython 9 and 10.
"""

import struct
from collections.abc import Callable, Iterator
from functools import cache
from types import ModuleType
from typing import Any

from tools.build.contents import Program

FLASH, RAM = 0x10000000, 0x20000000
NONE = 0x0E
_CONSTANTS = {NONE: None, 0x1E: False, 0x3E: True}
_EMPTY_SLOTS = (0, 4)


class Opaque:
    """An object whose insides are not read, such as a bitmap or a generator."""

    def __call__(self, *_: object) -> str:
        """A function that words a cursor's note cannot be run here, so the host sees no note."""
        return ""


class Heap:
    """`load` gives the host's copy of a board module, whose classes the objects are given.

    Attributes and modules are named here as in the source, and `program` says what the build calls them.
    """

    def __init__(self, flash: bytes, ram: bytes, load: Callable[[str], ModuleType], program: Program) -> None:
        self._flash, self._load, self._program = flash, load, program
        self._modules = {flat: module for module, flat in program.flat_names.items()}
        self._names: list[str] = []
        self.refresh(ram)
        self._pool = self._first_pool()
        self._read_names()

    def refresh(self, ram: bytes) -> None:
        self._ram = ram
        self._objects: dict[int, Any] = {}

    def find(self, class_name: str, attribute: str) -> int | None:
        """The address of an instance that has this attribute."""
        self._read_names()
        if class_name not in self._names:
            return None
        for after_flags in self._places(struct.pack("<H", self._names.index(class_name)), 16, 6):
            for address in self._places(struct.pack("<I", after_flags - 6), 16):
                _, size, table = self._words(address + 4, 3)
                if size < 256 and RAM <= table < RAM + len(self._ram) - 8 * size:
                    if self._names.index(self._short(attribute)) << 4 | 6 in self._words(table, 2 * size)[::2]:
                        return address
        return None

    def slot(self, address: int, *path: str) -> int:
        """Where an attribute is kept, from an instance's address and a chain of attributes."""
        at = next(at for key, at in self._map(address) if self.value(key) == self._short(path[0]))
        return self.slot(self._word(at), *path[1:]) if path[1:] else at

    def _short(self, name: str) -> str:
        return self._program.short_names.get(name, name)

    def value(self, word: int) -> Any:  # noqa: ANN401
        if word & 1:
            return (word - (word >> 31 << 32)) >> 1
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        if word & 0xFF80000F == 6:
            return self._name(word >> 4)
        if word & 2:
            return struct.unpack("<f", struct.pack("<I", (word - 0x80800000) & 0xFFFFFFFC))[0]
        if word not in self._objects:
            self._objects[word] = self._object(word)
        return self._objects[word]

    def _object(self, address: int) -> object:
        kind, first, second, third = self._words(address, 4)
        if kind >= RAM:
            return self._instance(address, kind)
        match self._type_name(kind):
            case "list":
                return [self.value(word) for word in self._words(third, second)]
            case "tuple":
                return tuple(self.value(word) for word in self._words(address + 8, first))
            case "str":
                return self._bytes(third, second).decode()
            case "bytes":
                return self._bytes(third, second)
            case "bytearray":
                return bytearray(self._bytes(third, second))
            case "dict":
                return {self.value(key): self.value(self._word(at)) for key, at in self._map(address)}
        return Opaque()

    def _instance(self, address: int, kind: int) -> object:
        """Its attributes are read when the first is asked for, which is far quicker than reading every object."""
        members = self._word(kind + 16 + 4 * self._bytes(kind + 19, 1)[0])
        module = self.value(self._word(self.slot(members, "__module__")))
        module, name = self._modules.get(module, module), self._type_name(kind)
        bundle = [member for member, head in self._program.bundled_in.items() if head == module] or [module]
        named = (getattr(self._load(member), name, None) for member in bundle)
        real = next(each for each in named if isinstance(each, type))  # a route to it has the same name
        instance: Any = object.__new__(_unread(real))
        objects, ram = self._objects, self._ram
        long = {self._short(member): member for member in self._program.members[name]}

        def read() -> dict[str, object]:
            now = self._objects, self._ram
            self._objects, self._ram = objects, ram
            try:
                found = {self.value(key): self.value(self._word(at)) for key, at in self._map(address)}
                return {long.get(name, name): value for name, value in found.items()}
            finally:
                self._objects, self._ram = now

        object.__setattr__(instance, "_read", read)
        return instance

    def _map(self, address: int) -> Iterator[tuple[int, int]]:
        """Each key, and the address of its value."""
        _, size, table = self._words(address + 4, 3)
        for number, key in enumerate(self._words(table, 2 * size)[::2]):
            if key not in _EMPTY_SLOTS:
                yield key, table + 8 * number + 4

    def _type_name(self, kind: int) -> str:
        return self._name(self._word(kind + 4) >> 16)

    # Interned strings are in a chain of pools. A pool holds the pool before it, the count of strings before it, its
    # room, its count, the addresses of its hashes and its lengths, and then each string's address.

    def _name(self, number: int) -> str:
        if number >= len(self._names):
            self._read_names()
        return self._names[number]

    def _first_pool(self) -> int:
        for text in self._places(b"__dir__\0", 1, in_flash=True):
            for third in self._places(struct.pack("<I", text), 4, in_flash=True):
                if self._words(third - 32, 2) == (0, 0):
                    return third - 32
        raise ValueError("this CircuitPython keeps its names in a way that the benchmark does not know")

    def _read_names(self) -> None:
        while True:
            _, before, _, count, _, lengths = self._words(self._pool, 6)
            known = len(self._names) - (before & 0x7FFFFFFF)
            texts = zip(self._words(self._pool + 24, count), self._bytes(lengths, count))
            self._names += [self._bytes(text, length).decode() for text, length in list(texts)[known:]]
            links = [struct.pack("<II", self._pool, len(self._names) | is_sorted << 31) for is_sorted in (0, 1)]
            following = [at for link in links for flash in (True, False) for at in self._places(link, 4, 0, flash)]
            if not following:
                return
            # boot.py may have left a pool behind, with next to nothing in it.
            self._pool = max(following, key=lambda pool: self._word(pool + 12))

    def _places(self, pattern: bytes, step: int, offset: int = 0, in_flash: bool = False) -> Iterator[int]:
        memory, base = (self._flash, FLASH) if in_flash else (self._ram, RAM)
        at = -1
        while (at := memory.find(pattern, at + 1)) >= 0:
            if at % step == offset:
                yield base + at

    def _bytes(self, address: int, count: int) -> bytes:
        memory, at = (self._ram, address - RAM) if address >= RAM else (self._flash, address - FLASH)
        return memory[at : at + count]

    def _words(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}I", self._bytes(address, 4 * count))

    def _word(self, address: int) -> int:
        return self._words(address, 1)[0]


@cache
def _unread(real: type) -> type:
    def first_look(instance: object, name: str) -> object:
        object.__setattr__(instance, "__class__", real)
        vars(instance).update(vars(instance).pop("_read")())
        return getattr(instance, name)

    return type(real.__name__, (real,), {"__getattribute__": first_look, "__slots__": ()})
