"""Puts a generator in a save, for a game with no end. Only such a game loads this."""

from engine.rng import Rng

STATE_BYTES = 8


def state_of(rng: Rng) -> bytes:
    return rng._first.to_bytes(4, "little") + rng._second.to_bytes(4, "little")


def rng_from(state: bytes) -> Rng:
    rng = Rng(0)
    rng._first, rng._second = int.from_bytes(state[:4], "little"), int.from_bytes(state[4:], "little")
    # At either end a generator would stand still.
    if not (0 < rng._first < (32730 << 15) - 1 and 0 < rng._second < (32325 << 15) - 1):
        raise ValueError("no generator reaches the saved state")
    return rng
