"""Turns a keypad scanner's queue into presses, repeats and releases."""

from __future__ import annotations

import gc

import keypad

from hw.clock import now, time_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

# A key's first edge counts at once. For this long its contact may bounce, and only the level that it ends on counts.
_BOUNCE_MS = 10
_REPEAT_AFTER_MS = 350
_REPEAT_EVERY_MS = 90


class Keys:
    scanner: Any
    _queue: Any

    def __init__(self, names: Sequence[str], kind: Callable[..., Any], wiring: dict[str, Any]) -> None:
        """`kind` is one of keypad's scanners, and `wiring` is its arguments."""
        self.repeats = False
        self.button = self.action = self._repeating = ""
        self.time = self._repeat_at = self._found_at = 0
        self._names, self._kind, self._wiring = names, kind, wiring
        self._event = keypad.Event()
        self._pending = False  # whether that event has yet to be looked at
        self._found = -1  # the key whose change is next
        self._held: list[str] = []
        self._steady_at = [0] * len(names)
        # A bit for each key that counts as down. At first all do, so one that is held at the start is never pressed.
        self._down = (1 << len(names)) - 1
        self._open(True)

    def pace(self, is_fast: bool) -> None:
        """Scans every millisecond, or every 8."""
        if is_fast != self._is_fast and not self._find():
            # A scanner's interval is fixed. Once the old one is collected, the new one fits where that was.
            self.scanner.deinit()
            self.scanner = self._queue = None
            gc.collect()
            self._open(is_fast)

    def waiting(self) -> bool:
        """Whether poll() may have something. A bounce is nothing."""
        return self._find() or (self._repeating != "" and now() >= self._repeat_at)

    def poll(self) -> bool:
        if self._find():
            key, self._found = self._found, -1
            return self._change(self._names[key], self._down >> key & 1 == 1, self._found_at)
        if self._repeating and now() >= self._repeat_at:
            # Counted from now, not from when it was due, so that a stall is not followed by a burst.
            self.button, self.action, self.time = self._repeating, "repeat", now()
            self._repeat_at = self.time + _REPEAT_EVERY_MS
            return True
        return False

    def swallow(self) -> bool:
        """Drops every event so far, and the releases still to come. Says whether there was a press."""
        pressed = False
        while self.poll():
            pressed = pressed or self.action == "press"
        self._held.clear()
        self._repeating = ""
        return pressed

    def _open(self, is_fast: bool) -> None:
        self._is_fast = is_fast
        self.scanner = self._kind(interval=0.001 if is_fast else 0.008, **self._wiring)
        self._queue = self.scanner.events
        self._start_afresh()

    def _start_afresh(self) -> None:
        """Only a reset scanner reports the keys that are down. What differs from before counts a bounce later."""
        self.scanner.reset()
        self._levels = 0  # a bit for each key that was down at its last edge
        for key in range(len(self._names)):
            self._steady_at[key] = now() + _BOUNCE_MS

    def _find(self) -> bool:
        """Reads as far as the next change. It goes by the edges' own times, so reading late alters nothing."""
        event, steady_at = self._event, self._steady_at
        while self._found < 0:
            self._pending = pending = self._pending or self._queue.get_into(event)
            changed = self._levels ^ self._down
            if not pending and self._queue.overflowed:
                self._queue.clear()
                self._start_afresh()
                continue
            if not (pending or changed):
                return False
            time, key = time_of(event.timestamp) if pending else now(), -1
            if changed:  # some ended their bounce on the other level, as a very short tap does
                for each in range(len(steady_at)):
                    if changed >> each & 1 and steady_at[each] <= time:
                        key, time = each, steady_at[each]
            if key < 0:
                if not pending:
                    return False
                key, self._pending = event.key_number, False
                self._levels = self._levels & ~(1 << key) | event.pressed << key
                if time < steady_at[key] or not (self._levels ^ self._down) >> key & 1:
                    continue
            self._down ^= 1 << key
            steady_at[key] = time + _BOUNCE_MS
            if self._down >> key & 1 or self._names[key] in self._held:  # or else its press was swallowed
                self._found, self._found_at = key, time
        return True

    def _change(self, name: str, pressed: bool, time: int) -> bool:
        if pressed:
            self._held.append(name)
            self._repeating = name if self.repeats and name in ("up", "down", "left", "right") else ""
            self._repeat_at = time + _REPEAT_AFTER_MS
        elif name in self._held:
            self._held.remove(name)
            if name == self._repeating:
                self._repeating = ""
        else:
            return False  # its press was swallowed
        self.button, self.action, self.time = name, "press" if pressed else "release", time
        return True
