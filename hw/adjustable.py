"""A colour panel that the owner chose, whose glass may lie in its controller's memory in any way."""

from __future__ import annotations

from binascii import crc32

from hw.colour import ColourPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AdjustablePanel(ColourPanel):
    def __init__(self, display: Any, levels: int, mounting: tuple[int, bool, int, int, int, int]) -> None:  # noqa: ANN401
        """`mounting` is the address order, the inversion, and the memory's unused columns and rows on either side."""
        super().__init__(display, levels=levels)
        self.turns = 8 if self.width == self.height else 4
        self.fitting = crc32(repr((mounting, self.width, self.height)).encode()) & 0xFFFF
        self.is_asked_for = False
        self._mounting = mounting
        self.adjust(0, 0, 0, False, False)

    def adjust(self, turn: int, left: int, top: int, inverted: bool, swapped: bool) -> tuple[int, int]:
        order, inverts, before, after, above, below = self._mounting
        order ^= b"\x00\xc0\x40\x80\x60\xa0\x20\xe0"[turn % self.turns] | 8 * swapped
        x, y = after if order & 0x40 else before, below if order & 0x80 else above
        most_x, most_y = before + after, above + below
        if order & 0x20:
            x, y, most_x, most_y = y, x, most_y, most_x
        self._left, self._top = max(0, min(most_x, x + left)), max(0, min(most_y, y + top))
        self._columns = self._lines = 0  # the window is set again, in the new order
        self._send(0x36, bytes((order,)))
        self._send(0x20 + (inverts != inverted), b"")
        return self._left - x, self._top - y
