"""A display's bus, for a panel that the profile sets up itself."""

from __future__ import annotations

import atexit

import busio
import displayio
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_spi: busio.SPI | None = None  # until it has a display, a FourWire does not save its SPI from being collected


def open_bus(clock: Pin, data: Pin, dc: Pin, cs: Pin, reset: Pin | None, hertz: int, eink: bool) -> FourWire:
    global _spi
    displayio.release_displays()  # a display outlives a reload, and keeps its pins
    _spi = busio.SPI(clock, data)
    if eink:
        # An e-ink display would outlive the heap that holds its start sequence, and send whatever took its place.
        # These run last to first. A released display leaves the SPI's pins claimed until the next hard reset.
        atexit.register(_spi.deinit)
        atexit.register(displayio.release_displays)
    return FourWire(_spi, command=dc, chip_select=cs, reset=reset, baudrate=hertz)
