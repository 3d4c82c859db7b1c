"""A colour panel painted straight over its bus: a displayio refresh is four times slower."""

from __future__ import annotations

import atexit
import time
from struct import pack_into

from hw.clock import now
from hw.panel import FULL_SPARE, LEAST_SPARE, SHORT_OF_HEAP, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

# The controller needs 120 ms between a reset, sleeping and waking. Two readings of the clock can hide one more.
_SLEEP_GAP_MS = 121


class ColourPanel(Panel):
    eink: Literal[False] = False

    def __init__(self, display: Any, left: int = 0, top: int = 0, levels: int = 100) -> None:  # noqa: ANN401
        """`levels` is 100 for a backlight that dims, 1 for one that is only on or off, and 0 for one that stays on."""
        super().__init__(display.width, display.height)
        display.auto_refresh = False
        display.root_group = None
        # A taller strip cuts fewer sprites and letters in two, and so paints a fifth faster.
        is_short = self.free_at_start <= SHORT_OF_HEAP
        pixels = 7360 if self.roomy else 0 if is_short else min(3600, 15 * self.width)
        rows = max(pixels // self.width, -(-(LEAST_SPARE if is_short else FULL_SPARE) // (2 * self.width)))
        self.bitmap: Any = self.new_bitmap(self.width, rows, 65536)
        self.spare = memoryview(self.bitmap).cast("B")
        self.pixels, stride = memoryview(self.bitmap), (self.width + 1) // 2 * 2  # a bitmap's rows are whole words
        self.rows = [self.pixels[y * stride : (y + 1) * stride] for y in range(rows)]
        self.levels = levels
        self.lit = self.drawn = self.stay_dark = False
        self._display = display
        self._send = display.bus.send
        self._left, self._top = left, top
        self._span, self._layout = bytearray(4), b""
        self._columns = self._lines = self._strip_end = 0
        self._percent = 100
        self._changed_at = now()
        self._shine(0)
        atexit.register(self.wake)  # the console comes back when the program ends, and should be readable

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        send, span, left, top = self._send, self._span, x + self._left, y + self._top
        # The controller keeps its window, and a command takes as long as 300 pixels.
        if left << 10 | width != self._columns:
            self._columns = left << 10 | width
            pack_into(">HH", span, 0, left, left + width - 1)
            send(0x2A, span)
        if top << 10 | height != self._lines:
            self._lines = top << 10 | height
            pack_into(">HH", span, 0, top, top + height - 1)
            send(0x2B, span)
        send(0x2C, pixels)
        if not self.lit:
            # The panel's memory starts as noise, so wait for the last strip, or for the loop's next nap.
            self.drawn = True
            if y + height == self.height:
                self.wake()

    def send_strip(self, x: int, y: int, width: int, height: int) -> None:
        pixels, rows, pack = self.pixels, self.rows, pack_into
        if width == len(rows[0]):
            return self.send(x, y, width, height, pixels[: width * height])
        # Closes up the gaps between the rows, at the bitmap's end. Slices would leave garbage for each row.
        # This way copies what lies to a row's left too, which the row above then covers.
        if x + width != self._strip_end:
            self._strip_end, self._layout = x + width, b"%ds" % (2 * (x + width))
        layout, at = self._layout, 2 * (len(pixels) - x - width)
        for row in range(height - 1, -1, -1):
            pack(layout, pixels, at, rows[row])
            at -= 2 * width
        self.send(x, y, width, height, pixels[len(pixels) - width * height :])

    def set_brightness(self, percent: int) -> None:
        self._percent = max(0, min(100, percent))
        if self.lit:
            self._shine(self._percent)

    def sleep(self) -> None:
        self.lit = False  # first, so that the panel is woken if Ctrl-C comes half-way
        self._shine(0)
        self._switch(0x28, 0x10)  # display off, sleep in

    def wake(self) -> None:
        if not (self.lit or self.stay_dark):
            self._switch(0x11, 0x29)  # sleep out, display on
            self.lit = True
            self.set_brightness(self._percent)

    def _shine(self, percent: int) -> None:
        if self.levels:  # without a backlight pin, setting the brightness raises
            self._display.brightness = percent / 100 if self.levels > 1 else min(percent, 1)

    def _switch(self, first: int, second: int) -> None:
        time.sleep(max(0, self._changed_at + _SLEEP_GAP_MS - now()) / 1000)
        for command in (first, second):
            self._send(command, b"")
            time.sleep(0.005)
        self._changed_at = now()
