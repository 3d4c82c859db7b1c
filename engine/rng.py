"""Random numbers that are the same on every interpreter. Saves and game codes depend on this exact sequence."""

from __future__ import annotations

from engine.checks import require_whole

MAX_SEED = 0x3FFFFFFF


class Rng:
    """Two multiply-with-carry generators in base 2**15. No value passes 30 bits, so a board never allocates."""

    def __init__(self, seed: int) -> None:
        require_whole("seed", seed, 0, MAX_SEED)
        low, high = seed & 0x7FFF, seed >> 15
        # A Feistel network is one-to-one, and sends neighbouring seeds far apart.
        for key in (0x2B7E, 0x1516, 0x28AE, 0x52A6, 0x2BF7, 0x1588):
            mixed = (low ^ key) * 0x5BD1
            low, high = high ^ ((mixed ^ mixed >> 13) & 0x7FFF), low
        # A carry from 1 to 2**14 keeps each generator off its two fixed points.
        self._first = ((high >> 1) + 1) << 15 | low
        self._second = ((low >> 1) + 1) << 15 | high

    def _bits15(self) -> int:
        first, second = self._first, self._second
        self._first = first = 32730 * (first & 0x7FFF) + (first >> 15)
        self._second = second = 32325 * (second & 0x7FFF) + (second >> 15)
        return (first ^ second) & 0x7FFF

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, each as likely. The bound is at most 32,768."""
        if not 0 < bound <= 0x8000:
            raise ValueError(f"bound must be from 1 to 32768, not {bound}")
        limit = 0x8000 - 0x8000 % bound
        while True:
            value = self._bits15()
            if value < limit:
                return value % bound

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def next_seed(self) -> int:
        """A seed for another generator."""
        return self._bits15() << 15 | self._bits15()
