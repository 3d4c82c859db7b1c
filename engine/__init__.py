"""The rules of both games. It has no dependency and no clock, and runs on CPython and CircuitPython alike.

Only the names in docs/engine.md are public. Every other module and attribute here is private and may change.
"""

from engine.checks import IllegalMove
from engine.rng import Rng

__all__ = ("IllegalMove", "Rng")
