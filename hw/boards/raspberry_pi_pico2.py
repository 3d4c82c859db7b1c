"""Raspberry Pi Pico 2, bare. A preset or settings.toml says what is wired to it.

bare = true
name = "Pico 2"
processor = "RP2350"
drive_kb = 3072
heap_kb = 400
bootloader = "Hold BOOTSEL while plugging in"

[wires]
led = "LED GPIO25"
battery = "VOLTAGE_MONITOR GPIO29"
"""
