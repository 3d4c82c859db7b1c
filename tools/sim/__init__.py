"""The simulator: each board's CircuitPython modules on a virtual clock, under the shipped `hw` and `firmware`."""

from .handheld import Handheld

__all__ = ["Handheld"]
