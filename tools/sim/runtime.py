"""One run of CircuitPython's interpreter, from a start or reload to its end: its modules, files and console."""

import builtins
import importlib
import io
import os
import runpy
import struct
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace as Module
from typing import IO, Any, NoReturn
from weakref import WeakSet

from ..boards import Board
from ..build.art import LEAN_ROOM
from ..loader import Loader
from ..paths import BOARD_ROOT
from . import keypad, pin_modules
from .displays import Displays
from .machine import Machine, Pin, PowerOff
from .ports import Serial
from .radio import radio_modules

# The host's own will do for these.
STANDARD_MODULES = "__future__ array binascii builtins collections errno io math zlib".split()
SMALL_HEAP = 112_000  # bytes. In this the most is unloaded, and nothing moves
LARGE_HEAP = 160_000  # a Pico's, in which the firmware spends all that it can on speed and motion


class Reload(BaseException):
    """supervisor.reload() was called."""


@cache
def _for_annotations(root: Path) -> dict[str, Module]:
    """The build drops every import of these two, so they alone may use what only the host has."""
    paths = {f"firmware.{name}": root / "firmware" / f"{name}.py" for name in ("device", "typedefs")}
    return {name: Module(**runpy.run_path(str(path))) for name, path in paths.items()}


def _entries(folder: bytes) -> list[tuple[bytes, int, int, int]]:
    return [(entry.name, 0, 0, entry.stat().st_size) for entry in os.scandir(folder)]


def _is_full_art(path: str) -> bool:
    return Path(path).parent.name == "art" and os.path.getsize(path) > LEAN_ROOM


def _pack_into(layout: str | bytes, buffer: Any, offset: int, *values: Any) -> None:  # noqa: ANN401
    """A board's takes any buffer for a string, and reads each only once it has written the one before."""
    if type(values[0]) is not memoryview:
        return struct.pack_into(layout, buffer, offset, *values)
    for digits, value in zip(
        (layout.decode() if isinstance(layout, bytes) else layout).split("s")[:-1], values, strict=True
    ):
        size = int(digits)
        struct.pack_into(f"{size}s", buffer, offset, bytes(value.cast("B")[:size]))
        offset += size


class Runtime:
    def __init__(
        self,
        board: Board,
        machine: Machine,
        displays: Displays,
        nvm: object,
        settings: bytes | None,
        entropy: int,
        console: IO[str],
        free_heap: int,
    ) -> None:
        self._is_lean = board.is_lean
        self._machine, self._settings, self._console = machine, settings, console
        self._files: WeakSet[IO[Any]] = WeakSet()
        self._at_exit: list[Callable[[], object]] = []
        self.errors: list[BaseException] = []
        self.loader = Loader(BOARD_ROOT, ("engine", "firmware", "hw"), self._module, open=self._open, print=self._print)
        self.loader.modules |= _for_annotations(BOARD_ROOT)
        clock = machine.clock
        modules = pin_modules.pin_modules(machine) | displays.modules()
        modules["microcontroller"].nvm = nvm
        modules["microcontroller"].cpu = Module(frequency=125_000_000)
        modules |= {
            "board": self._board_module(board, displays),
            "keypad": Module(Keys=keypad.Keys, ShiftRegisterKeys=keypad.ShiftRegisterKeys, Event=keypad.Event),
            "analogio": Module(AnalogIn=pin_modules.AnalogIn),
            "audiocore": Module(RawSample=pin_modules.RawSample),
            "audioio": Module(AudioOut=pin_modules.AudioOut),
            "audiobusio": Module(I2SOut=pin_modules.I2SOut),
            "memorymap": Module(AddressRange=lambda start, length: bytearray(length)),  # a bus has no speed here
            "rp2pio": Module(StateMachine=pin_modules.StateMachine),
            "neopixel_write": Module(neopixel_write=pin_modules.neopixel_write),
            "alarm": Module(pin=Module(PinAlarm=self._pin_alarm), exit_and_deep_sleep_until_alarms=self._deep_sleep),
            "supervisor": Module(
                ticks_ms=lambda: machine.ticks_ms(clock.read()), reload=self._reload, runtime=_Supervisor(machine)
            ),
            "usb_cdc": Module(console=Serial(machine.sockets["usb"])),
            "atexit": Module(register=lambda *call: self._at_exit.append(partial(*call))),
            "traceback": Module(print_exception=self.report),
            "os": Module(urandom=lambda size: entropy.to_bytes(size, "little"), listdir=os.listdir),
            "storage": Module(getmount=lambda _: Module(ilistdir=_entries)),
            "gc": Module(collect=lambda: None, mem_free=lambda: free_heap),
            "struct": Module(**vars(struct) | {"pack_into": _pack_into}),
            "sys": Module(modules=self.loader.modules, platform=board.processor),
            "micropython": Module(const=lambda value: value),
        }
        if board.has_radio:
            modules |= radio_modules(machine.wifi)
        has = {
            "alarm": board.processor != "RP2350",
            "audiobusio": "bit_clock" in machine.parts,
            "audioio": board.processor == "SAMD51",
            "epaperdisplay": board.eink or bool(board.pico),
            "memorymap": board.chip == "rp2",
            "rp2pio": board.chip == "rp2",
        }
        self.modules = {name: module for name, module in modules.items() if has.get(name, True)}

    def report(self, error: BaseException) -> None:
        self.errors.append(error)
        traceback.print_exception(error, file=self._console)

    def finish(self) -> None:
        """An orderly end. A power cut has only close()."""
        while self._at_exit:
            self._at_exit.pop()()
        self.close()

    def close(self) -> None:
        for file in list(self._files):
            file.close()

    def _board_module(self, board: Board, displays: Displays) -> Module:
        machine = self._machine
        module = Module(board_id=board.circuitpython_id, **machine.pins)
        if not board.pico:
            module.DISPLAY = displays.current
        if speeds := board.model.panel.speeds_ms:
            module.display = Module(SET_UPDATE_SPEED=lambda at: setattr(machine.controller, "stock_ms", speeds[at & 3]))
        if machine.latch:
            machine.latch.claimed = False
            module.ENABLE_DIO = pin_modules.DigitalInOut(machine.latch)
            module.ENABLE_DIO.switch_to_output(True)
        return module

    def _module(self, name: str) -> object:
        if name in self.modules:
            self._machine.wifi.enabled |= name == "wifi"  # importing it starts the radio
            return self.modules[name]
        if name in STANDARD_MODULES:
            return importlib.import_module(name)
        raise ImportError(f"no module named '{name}'")

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        if mode.strip("rbt"):
            raise OSError(30, "Read-only filesystem")
        if path == "/settings.toml" and self._settings is not None:
            return io.BytesIO(self._settings)
        if not path.startswith(BOARD_ROOT.as_posix()) or (self._is_lean and _is_full_art(path)):
            raise OSError(2, "No such file/directory", path)
        file = builtins.open(path, mode) if "b" in mode else builtins.open(path, encoding="utf-8", newline="")
        self._files.add(file)
        return file

    def _print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        print(*values, sep=sep, end=end, file=self._console)

    def _reload(self) -> NoReturn:
        raise Reload

    def _pin_alarm(self, pin: Pin, value: bool, pull: bool = False) -> str | None:
        """The button that would set it off."""
        pin.claim()
        return self._machine.key_on.get(pin) if pull and value == self._machine.model.pressed else None

    def _deep_sleep(self, *buttons: str | None) -> NoReturn:
        self.finish()
        raise PowerOff({button for button in buttons if button})


class _Supervisor:
    autoreload = True

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @property
    def usb_connected(self) -> bool:
        return self._machine.usb
