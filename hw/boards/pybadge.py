"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

from hw.boards.arcade import KEY_ORDER, assemble, shift_register
from hw.device import Device
from hw.keys import Keys


def build() -> Device:
    return assemble("pybadge", Keys(shift_register(8), KEY_ORDER))
