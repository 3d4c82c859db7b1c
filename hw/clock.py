"""Milliseconds that never wrap. CircuitPython's ticks do, first at 65.5 s after power-on."""

from supervisor import ticks_ms

_MASK = (1 << 29) - 1
_ticks = ticks_ms()
_now = 0


def now() -> int:
    global _ticks, _now
    ticks = ticks_ms()
    _now += (ticks - _ticks) & _MASK
    _ticks = ticks
    return _now


def time_of(ticks: int) -> int:
    """When a past reading of the ticks was taken."""
    return now() - ((_ticks - ticks) & _MASK)
