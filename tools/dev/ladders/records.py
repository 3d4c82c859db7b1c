"""Writes steps as firmware/games/ladders.py reads them."""

from collections.abc import Sequence

from firmware.games.ladders import check_of


def digits_of(number: int, count: int) -> list[int]:
    if not 0 <= number < 6**count:
        raise ValueError(f"{number} does not fit in {count} digits")
    return [number // 6**place % 6 for place in reversed(range(count))]


def packed_steps(steps: Sequence[Sequence[int]]) -> bytes:
    """Every step takes the room of the longest, so that a board can seek to it."""
    length, data = -(-max(map(len, steps)) // 3) * 3, b""
    for number, step in enumerate(steps):
        digits = [*step, *[0] * (length - len(step))]
        packed = bytes(36 * a + 6 * b + c for a, b, c in zip(digits[::3], digits[1::3], digits[2::3]))
        data += packed + check_of(packed, number)
    return data
