"""A row of NeoPixels, used as one LED."""

from __future__ import annotations

from neopixel_write import neopixel_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut


class Pixels:
    def __init__(self, data: DigitalInOut, power: DigitalInOut, count: int) -> None:
        self._data, self._power = data, power  # kept, because a collected pin may be let go
        self._glow, self._dark = b"\x0c\x14\x00" * count, bytes(3 * count)  # green, red, blue
        self._lit = False

    @property
    def value(self) -> bool:
        return self._lit

    @value.setter
    def value(self, lit: bool) -> None:
        self._lit = lit
        neopixel_write(self._data, self._glow if lit else self._dark)
