"""A simulated handheld, worked by its buttons on a virtual clock."""

import io
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, ClassVar

from greenlet import greenlet
from PIL import Image

from ..boards import ANY_PANEL, BOARDS, Board, bare, boards_for
from ..flash_chips import Chip
from .clock import Clock
from .controllers import Tft
from .displays import Displays
from .machine import Machine, PowerOff
from .runtime import SMALL_HEAP, Reload, Runtime

_SWITCH_ON_MS = 1000  # CircuitPython's wait for a second reset
_START_MS = 200
_RELEASE_MS = 20
_SETTLING_MS = 50
_QUIET_MS = 600
_PATIENCE_MS = 120_000
_MOST_ALIVE = 16


class Console(io.StringIO):
    """What the board printed. It goes to the host's console too."""

    def write(self, text: str) -> int:
        sys.stdout.write(text)
        return super().write(text)


def _fitted(board_id: str, circuitpython_id: str | None, settings: bytes | None) -> Board:
    if board_id not in BOARDS:
        raise ValueError(f"there is no board {board_id!r}: choose from {', '.join(BOARDS)}")
    found = [
        board for board in boards_for(circuitpython_id or BOARDS[board_id].circuitpython_id) if board.id == board_id
    ]
    if not found:
        raise ValueError(f"{board_id} is not built on {circuitpython_id}")
    return bare.described(found[0], settings) if board_id == ANY_PANEL and settings is not None else found[0]


class Handheld:
    """The board is switched on and started when it is made, and after that runs only while a method waits.

    `program` is "app" to step the firmware's loop, so that its exceptions reach the caller; "code.py" for the real
    entry point, whose tracebacks go to `errors`; None for a bare `device`; or a function of the device.
    `nvm` is a Chip or an image, `settings` is the whole of settings.toml, and `wiring` moves a bare Pico's wires.
    The board "pico" is built as its settings say, and a preset as its maker does. `glass` fits a colour panel that
    needs those arguments of `panel.adjust`, and `circuitpython_id` picks another kind of Pico.
    `free_heap` is the bytes that the firmware is told it has, which it spends on speed and motion. Nothing is counted.
    """

    _alive: ClassVar[list["Handheld"]] = []
    _together: Callable[[int], None] | None = None  # lets time pass for all that are linked to it

    def __init__(
        self,
        board_id: str,
        seed: int = 0,
        nvm: Chip | bytes | bytearray | None = None,
        settings: str | bytes | None = None,
        fast: bool = True,
        program: str | Callable[[Any], object] | None = "app",
        wiring: dict[str, str] | None = None,
        glass: dict[str, Any] | None = None,
        circuitpython_id: str | None = None,
        free_heap: int = SMALL_HEAP,
    ) -> None:
        self._free_heap = free_heap
        self._settings = settings.encode() if isinstance(settings, str) else settings
        self.board = bare.rewired(_fitted(board_id, circuitpython_id, self._settings), wiring or {})
        if isinstance(program, str) and program not in ("app", "code.py"):
            raise ValueError(f"program must be 'app' or 'code.py', not {program!r}")
        # A paused greenlet is never collected, so the oldest are closed for tests that do not close their own.
        while len(self._alive) >= _MOST_ALIVE:
            self._alive[0].close()
        self.nvm = nvm if isinstance(nvm, Chip) else Chip(self.board.chip, nvm)
        self.clock = Clock()
        self.machine = Machine(self.board, self.clock)
        if glass:
            if not isinstance(self.machine.controller, Tft):
                raise ValueError("only a colour panel's glass can be changed")
            self.machine.controller.refit(**glass)
        self.app: Any = None
        self.device: Any = None
        self.boots = 0
        self.errors: list[BaseException] = []
        if settings is None and self.board.pico:
            self._settings = f'NINE_BOARD = "{board_id}"\n'.encode()
        self._seed, self._program, self._console = seed, program, Console()
        self._displays = Displays(self.machine, fast)
        self.runtime: Runtime | None = None
        self._off = False
        self.power_cycle()

    # Buttons and time

    def down(self, button: str) -> None:
        self.machine.press(self._checked(button), True)

    def up(self, button: str) -> None:
        self.machine.press(self._checked(button), False)

    def tap(self, button: str, hold_ms: int = 60) -> None:
        """Presses and releases, and returns once the firmware has had the chance to see both."""
        boots = self.boots
        self.down(button)
        self.wait(hold_ms)
        self.up(button)
        self.wait(_RELEASE_MS)
        while self.machine.refreshing:
            self.wait(_RELEASE_MS)
        if self.boots != boots:
            self._finish_starting()

    def wait(self, ms: float) -> None:
        if self not in self._alive:
            raise RuntimeError("this handheld has been closed")
        (self._together or self.clock.run)(round(ms * 1000))

    def settle(self) -> None:
        """Waits until an e-ink panel has been free to refresh for a while, and has not. On colour, does nothing."""
        machine, start, quiet_since = self.machine, self.now, self.now
        while self.board.eink and self.now - quiet_since < _QUIET_MS:
            if self.now - start > _PATIENCE_MS:
                raise AssertionError("the panel is still refreshing after two minutes")
            self.wait(50)
            if machine.controller.busy or machine.refreshing or (self.display and self.display.time_to_refresh):
                quiet_since = self.now

    def flood(self, button: str, taps: int = 40) -> None:
        """Taps a button while the program is stalled. More than 32 taps overflow the queue."""
        for pressed in (True, False) * taps:
            self.machine.press(self._checked(button), pressed)
            self.clock.sleep(15_000)

    def power_cycle(self) -> None:
        """Cuts the power with no warning, and starts again. Only nvm and an e-ink picture last."""
        self.close()
        self._alive.append(self)
        self.clock.allowed_us = self.clock.us
        self._switch_on()
        if self._program is None:
            self._start_device()
            self.wait(_START_MS)
        else:
            self.clock.program = greenlet(self._live)
            self.wait(1)
            self._finish_starting()

    def close(self) -> None:
        if self.clock.program:
            self.clock.program.throw()
        self.clock.program = None
        if self.runtime:
            self.runtime.close()
        if self in self._alive:
            self._alive.remove(self)

    # What can be seen and heard

    def picture(self) -> Image.Image:
        """The glass, upright, whatever the backlight is doing."""
        return Image.fromarray(self.machine.controller.glass())

    @property
    def now(self) -> int:
        """Milliseconds since it was made. `device.now()` starts again at each boot."""
        return self.clock.allowed_us // 1000

    @property
    def refreshes(self) -> int:
        return self.machine.controller.refreshes

    @property
    def tones(self) -> list[int]:
        """Each tone that has sounded, in hertz."""
        return self.machine.tones

    @property
    def led(self) -> bool:
        return self.machine.led

    @property
    def brightness(self) -> int | None:
        return self.machine.brightness

    @property
    def asleep(self) -> bool:
        return self._off or bool(self.device and self.device.dozing)

    @property
    def battery(self) -> float | None:
        """In percent. None is no battery."""
        return self.machine.battery

    @battery.setter
    def battery(self, percent: float | None) -> None:
        self.machine.battery = percent

    @property
    def console(self) -> str:
        return self._console.getvalue()

    @property
    def display(self) -> Any:  # noqa: ANN401
        return self._displays.current

    def module(self, name: str) -> Any:  # noqa: ANN401
        """The board's own copy of a module, imported if need be. Each boot has new ones."""
        assert self.runtime
        return self.runtime.loader.load(name)

    # The board's side

    def _checked(self, button: str) -> str:
        if button not in self.board.buttons:
            raise ValueError(f"the {self.board.name} has no button {button!r}: it has {', '.join(self.board.buttons)}")
        return button

    def _finish_starting(self) -> None:
        while self.device is None and self.clock.program:
            self.wait(10)
        self.wait(_START_MS)

    def _switch_on(self) -> None:
        machine = self.machine
        self._off = False
        self.app = self.device = None
        self._displays.forget()
        machine.release_pins(keep=())
        machine.controller.reset()
        machine.powered_at = self.clock.us - _SWITCH_ON_MS * 1000
        if not self.board.pico:
            machine.controller.is_timed = False
            self._displays.start_built_in()
            machine.controller.is_timed = True

    def _start_runtime(self) -> Runtime:
        seed = random.Random(f"{self._seed} {self.boots}").getrandbits(32) if self.boots else self._seed
        self.boots += 1
        runtime = Runtime(
            self.board, self.machine, self._displays, self.nvm, self._settings, seed, self._console, self._free_heap
        )
        runtime.errors = self.errors
        self.runtime = runtime
        return runtime

    def _start_device(self) -> None:
        self._watch(self._start_runtime().loader.load("hw").open_device())

    def _watch(self, device: Any) -> Any:  # noqa: ANN401
        self.device = device
        return device

    def _live(self) -> None:
        """The board's whole life, through reloads and deep sleeps."""
        while True:
            try:
                self._run_program()
                return
            except Reload:
                self._end_run(orderly=True)
            except PowerOff as off:
                self._end_run(orderly=False)
                self._off = True
                while not off.buttons & self.machine.held:
                    self.clock.sleep(10_000)
                self._switch_on()

    def _end_run(self, orderly: bool) -> None:
        assert self.runtime
        self.app = self.device = None
        self.runtime.finish() if orderly else self.runtime.close()
        self.machine.release_pins(keep=self._displays.outlive_run())

    def _run_program(self) -> None:
        if self._program == "code.py":
            self._run_code_py()
            return
        self._start_device()
        if callable(self._program):
            self._program(self.device)
            return
        self._skip_idle_naps(self.device)
        self.app = app = self.module("firmware.main").start(self.device)
        while True:
            self.device.nap(app.step())

    def _skip_idle_naps(self, device: Any) -> None:  # noqa: ANN401
        """A nap keeps looking for keys. While none is down or settling, that would only cost the host time."""
        nap, clock = device.nap, self.clock

        def quick_nap(ms: int) -> None:
            idle_us = min(ms * 1000, clock.allowed_us - clock.us)
            if (
                device.dozing
                or self.machine.held
                or clock.us - self.machine.touched_at < _SETTLING_MS * 1000
                or idle_us <= 0
            ):
                nap(min(ms, _SETTLING_MS))
            elif self._together:  # time comes in short slices, of which most need no turn of the loop
                nap(0)
                end, touched = clock.us + ms * 1000, self.machine.touched_at
                while clock.us < end and touched == self.machine.touched_at:
                    if any(port.in_waiting for port in device.ports):
                        break
                    clock.sleep(min(end, clock.allowed_us) - clock.us)
            else:
                nap(0)
                clock.sleep(idle_us)

        device.nap = quick_nap

    def _run_code_py(self) -> None:
        runtime = self._start_runtime()
        try:
            with suppress(ImportError):  # code.py must meet a missing file for itself
                self._watch_start()
            runtime.loader.run("firmware.code", ModuleType("__main__"))
        except Exception as error:
            runtime.report(error)
        self._end_run(orderly=True)

    def _watch_start(self) -> None:
        hw = self.module("hw")
        open_device = hw.open_device
        hw.open_device = lambda: self._watch(open_device())
        app_class = self.module("firmware.core.loop").Loop
        start_app = app_class.__init__

        def watched_start(app: object, *arguments: object) -> None:
            self.app = app
            start_app(app, *arguments)

        app_class.__init__ = watched_start
