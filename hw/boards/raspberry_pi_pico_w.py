"""Raspberry Pi Pico W, bare. A preset or settings.toml says what is wired to it.

bare = true
name = "Pico W"
processor = "RP2040"
drive_kb = 508
heap_kb = 115
bootloader = "Hold BOOTSEL while plugging in"

[wires]
led = "LED CYW0"
battery = "VOLTAGE_MONITOR GPIO29"
"""
