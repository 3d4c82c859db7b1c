"""Sets up a 240x240 ST7789 panel. It is left asleep, and ColourPanel wakes it once there is a picture."""

from __future__ import annotations

import time

from busdisplay import BusDisplay

from hw.colour import ColourPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire
    from microcontroller import Pin

# By rotation: the address order, and where the glass then starts in the controller's 240x320 memory.
_TURNS = {0: (b"\x00", 0, 0), 90: (b"\x60", 0, 0), 180: (b"\xc0", 0, 80), 270: (b"\xa0", 80, 0)}


def open_panel(bus: FourWire, backlight: Pin | None, rotation: int, left: int, top: int) -> ColourPanel:
    order, first_column, first_row = _TURNS[rotation]
    left, top = left + first_column, top + first_row
    # Sent from here, because BusDisplay waits 10 ms after each command of its own start sequence.
    time.sleep(0.005)
    bus.send(0x3A, b"\x55")  # 16 bits a pixel
    bus.send(0x36, order)
    bus.send(0x21, b"")  # this glass is inverted
    bus.send(0x13, b"")  # use all of it
    display = BusDisplay(
        bus,
        b"",
        width=240,
        height=240,
        colstart=left,
        rowstart=top,
        backlight_pin=backlight,
        brightness=0,
        auto_refresh=False,
    )
    return ColourPanel(display, left, top, backlight is not None)
