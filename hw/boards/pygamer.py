"""Adafruit PyGamer.

id = "pygamer"
name = "PyGamer"
processor = "SAMD51"
drive_kb = 8192
heap_kb = 130
bootloader = "Press reset twice"
note = "The pad is an analogue stick. Sound needs headphones or a speaker"
checked = "simulated"
body = "#202026"
caps = "#b8423a"
bootloader_id = "pygamer"
battery_divider = 2
pressed = true
no_timer = ["speaker"]
shifted = ["b", "a", "start", "select"]
panel = { controller = "st7735", size = [160, 128], order = 0xA0 }

[wires]
clock = "PB13"
data = "PB15"
dc = "PB05"
cs = "PB12"
reset = "PA00"
backlight = "PA01"
speaker = "SPEAKER PA02"
amplifier = "SPEAKER_ENABLE PA27"
led = "LED PA23"
battery = "A6 PB01"
shift_clock = "BUTTON_CLOCK PB31"
shift_data = "BUTTON_OUT PB30"
shift_latch = "BUTTON_LATCH PB00"
stick_x = "JOYSTICK_X PB07"
stick_y = "JOYSTICK_Y PB06"
link_tx = "TX PB16"
link_rx = "RX PB17"

[cable]
where = "The Feather header, on the back"
tx = "TX"
rx = "RX"
"""

# mypy: disable-error-code="attr-defined"
import board
from analogio import AnalogIn

from hw.boards.arcade import KEY_ORDER, assemble, shift_register
from hw.device import Device
from hw.stick import StickKeys


def build() -> Device:
    keys = StickKeys(KEY_ORDER, shift_register(4), AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y))
    return assemble("pygamer", keys)
