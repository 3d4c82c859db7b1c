"""A stand-in for keypad, with its scan interval, its debounce and its queue that drops what does not fit."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from .machine import Pin
from .pin_modules import PinUser


class Event:
    key_number = timestamp = 0
    pressed = True


class EventQueue(deque[tuple[int, bool, int]]):
    overflowed = False

    def get_into(self, event: Event) -> bool:
        if not self:
            return False
        event.key_number, event.pressed, event.timestamp = self.popleft()
        return True

    def clear(self) -> None:
        super().clear()
        self.overflowed = False


class Scanner(PinUser):
    def __init__(
        self, pins: Sequence[Pin], count: int, interval: float = 0.02, max_events: int = 64, debounce_threshold: int = 1
    ) -> None:
        super().__init__(*pins)
        self.events = EventQueue()
        self.max_events = max_events
        self.interval_us = round(interval * 1e6)
        self._threshold = debounce_threshold
        self._counts = [0] * count
        self._due = False
        self.machine.on_keys.append(self._wake)
        self._scan()  # from counts of 0, so a key that is already down makes no event

    def reset(self) -> None:
        self._counts = [-self._threshold] * len(self._counts)
        self._scan()

    def record(self, key: int, pressed: bool) -> None:
        if len(self.events) < self.max_events:
            self.events.append((key, pressed, self.machine.ticks_ms(self.machine.clock.us)))
        else:
            self.events.overflowed = True

    def _is_down(self, key: int) -> bool:
        raise NotImplementedError

    def _wake(self) -> None:
        """Scans that could change nothing are skipped, so this books the next one."""
        if not self._due:
            self._due = True
            clock = self.machine.clock
            clock.after(self.interval_us - clock.us % self.interval_us, self._scan_when_due)

    def _scan_when_due(self) -> None:
        self._due = False
        if self.pins:
            self._scan()

    def _scan(self) -> None:
        for key, count in enumerate(self._counts):
            down = self._is_down(key)
            goal = self._threshold if down else -self._threshold
            if count != goal:
                count += 1 if down else -1
                self._counts[key] = count or goal
                if count:
                    self._wake()
                else:
                    self.record(key, down)


class Keys(Scanner):
    def __init__(self, pins: Sequence[Pin], *, value_when_pressed: bool, **timing: Any) -> None:  # noqa: ANN401
        self._pressed = value_when_pressed
        super().__init__(pins, len(pins), **timing)

    def _is_down(self, key: int) -> bool:
        return self.machine.sense(self.pins[key], not self._pressed) == self._pressed


class ShiftRegisterKeys(Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        **timing: Any,  # noqa: ANN401
    ) -> None:
        self._pressed = value_when_pressed
        wired = [clock.machine.parts.get("shift_" + line) for line in ("clock", "data", "latch")]
        self._order = clock.machine.model.shifted if wired == [clock, data, latch] else ()
        super().__init__((clock, data, latch), key_count, **timing)

    def _is_down(self, key: int) -> bool:
        return (key < len(self._order) and self._order[key] in self.machine.held) == self._pressed
