"""What the PyBadge and the PyGamer share. Their keys sit behind a shift register, so none can end a deep sleep."""

# mypy: disable-error-code="attr-defined"
import board

from hw.battery import Battery
from hw.boards import PAD, output
from hw.colour import ColourPanel
from hw.dac import Dac
from hw.device import Device
from hw.keys import Keys

KEY_ORDER = ("b", "a", "start", "select", "right", "down", "up", "left")


def shift_register(count: int) -> dict[str, object]:
    """The arguments of its scanner."""
    lines = {"clock": board.BUTTON_CLOCK, "data": board.BUTTON_OUT, "latch": board.BUTTON_LATCH}
    return dict(lines, key_count=count, value_when_pressed=True)


def assemble(name: str, keys: Keys) -> Device:
    device = Device(name, "samd51", PAD + ("start", "select"), keys, ColourPanel(board.DISPLAY))
    device.speaker = Dac(board.SPEAKER).tone
    device.amplifier = output(board.SPEAKER_ENABLE)
    device.light = output(board.LED)
    device.gauge = Battery(board.A6, 2).percent
    device.cable, device.cable_pins = "TX and RX are on the Feather header", (board.TX, board.RX)
    return device
