"""Reads and writes a compiled module: version 6 of the format in MicroPython's py/persistentcode.c and py/bc.h."""

from dataclasses import dataclass
from io import BytesIO

_HEADER = 4
_BYTES, _STR, _TUPLE = 6, 5, 10
_CONSTANTS_WITH_NO_DATA = range(5)


@dataclass
class Code:
    """A function, a class's body or a module's."""

    signature: bytes
    name: int  # as are the arguments' names, a place in the module's table of names
    arguments: list[int]
    lines: list[tuple[int, int]]  # where in the opcodes each line starts, and its number
    cells: bytes
    opcodes: bytes
    children: list["Code"]

    def walk(self) -> list["Code"]:
        return [self, *(code for child in self.children for code in child.walk())]


@dataclass
class Module:
    header: bytes
    names: list[str | int]  # a number stands for one that every board has. The first is the file's, for tracebacks
    constants: list[bytes]
    code: Code


def read(data: bytes) -> Module:
    file = BytesIO(data)
    header, names, constants = file.read(_HEADER), read_number(file), read_number(file)
    return Module(
        header, [_name(file) for _ in range(names)], [_constant(file) for _ in range(constants)], _read_code(file)
    )


def write(module: Module) -> bytes:
    names = [
        number(name << 1 | 1) if isinstance(name, int) else number(len(name.encode()) << 1) + name.encode() + b"\0"
        for name in module.names
    ]
    counts = number(len(names)) + number(len(module.constants))
    return b"".join([module.header, counts, *names, *module.constants, _written(module.code)])


def read_number(file: BytesIO) -> int:
    value, byte = 0, 0x80
    while byte & 0x80:
        [byte] = file.read(1)
        value = value << 7 | byte & 0x7F
    return value


def number(value: int) -> bytes:
    data = [value & 0x7F]
    while value := value >> 7:
        data.insert(0, value & 0x7F | 0x80)
    return bytes(data)


def string(text: str) -> bytes:
    """As one of a module's constants."""
    return bytes([_STR]) + number(len(text.encode())) + text.encode() + b"\0"


def _name(file: BytesIO) -> str | int:
    size = read_number(file)
    return size >> 1 if size & 1 else file.read((size >> 1) + 1)[:-1].decode()


def _constant(file: BytesIO) -> bytes:
    [kind] = file.read(1)
    if kind in _CONSTANTS_WITH_NO_DATA:
        return bytes([kind])
    size = read_number(file)
    if kind == _TUPLE:
        return bytes([kind]) + number(size) + b"".join(_constant(file) for _ in range(size))
    return bytes([kind]) + number(size) + file.read(size + (kind in (_STR, _BYTES)))


def _run(file: BytesIO) -> bytes:
    """Bytes up to the first whose top bit is clear."""
    data = file.read(1)
    while data[-1] & 0x80:
        data += file.read(1)
    return data


def _read_code(file: BytesIO) -> Code:
    size_and_kind = read_number(file)
    body = BytesIO(file.read(size_and_kind >> 3))
    signature, sizes = _run(body), _run(body)
    positional = signature[0] & 3 | sum((byte & 4) << at for at, byte in enumerate(signature[1:]))
    keyword_only = sum((byte >> 3 & 1) << at for at, byte in enumerate(signature[1:]))
    info = BytesIO(body.read(sum((byte >> 1 & 0x3F) << 6 * at for at, byte in enumerate(sizes))))
    cells = body.read(sum((byte & 1) << at for at, byte in enumerate(sizes)))
    name, *arguments = (read_number(info) for _ in range(1 + positional + keyword_only))
    children = [_read_code(file) for _ in range(read_number(file) if size_and_kind & 4 else 0)]
    return Code(signature, name, arguments, _read_lines(info), cells, body.read(), children)


def _read_lines(info: BytesIO) -> list[tuple[int, int]]:
    starts, at, line = {}, 0, 1
    for [byte] in iter(lambda: info.read(1), b""):
        further, more = (byte & 0xF, byte << 4 & 0x700 | info.read(1)[0]) if byte & 0x80 else (byte & 0x1F, byte >> 5)
        at, line = at + further, line + more
        if more:
            starts[at] = line
    return list(starts.items())


def _written(code: Code) -> bytes:
    info = b"".join(map(number, [code.name, *code.arguments])) + _written_lines(code.lines)
    sizes, info_size, cell_count = bytearray(), len(info), len(code.cells)
    while info_size or cell_count:
        sizes.append(0x80 | (info_size & 0x3F) << 1 | cell_count & 1)
        info_size, cell_count = info_size >> 6, cell_count >> 1
    sizes[-1] &= 0x7F
    body = code.signature + sizes + info + code.cells + code.opcodes
    children = number(len(code.children)) + b"".join(map(_written, code.children)) if code.children else b""
    return number(len(body) << 3 | 4 * bool(children)) + body + children


def _written_lines(lines: list[tuple[int, int]]) -> bytes:
    """A step is one byte for up to 31 bytes of code and 3 lines, or two for up to 15 and 2,047. Lines come last."""
    data, at, line = bytearray(), 0, 1
    for start, next_line in lines:
        further, more = start - at, next_line - line
        if more <= 0:
            continue
        at, line = start, next_line
        while further > (31 if more <= 6 else 15):
            data.append(min(further, 31))
            further -= data[-1]
        while more:
            step = min(more, 3 if more <= 6 else 0x7FF)
            data += bytes([step << 5 | further] if more <= 6 else [0x80 | step >> 4 & 0x70 | further, step & 0xFF])
            further, more = 0, more - step
    return bytes(data)
