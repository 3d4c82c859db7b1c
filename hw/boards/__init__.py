"""One profile for each board, named after its `board.board_id`, and their helpers. All is unloaded after set-up."""

from __future__ import annotations

import digitalio
import keypad

from hw.keys import DEBOUNCE_SCANS, SCAN_SECONDS, Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin

PAD = ("up", "down", "left", "right", "a", "b")
FIVE_KEYS = ("a", "b", "c", "up", "down")


def output(pin: Pin, value: bool = False) -> digitalio.DigitalInOut:
    line = digitalio.DigitalInOut(pin)
    line.switch_to_output(value)
    return line


def gpio_keys(names: Sequence[str], pins: Sequence[Pin], pressed: bool) -> Keys:
    scanner = keypad.Keys(pins, value_when_pressed=pressed, interval=SCAN_SECONDS, debounce_threshold=DEBOUNCE_SCANS)
    return Keys(scanner, names)
