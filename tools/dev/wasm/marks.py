"""A tape is pairs of 32-bit numbers: one of these marks, and a value. Both interpreters import this file."""

from binascii import crc32

CLOCK, OVERFLOWED, KEY, KEY_TIME, BUSY, TOO_SOON, ANALOGUE, LEVEL, WAITING, BYTE = range(10)  # readings
STARTED, LOOK, FAULT, END = range(10, 14)  # orders
TAPE = "tape.bin"
FAULT_TEXT = "a planned fault"


def checksum(items: list[object]) -> int:
    total = 0
    for item in items:
        total = crc32(repr(item).encode(), total) & 0xFFFFFFF
    return total
