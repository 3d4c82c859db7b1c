"""An analogue stick as four more keys. It has no queue, so it is read whenever the keys are."""

from __future__ import annotations

from keypad import ShiftRegisterKeys

from hw.clock import now
from hw.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from analogio import AnalogIn

_CENTRE = 32768
# Far apart, so that a thumb resting near one of them does not chatter.
_PUSHED = 17000
_LET_GO = 9000


class StickKeys(Keys):
    def __init__(self, names: Sequence[str], wiring: dict[str, object], x: AnalogIn, y: AnalogIn) -> None:
        super().__init__(names, ShiftRegisterKeys, wiring)
        self._x, self._y = x, y
        self._direction = ""
        self._direction = self._read()

    def waiting(self) -> bool:
        return super().waiting() or self._read() != self._direction

    def poll(self) -> bool:
        # Queued keys are older than this reading, so they go first.
        while not self._find():
            before, after = self._direction, self._read()
            if after == before:
                break
            self._direction = after
            if self._change(after or before, after != "", now()):
                return True
        return super().poll()

    def _read(self) -> str:
        """One direction at a time, and always "" between two, so that a diagonal is never two moves."""
        x, y = self._x.value - _CENTRE, self._y.value - _CENTRE
        held = self._direction
        if held:
            push = x if held == "right" else -x if held == "left" else y if held == "down" else -y
            return held if push > _LET_GO else ""
        if max(abs(x), abs(y)) < _PUSHED:
            return ""
        if abs(x) > abs(y):
            return "right" if x > 0 else "left"
        return "down" if y > 0 else "up"
