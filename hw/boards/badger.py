"""What the two Badgers share."""

# mypy: disable-error-code="attr-defined"
import board

from hw.battery import Battery
from hw.boards import FIVE_KEYS, gpio_keys, output
from hw.device import Device
from hw.ink import InkPanel


def assemble(name: str, panel: InkPanel, battery: Battery) -> Device:
    pins = (board.SW_A, board.SW_B, board.SW_C, board.SW_UP, board.SW_DOWN)
    device = Device(name, "rp2", FIVE_KEYS, gpio_keys(FIVE_KEYS, pins, pressed=True), panel)
    device.light = output(board.USER_LED)
    device.gauge = battery.percent
    board.ENABLE_DIO.value = True  # an interrupted doze may have left it open
    device.power_latch = board.ENABLE_DIO
    return device
