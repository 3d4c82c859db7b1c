"""Counts and best times. Games played with hints or undo have a second set of their own."""

from __future__ import annotations

import struct

from firmware.saves.profile import BOT
from firmware.saves.store import RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.saves.store import Store

# A tally is two numbers: tries, then successes. A game has four: against easy, normal and hard bots, and people only.
LIVES_GAMES, TILES_GAMES, BIDS, CARDS_AT_PAR, PUZZLES_AT_PAR = 0, 8, 16, 18, 20
# In tenths of a second; 0 is none yet.
BEST_CARD, BEST_TEN = 22, 23
_COUNT = 24
_MOST = 0xFFFF


class Records:
    def __init__(self, store: Store, helped: bool) -> None:
        self._store = store
        self._at = 2 * _COUNT * helped

    def get(self, index: int) -> int:
        at = self._at + 2 * index
        return int.from_bytes(self._store.get(RECORDS)[at : at + 2], "little")

    def _set(self, index: int, value: int) -> None:
        data = bytearray(self._store.get(RECORDS))
        data.extend(bytes(max(0, 4 * _COUNT - len(data))))
        struct.pack_into("<H", data, self._at + 2 * index, min(value, _MOST))
        self._store.put(RECORDS, bytes(data))

    def tally(self, index: int, successes: int, tries: int = 1) -> None:
        self._set(index, self.get(index) + tries)
        self._set(index + 1, self.get(index + 1) + successes)

    def game(self, first: int, seats: bytes, winners: list[int]) -> None:
        """Counts under the hardest bot at the table, and as a win if any person won."""
        if min(seats) < BOT:
            opposition = max(seats) - BOT if max(seats) >= BOT else 3
            self.tally(first + 2 * opposition, min([seats[seat] for seat in winners]) < BOT)

    def time(self, index: int, ms: int) -> bool:
        """Says whether it is the best so far."""
        tenths = max(1, ms // 100)
        best = tenths < (self.get(index) or _MOST)
        if best:
            self._set(index, tenths)
        return best


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms // 100 % 10}"
