"""Adafruit PyGamer."""

# mypy: disable-error-code="attr-defined"
import board
from analogio import AnalogIn

from hw.boards.arcade import KEY_ORDER, assemble, shift_register
from hw.device import Device
from hw.stick import StickKeys


def build() -> Device:
    keys = StickKeys(shift_register(4), KEY_ORDER, AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y))
    return assemble("pygamer", keys)
