"""A tape is pairs of 32-bit numbers: one of these marks, and a value. Both interpreters import this file."""

from binascii import crc32

CLOCK, OVERFLOWED, KEY, KEY_TIME, BUSY, TOO_SOON, ANALOGUE, LEVEL, WAITING, BYTE = range(10)  # readings
STARTED, LOOK, FAULT, END = range(10, 14)  # orders
TAPE = "tape.bin"
FAULT_TEXT = "a planned fault"


def checksum(items: list[object], total: int = 0) -> int:
    """A group's items are taken one by one, as a full heap has no room to spell them all at once."""
    for item in items:
        if isinstance(item, tuple) and isinstance(item[-1], list):
            total = checksum(item[-1], total)
        else:
            total = crc32(repr(item).encode(), total) & 0xFFFFFFF
    return total
