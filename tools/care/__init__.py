"""Looks after a board through its serial port: `nine doctor`, `nine backup` and `nine restore`."""
