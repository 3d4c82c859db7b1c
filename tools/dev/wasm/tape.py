"""Records all that `hw` reads from outside during a run in the simulator, for stand_ins.py to play back."""

import sys
import traceback
from array import array
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

from greenlet import getcurrent

from tools.build import drive_files
from tools.sim import Handheld, ports
from tools.sim.keypad import EventQueue
from tools.sim.light_displays import Paced
from tools.sim.pin_modules import AnalogIn, DigitalInOut
from tools.sim.runtime import SMALL_HEAP, Runtime

from . import marks

# The firmware naps in short steps, which would make a very long tape. Here a nap lasts until the script's next step.
_NAP_STEPS, _SHORTEST_NAP, _LONGEST_NAP = (0.001, 0.008), 0.01, 0.1


@dataclass(frozen=True)
class Look:
    label: str
    screen: str
    picture: int  # a checksum of its items


@dataclass
class Tape:
    board_id: str
    seed: int
    files: dict[str, bytes]  # the build, as it was when this was recorded
    numbers: "array[int]" = field(default_factory=lambda: array("i"))
    looks: list[Look] = field(default_factory=list)


class Recorder(Handheld):
    """A handheld that runs code.py. It is on USB, so that sleeping never restarts it with a clean heap."""

    def __init__(self, board_id: str, seed: int, free_heap: int) -> None:
        self.tape = Tape(board_id, seed, drive_files(board_id))
        self._labels: list[str] = []
        self._fault_due = False
        super().__init__(board_id, seed, program="code.py", free_heap=free_heap)
        self.machine.usb = True
        self.tape.numbers.extend((marks.STARTED, 0))
        self.wait(1000)
        show_crash = self.app.show_crash

        def crash_instead(cause: str, of_a_file: bool = False) -> None:
            """A script's call cannot be played back, so it becomes a real error, which ends on the crash screen."""
            if getcurrent() is self.clock.program:
                show_crash(cause, of_a_file)
            else:
                self._fault_due = True

        self.app.show_crash = crash_instead

    def look(self, label: str) -> None:
        """The playback checks here that it shows the same screen, and may measure its heap."""
        self._labels.append(label)

    def write(self, kind: int, value: int) -> None:
        if getcurrent() is not self.clock.program:
            return
        numbers = self.tape.numbers
        while self._labels:
            self.tape.looks.append(
                Look(self._labels.pop(0), type(self.app.screen).__name__, marks.checksum(self.app.canvas.items))
            )
            numbers.extend((marks.LOOK, 0))
        if self._fault_due and kind == marks.KEY and _is_within_a_step():
            self._fault_due = False
            numbers.extend((marks.FAULT, 0))
            raise MemoryError(marks.FAULT_TEXT)
        numbers.extend((kind, value))

    def _start_runtime(self) -> Runtime:
        runtime = super()._start_runtime()
        supervisor, time = runtime.modules["supervisor"], runtime.modules["time"]
        supervisor.ticks_ms = _tapped(marks.CLOCK, supervisor.ticks_ms)
        sleep = time.sleep
        time.sleep = lambda seconds: sleep(self._long_nap() if seconds in _NAP_STEPS else seconds)
        runtime.modules["microcontroller"].delay_us = lambda _: sleep(self._long_nap())
        runtime.modules["traceback"].print_exception = self.errors.append
        return runtime

    def _long_nap(self) -> float:
        left = (self.clock.allowed_us - self.clock.us) / 1e6
        return _SHORTEST_NAP if self.machine.held or left < 0.03 else min(left - _SHORTEST_NAP, _LONGEST_NAP)


_recording: list[Recorder] = []


def _is_within_a_step() -> bool:
    """A nap reads the keys too, and an error there is not the loop's to catch."""
    return any(frame.f_code.co_name == "step" for frame, _ in traceback.walk_stack(None))


def _tapped(kind: int, read: Callable[..., Any]) -> Callable[..., Any]:
    def tapped(*arguments: object) -> Any:  # noqa: ANN401
        value = read(*arguments)
        if sys._getframe(1).f_globals["__name__"].startswith(("hw", "firmware.link")):
            _recording[0].write(kind, bool(value) if isinstance(value, float) else value)
        return value

    return tapped


def _tapped_bytes(read: Callable[..., bytes | None]) -> Callable[..., bytes]:
    def tapped(*arguments: object) -> bytes:
        data = read(*arguments) or b""
        for value in (len(data), *data):
            _recording[0].write(marks.BYTE, value)
        return data

    return tapped


def record(board_id: str, seed: int, script: Callable[[Recorder], object], free_heap: int = SMALL_HEAP) -> Tape:
    """What the firmware does depends on its heap, so a tape can be played only in one like `free_heap`."""
    get_into = EventQueue.get_into

    def tapped_get_into(queue: EventQueue, event: Any) -> bool:  # noqa: ANN401
        found = get_into(queue, event)
        recorder.write(marks.KEY, event.key_number << 1 | event.pressed if found else -1)
        if found:
            recorder.write(marks.KEY_TIME, event.timestamp)
        return found

    def overflow(queue: EventQueue, overflowed: bool) -> None:
        vars(queue)["overflowed"] = overflowed

    recorder = Recorder.__new__(Recorder)  # the taps need it while it boots
    with ExitStack() as undo:
        _recording.append(recorder)
        undo.callback(_recording.clear)
        for owner, name, kind in (
            (Paced, "busy", marks.BUSY),
            (Paced, "time_to_refresh", marks.TOO_SOON),
            (AnalogIn, "value", marks.ANALOGUE),
            (DigitalInOut, "value", marks.LEVEL),
            (ports.UART, "in_waiting", marks.WAITING),
            (ports.Serial, "in_waiting", marks.WAITING),
            (ports.Serial, "connected", marks.LEVEL),
        ):
            plain = vars(owner)[name]
            undo.enter_context(patch.object(owner, name, plain.getter(_tapped(kind, plain.fget))))
        overflowed = _tapped(marks.OVERFLOWED, lambda queue: vars(queue).get("overflowed", False))
        taps: dict[str, Any] = {"get_into": tapped_get_into, "overflowed": property(overflowed, overflow)}
        undo.enter_context(patch.multiple(EventQueue, create=True, **taps))
        for port in (ports.UART, ports.Serial):
            undo.enter_context(patch.object(port, "read", _tapped_bytes(port.read)))
        Recorder.__init__(recorder, board_id, seed, free_heap)
        undo.callback(recorder.close)
        try:
            script(recorder)
            recorder.wait(1000)
        finally:
            for error in recorder.errors:
                if error.args != (marks.FAULT_TEXT,):
                    raise error
    recorder.tape.numbers.extend((marks.END, 0))
    return recorder.tape
