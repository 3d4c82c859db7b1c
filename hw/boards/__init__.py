"""One profile for each board, named after its `board.board_id`, and their helpers. All is unloaded after set-up."""

from __future__ import annotations

import atexit

import busio
import digitalio
import displayio
import keypad
from fourwire import FourWire

from hw.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin

PAD = ("up", "down", "left", "right", "a", "b")
FIVE_KEYS = ("a", "b", "c", "up", "down")
_spi: busio.SPI | None = None  # until it has a display, a FourWire does not save its SPI from being collected


def output(pin: Pin, value: bool = False) -> digitalio.DigitalInOut:
    line = digitalio.DigitalInOut(pin)
    line.switch_to_output(value)
    return line


def gpio_keys(names: Sequence[str], pins: Sequence[Pin], pressed: bool) -> Keys:
    return Keys(names, keypad.Keys, {"pins": pins, "value_when_pressed": pressed})


def open_bus(clock: Pin, data: Pin, dc: Pin, cs: Pin, reset: Pin | None, hertz: int, eink: bool) -> FourWire:
    """For a panel that the profile sets up itself."""
    global _spi
    displayio.release_displays()  # a display outlives a reload, and keeps its pins
    _spi = busio.SPI(clock, data)
    if eink:
        # An e-ink display would outlive the heap that holds its start sequence, and send whatever took its place.
        # These run last to first. A released display leaves the SPI's pins claimed until the next hard reset.
        atexit.register(_spi.deinit)
        atexit.register(displayio.release_displays)
    return FourWire(_spi, command=dc, chip_select=cs, reset=reset, baudrate=hertz)
