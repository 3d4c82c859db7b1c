"""Pimoroni PicoSystem.

id = "picosystem"
name = "PicoSystem"
processor = "RP2040"
drive_kb = 15360
heap_kb = 150
bootloader = "Hold X while switching on"
checked = "simulated"
body = "#2b2d35"
caps = "#50535f"
battery_divider = 3
panel = { controller = "st7789", size = [240, 240], order = 0x00 }

[buttons]
up = "SW_UP GPIO23"
down = "SW_DOWN GPIO20"
left = "SW_LEFT GPIO22"
right = "SW_RIGHT GPIO21"
a = "SW_A GPIO18"
b = "SW_B GPIO19"
x = "SW_X GPIO17"
y = "SW_Y GPIO16"

[wires]
clock = "GPIO6"
data = "GPIO7"
dc = "GPIO9"
cs = "GPIO5"
reset = "GPIO4"
backlight = "GPIO12"
speaker = "AUDIO GPIO11"
led = "LED_G GPIO13"
battery = "BAT_SENSE GPIO26"
"""

# mypy: disable-error-code="attr-defined"
import board
import memorymap
import microcontroller

from hw.battery import Battery
from hw.boards import PAD, gpio_keys, output
from hw.buzzer import Buzzer
from hw.colour import ColourPanel
from hw.device import Device


def _quicken_bus() -> None:
    """CircuitPython asks for 60 MHz and so gets 31.25. The panel takes 62.5, as Pimoroni's own code gives it.

    A new bus would mean resetting the panel and setting it up again. CircuitPython writes the divider only when it is
    asked for another rate, so it can be changed in place.
    """
    if microcontroller.cpu.frequency == 125_000_000:
        spi = memorymap.AddressRange(start=0x4003C000, length=8)  # SPI0's SSPCR0 and SSPCR1
        registers = spi[0:8]
        registers[1] = 0  # the serial clock rate: divide by 1, not 2
        spi[4:8] = bytearray(4)  # off meanwhile, as the Pico SDK has it
        spi[0:8] = registers


def build() -> Device:
    _quicken_bus()
    panel = ColourPanel(board.DISPLAY)
    buttons = PAD + ("x", "y")
    pins = (board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT, board.SW_A, board.SW_B, board.SW_X, board.SW_Y)
    device = Device("picosystem", "rp2", buttons, gpio_keys(buttons, pins, pressed=False), panel)
    device.speaker = Buzzer(board.AUDIO).tone
    device.light = output(board.LED_G)
    device.gauge = Battery(board.BAT_SENSE, 3).percent
    # X is also the bootloader's button. Waking is a reset, and X would still be down.
    device.wake_pins = [pin for pin in pins if pin is not board.SW_X]
    return device
