"""Adafruit PyBadge, PyBadge LC and EdgeBadge.

id = "pybadge"
name = "PyBadge"
processor = "SAMD51"
drive_kb = 2048
heap_kb = 130
bootloader = "Press reset twice"
note = "Also the PyBadge LC and the EdgeBadge"
checked = "simulated"
body = "#273a73"
caps = "#15171f"
bootloader_id = "pybadge"
battery_divider = 2
pressed = true
no_timer = ["speaker"]
shifted = ["b", "a", "start", "select", "right", "down", "up", "left"]
panel = { controller = "st7735", size = [160, 128], order = 0xA0 }

[wires]
clock = "PB13"
data = "PB15"
dc = "PB05"
cs = "PB07"
reset = "PA00"
backlight = "PA01"
speaker = "SPEAKER PA02"
amplifier = "SPEAKER_ENABLE PA27"
led = "LED PA23"
battery = "A6 PB01"
shift_clock = "BUTTON_CLOCK PB31"
shift_data = "BUTTON_OUT PB30"
shift_latch = "BUTTON_LATCH PB00"
link_tx = "TX PB16"
link_rx = "RX PB17"

[cable]
where = "The Feather header, on the back"
tx = "TX"
rx = "RX"
note = "The PyBadge LC has no such header"
"""

from keypad import ShiftRegisterKeys

from hw.boards.arcade import KEY_ORDER, assemble, shift_register
from hw.device import Device
from hw.keys import Keys


def build() -> Device:
    return assemble("pybadge", Keys(KEY_ORDER, ShiftRegisterKeys, shift_register(8)))
