"""Raspberry Pi Pico 2 W, bare. A preset or settings.toml says what is wired to it.

bare = true
name = "Pico 2 W"
processor = "RP2350"
drive_kb = 2560
heap_kb = 350
bootloader = "Hold BOOTSEL while plugging in"

[wires]
led = "LED CYW0"
battery = "VOLTAGE_MONITOR GPIO29"
"""
