"""Raspberry Pi Pico, bare. A preset or settings.toml says what is wired to it.

bare = true
name = "Pico"
processor = "RP2040"
drive_kb = 1024
heap_kb = 150
bootloader = "Hold BOOTSEL while plugging in"

[wires]
led = "LED GPIO25"
battery = "VOLTAGE_MONITOR GPIO29"
"""
