"""The one key that we write in settings.toml. The edit is made in bytes, so that it can be undone exactly."""

import re

from ..boards import BOARDS, Board
from ..errors import Refusal

NAME = "settings.toml"
MAX_BYTES = 64 * 1024
PICOS = tuple(board.id for board in BOARDS.values() if board.circuitpython_id == "raspberry_pi_pico")

_BOM = b"\xef\xbb\xbf"
# Which comment stands above our line tells uninstall whether the file was there before.
_CREATED = b"# Nine made this file, and set the next line."
_ADDED = b"# Nine set the next line."
_OUR_LINES = re.compile(
    rb"(?:^|(?<=\A%b))[ \t]*(%b|%b)\s*\n[ \t]*NINE_BOARD[ \t]*=.*\n?" % (_BOM, re.escape(_CREATED), re.escape(_ADDED)),
    re.MULTILINE,
)
_KEY = re.compile(rb"\s*NINE_BOARD\s*=(.*)")
_VALUE = re.compile(rb'\s*"([^"]*)"\s*(#.*)?')


def _check(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise Refusal(f"{NAME} is over {MAX_BYTES // 1024} KB. Shorten it, then try again.")
    if b"\0" in data:
        raise Refusal(f"{NAME} is not UTF-8 text, so CircuitPython cannot read it. Save it as UTF-8, then try again.")


def named_board(data: bytes) -> str | None:
    """The Pico that NINE_BOARD names, or None if the key is not set."""
    _check(data)
    for number, line in enumerate(data.removeprefix(_BOM).split(b"\n"), 1):
        if line.lstrip().startswith(b"["):
            break  # CircuitPython reads no further than the first table
        if key := _KEY.fullmatch(line):
            value = _VALUE.fullmatch(key[1])
            name = value[1].strip().lower().decode("latin-1") if value else None
            if name not in PICOS:
                choices = " or ".join(f'NINE_BOARD = "{pico}"' for pico in PICOS)
                raise Refusal(f"Line {number} of {NAME} names no board. Make it {choices}, with those quotes.")
            return name
    return None


def with_board(data: bytes | None, board: Board) -> bytes:
    """The file with NINE_BOARD set, and every line of the owner's as it was. None stands for no file."""
    _check(data or b"")
    theirs = None if data is None else without_board(data)
    named = named_board(theirs or b"")
    if named not in (None, board.id):
        raise Refusal(f"{NAME} sets NINE_BOARD to {named}, not {board.id}. Change that line, or leave out --board.")
    if named and theirs is not None:
        return theirs
    if data is not None and _still_names(data, board):
        return data
    body = (theirs or b"").removeprefix(_BOM)
    bom = _BOM if (theirs or b"").startswith(_BOM) else b""
    end = b"\r\n" if b"\r\n" in body else b"\n"
    # Ours goes first, where no table can hide it. The comment keeps a byte-order mark away from the key.
    return bom + (_CREATED if theirs is None else _ADDED) + end + b'NINE_BOARD = "%b"' % board.id.encode() + end + body


def _still_names(data: bytes, board: Board) -> bool:
    try:
        return named_board(data) == board.id
    except Refusal:
        return False  # our own line was mistyped, and is written again


def without_board(data: bytes) -> bytes | None:
    """The file as it was before `with_board`, but for the owner's later edits. None if there was no file."""
    ours = _OUR_LINES.search(data)
    if not ours:
        return data
    rest = data[: ours.start()] + data[ours.end() :]
    return None if ours[1] == _CREATED and not rest else rest
