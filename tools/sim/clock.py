"""Virtual time. The board's program runs in a greenlet, and is paused whenever it sleeps past the time allowed."""

import heapq
from collections.abc import Callable
from itertools import count

from greenlet import getcurrent, greenlet

_READING_US = 20  # so that a loop which only watches the clock still ends
_OVERRUN_US = 100_000


class Clock:
    def __init__(self) -> None:
        self.us = 0
        self.allowed_us = 0
        self.program: greenlet | None = None
        self._timers: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()

    def after(self, us: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (self.us + us, next(self._order), action))

    def read(self) -> int:
        if getcurrent() is self.program:
            self.us += _READING_US
            if self.us > self.allowed_us + _OVERRUN_US:
                self.sleep(0)
        return self.us

    def sleep(self, us: int) -> None:
        end = self.us + us
        program = self.program
        if program is None or getcurrent() is not program:
            self._advance(end)  # a test is calling the device itself
            self.allowed_us = max(self.allowed_us, self.us)
            return
        while end >= self.allowed_us:
            self._advance(self.allowed_us)
            assert program.parent is not None
            program.parent.switch()
        self._advance(end)

    def run(self, us: int) -> None:
        """Lets this much time pass. What the program raises is raised here."""
        self.allowed_us += us
        try:
            if self.program is not None and not self.program.dead:
                self.program.parent = getcurrent()
                self.program.switch()
        except BaseException:
            self.allowed_us = self.us
            raise
        self._advance(self.allowed_us)

    def _advance(self, end: int) -> None:
        timers = self._timers
        while timers and timers[0][0] <= end:
            due, _, action = heapq.heappop(timers)
            self.us = max(self.us, due)
            action()
        if end > self.us:
            self.us = end
