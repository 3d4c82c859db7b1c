"""The page's side of firmware/device.py, as `hw` is a board's. It runs on MicroPython, in the browser."""
