"""A display's bus, for a panel that the profile sets up itself."""

from __future__ import annotations

import busio
import displayio
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


def open_bus(clock: Pin, data: Pin, dc: Pin, cs: Pin, reset: Pin | None, hertz: int) -> FourWire:
    displayio.release_displays()  # a display outlives a reload, and keeps its pins
    return FourWire(busio.SPI(clock, data), command=dc, chip_select=cs, reset=reset, baudrate=hertz)
