"""Tidies a compiled module's table of names, which is on the heap for as long as the module is.

Names that nothing uses go, and the commonest come first, as only the first 128 can be named in one byte.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from io import BytesIO

from . import mpy

# An opcode's high four bits say what follows it: py/bc0.h.
_NAME, _NUMBERS, _JUMP = 1, (2, 3), 4
_WITH_A_BYTE = (0x20, 0x21, 0x40)
_EITHER_WAY = range(0x40, 0x45)  # the other jumps go only forwards
_STORE_NAME, _LOAD_STRING, _LOAD_CONSTANT = 0x16, 0x10, 0x23
_IMPORT, _BUILD_TUPLE, _LOAD_TRUE = 0x1B, 0x2A, 0x52
# These load a constant, store a value, make a function, jump or return. Only a full heap can make one fail.
_SAFE = {_LOAD_STRING, _STORE_NAME, 0x17, 0x22, _LOAD_CONSTANT, 0x26, 0x32, 0x42, 0x50, 0x51, _LOAD_TRUE, 0x59, 0x63}
_SAFE |= {*range(0x70, 0xB0), *range(0xC0, 0xD0)}
_QUALNAME, _SELF = 26, 137  # among the names that every board has


@dataclass
class _Instruction:
    at: int  # as it was compiled
    opcode: int
    operand: int = 0  # a name, or the place that it jumps to
    rest: bytes = b""
    is_far: bool = False


def tidy_names(module: mpy.Module, keywords: Collection[str], runs_once: bool = False) -> None:
    """An argument keeps its name only if that is one of the `keywords`, by which something may pass it."""
    codes = module.code.walk()
    needless = {at for at, name in enumerate(module.names) if isinstance(name, str) and name not in keywords}
    for code in codes if 0 in needless else ():
        code.arguments = [0 if name in needless or module.names[name] == _SELF else name for name in code.arguments]
    listings = [_without_import_lists(_without_qualname(_read(code.opcodes), module.names)) for code in codes]
    _demote_strings(module, [step for listing in listings for step in listing], keywords, runs_once)
    uses = Counter([name for code in codes for name in (code.name, *code.arguments)])
    uses.update(step.operand for listing in listings for step in listing if step.opcode >> 4 == _NAME)
    order = [0, *(name for name, _ in uses.most_common() if name)]
    places = {name: place for place, name in enumerate(order)}
    module.names = [module.names[name] for name in order]
    for code, listing in zip(codes, listings):
        for step in listing:
            step.operand = places[step.operand] if step.opcode >> 4 == _NAME else step.operand
        code.name, code.arguments = places[code.name], [places[name] for name in code.arguments]
        code.opcodes, moved = _assembled(listing)
        code.lines = [(moved[start], line) for start, line in _lines_that_can_fail(code, listing) if start in moved]


def _lines_that_can_fail(code: mpy.Code, listing: list[_Instruction]) -> list[tuple[int, int]]:
    """No traceback needs the line of a `def`, or of `return None`."""
    starts = [start for start, _ in code.lines]
    risky = {bisect_right(starts, step.at) - 1 for step in listing if step.opcode not in _SAFE}
    return [entry for number, entry in enumerate(code.lines) if number in risky]


def _without_import_lists(listing: list[_Instruction]) -> list[_Instruction]:
    """`from a import b, c` hands a tuple of both names to the importer, which asks only whether it is None."""
    kept: list[_Instruction] = []
    for step in listing:
        if step.opcode == _IMPORT and kept[-1].opcode == _BUILD_TUPLE:
            first = -1 - mpy.read_number(BytesIO(kept[-1].rest))
            kept[first:] = [_Instruction(kept[first].at, _LOAD_TRUE)]
        kept.append(step)
    return kept


def _demote_strings(module: mpy.Module, steps: list[_Instruction], keywords: Collection[str], runs_once: bool) -> None:
    """A short string is compiled as a name, which is never freed. As a constant, it goes with its module.

    Words stay names unless the module `runs_once`, as those are compared fastest.
    """
    named = {step.operand for step in steps if step.opcode >> 4 == _NAME and step.opcode != _LOAD_STRING}
    for step in steps:
        text = module.names[step.operand] if step.opcode == _LOAD_STRING and step.operand not in named else None
        if isinstance(text, str) and len(text) > 1 and text not in keywords and (runs_once or not text.isidentifier()):
            constant = mpy.string(text)
            if constant not in module.constants:
                module.constants.append(constant)
            step.opcode, step.rest = _LOAD_CONSTANT, mpy.number(module.constants.index(constant))


def _read(opcodes: bytes) -> list[_Instruction]:
    file, listing = BytesIO(opcodes), []
    while file.tell() < len(opcodes):
        step = _Instruction(file.tell(), file.read(1)[0])
        if step.opcode >> 4 == _NAME:
            step.operand = mpy.read_number(file)
        elif step.opcode >> 4 in _NUMBERS:
            mpy.read_number(file)
            step.rest = opcodes[step.at + 1 : file.tell()]
        elif step.opcode >> 4 == _JUMP:
            [low] = file.read(1)
            distance, middle = (low & 0x7F | file.read(1)[0] << 7, 0x4000) if low & 0x80 else (low, 0x40)
            step.operand = file.tell() + distance - middle * (step.opcode in _EITHER_WAY)
        step.rest += file.read(step.opcode in _WITH_A_BYTE)
        listing.append(step)
    return listing


def _without_qualname(listing: list[_Instruction], names: list[str | int]) -> list[_Instruction]:
    """A class's body starts by storing its module's name and its own. Nothing on a board reads the second."""
    match listing[2:4]:
        case [load, store] if (load.opcode, store.opcode) == (_LOAD_STRING, _STORE_NAME):
            if names[store.operand] == _QUALNAME:
                return listing[:2] + listing[4:]
    return listing


def _assembled(listing: list[_Instruction]) -> tuple[bytes, dict[int, int]]:
    """The opcodes, and where each instruction has moved to. Jumps start short, and grow until they all reach."""
    jumps = [step for step in listing if step.opcode >> 4 == _JUMP]
    while True:
        moved, size = {}, 0
        for step in listing:
            moved[step.at] = size
            size += len(_encoded(step, 0))
        distances = {step.at: moved[step.operand] - moved[step.at] - 2 - step.is_far for step in jumps}
        short = [step for step in jumps if not step.is_far and not 0 <= _biased(step, distances[step.at]) < 0x80]
        if not short:
            return b"".join(_encoded(step, distances.get(step.at, 0)) for step in listing), moved
        for step in short:
            step.is_far = True


def _biased(jump: _Instruction, distance: int) -> int:
    return distance + (0x4000 if jump.is_far else 0x40) * (jump.opcode in _EITHER_WAY)


def _encoded(step: _Instruction, distance: int) -> bytes:
    operand = b""
    if step.opcode >> 4 == _NAME:
        operand = mpy.number(step.operand)
    elif step.opcode >> 4 == _JUMP:
        biased = _biased(step, distance)
        operand = bytes([biased & 0x7F | 0x80, biased >> 7] if step.is_far else [biased])
    return bytes([step.opcode]) + operand + step.rest
