"""Pimoroni Badger 2040 W."""

# mypy: disable-error-code="attr-defined"
import board

from hw.battery import Battery
from hw.boards.badger import assemble
from hw.device import Device
from hw.ink import InkPanel


def build() -> Device:
    return assemble("badger2040w", InkPanel(board.DISPLAY), Battery(board.VOLTAGE_MONITOR, 3, takes_aaa=True))
