"""Pimoroni Badger 2040. Its stock waveform takes about 15 s, so the panel is set up afresh."""

# mypy: disable-error-code="attr-defined"
import board

from hw.battery import Battery
from hw.boards import output, uc8151
from hw.boards.badger import assemble
from hw.device import Device


def build() -> Device:
    panel = uc8151.open_panel(board.SCK, board.MOSI, board.INKY_DC, board.INKY_CS, board.INKY_RST, board.INKY_BUSY)
    battery = Battery(board.VBAT_SENSE, 3, takes_aaa=True)
    battery.reference = (board.REF_1V2, output(board.VREF_POWER))
    return assemble("badger2040", panel, battery)
