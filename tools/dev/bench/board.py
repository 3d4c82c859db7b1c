"""The emulated Pico, with enough of the simulated Handheld's methods for a Player to work it."""

import io
import re
import symtable
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from PIL import Image

from tools.boards import BOARDS, Panel
from tools.build import write_folder
from tools.build.contents import built_sentences, program
from tools.build.flat_modules import flattened
from tools.build.merge import redirected
from tools.build.short_names import renamed
from tools.dev.emulator.runner import outside_file
from tools.sim import Handheld

from .driver import Driver
from .heap import Heap

COLOUR, INK = "pico-st7789", "pico-ssd1680"
PICOSYSTEM = "picosystem"
# A pin tells when code.py starts, because what it prints so early is lost.
_MARK = (
    b"import digitalio,microcontroller;"
    b"mark=digitalio.DigitalInOut(microcontroller.pin.GPIO%d);mark.switch_to_output(True)\n"
)
_RELEASE_MS = 20
_REST_MS = 5000
_START_MS = 20_000

Tap = tuple[float, str, float]  # how long from now, the button, and for how long


def as_built(code: bytes) -> bytes:
    """A code.py that reaches inside the firmware, in the build's names."""
    built = program()
    code = flattened({"code.py": redirected(code, built.bundled_in)}, built.flat_names)["code.py"]
    _refuse_clashes(symtable.symtable(code.decode(), "code.py", "exec"), built.short_names)
    return renamed(code, built.short_names)


def _refuse_clashes(scope: symtable.SymbolTable, short_names: dict[str, str]) -> None:
    """The build keeps apart only the names that meet in the firmware."""
    long_names: dict[str, str] = {}
    for name in sorted(scope.get_identifiers()):
        if (other := long_names.setdefault(short_names.get(name, name), name)) != name:
            raise ValueError(f"The build gives {other} and {name} the same short name, so rename one of them.")
    for inner in scope.get_children():
        _refuse_clashes(inner, short_names)


def _number(pin: str) -> int:
    return int(pin.removeprefix("GPIO"))


def _marker_pin(board_id: str) -> int:
    model = BOARDS[board_id].model
    return next(pin for pin in (22, 28, 27) if f"GPIO{pin}" not in [*model.keys.values(), *model.wires.values()])


def marked(files: dict[str, bytes], board_id: str) -> dict[str, bytes]:
    """With a code.py that first raises a spare pin, `mark`. Board.marks has the time of each rise."""
    return files | {"code.py": _MARK % _marker_pin(board_id) + files["code.py"]}


class Crashed(AssertionError):
    """The board printed a traceback."""


@dataclass(frozen=True)
class Change:
    """A watched attribute was given a new value."""

    watch: int
    ms: float
    last_pixel_ms: float
    values: list[int]  # as words, for Heap.value
    pixels: int = 0  # sent since the board was switched on


class Board:
    """Switched on when it is made. `files` are the drive's, and `fast=False` leaves every instruction to rp2040js."""

    def __init__(
        self,
        files: dict[str, bytes],
        board_id: str = COLOUR,
        nvm: bytes = b"",
        fast: bool = True,
        glass: Panel | None = None,
        driver: Driver | None = None,
    ) -> None:
        self._driver, self._owns_driver = driver or Driver(), not driver
        self._number = len(self._driver.listeners)
        self._driver.listeners.append(self._hear)
        self.board = BOARDS[board_id]
        model = self.board.model
        self.now = self.last_pixel_ms = self.bus_hertz = 0.0
        self.refreshes, self.console = 0, ""
        self.overruns = 0  # bytes that found the UART's FIFO full
        self.marks: list[float] = []
        self.changes: list[Change] = []
        self.expects_crash = False
        self._pins = {button: _number(pin) for button, pin in model.keys.items()}
        self._app: int | None = None
        self._heap: Heap | None = None
        self._heap_at = -1.0
        with tempfile.TemporaryDirectory() as folder:
            write_folder(files, Path(folder))
            options = {
                "uf2": outside_file("PICOSYSTEM_UF2" if board_id == PICOSYSTEM else "PICO_UF2"),
                "bootrom": outside_file("PICO_BOOTROM"),
                "folder": folder,
                "pulledUp": list(self._pins.values()),
                "glass": asdict(glass or model.panel),
                "pins": {line: _number(model.wires[line]) for line in ("clock", "dc", "busy") if line in model.wires},
                "turns": int(self.board.eink),
                "marker": _marker_pin(board_id),
                "nvm": nvm.hex(),
                "fast": fast,
            }
            self._order("add", **options)
        self._flash = self._order("flash")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._owns_driver:
            self._driver.close()

    def start(self) -> Self:
        """Runs until the firmware's first picture is out."""
        while not self.last_pixel_ms or self._app is None:
            if self.now > _START_MS:
                raise Crashed(f"The firmware did not start.\n{self.console}")
            self.wait(200)
            if self.last_pixel_ms:
                self._heap = None  # a built-in panel shows the console before there is a heap to read
                self._app = self.heap.find("Loop", "canvas")
        return self

    def run(self, ms: float, taps: Sequence[Tap] = (), rest_ms: float = 0) -> None:
        """Presses at the stated times, whatever the board is doing."""
        edges = [(at + up * held, self._pins[button], not up) for at, button, held in taps for up in (0, 1)]
        self._order("run", ms=ms, edges=edges, rest=rest_ms)
        self.require_health()

    def require_health(self) -> None:
        if not self.expects_crash and re.search("Traceback|safe mode", self.console):
            self.expects_crash = True
            self.run(2000)
            raise Crashed(self.console)

    def wait(self, ms: float) -> None:
        """Goes on until the loop naps, so that its state is whole."""
        self.run(ms, (), _REST_MS)

    def tap(self, button: str, hold_ms: int = 60) -> None:
        self.run(hold_ms + _RELEASE_MS, [(0, button, hold_ms)], _REST_MS)

    def down(self, button: str, is_down: bool = True) -> None:
        self._order("run", ms=_RELEASE_MS, edges=[(0, self._pins[button], is_down)], rest=0)

    def up(self, button: str) -> None:
        self.down(button, False)

    def type(self, text: str) -> None:
        """On the console."""
        self._order("type", text=text)

    @property
    def version(self) -> str:
        found = re.search(rb"CircuitPython \d[\w.-]*", self._flash)
        return found[0].decode() if found else "CircuitPython"

    @property
    def heap(self) -> Heap:
        if self._heap is None:
            self._heap = Heap(self._flash, self._order("ram"), self.module, program())
        elif self._heap_at != self.now:
            self._heap.refresh(self._order("ram"))
        self._heap_at = self.now
        return self._heap

    @property
    def app(self) -> Any:  # noqa: ANN401
        """A copy of the board's App as it is now. Changing it does nothing to the board."""
        assert self._app
        app = self.module("firmware.core.screen").Screen.app = self.heap.value(self._app)
        return app

    def watch(self, *watches: Sequence[str]) -> None:
        """Each is some attributes of the App, such as "device.keys.time". A change of the first is noted."""
        assert self._app
        addresses = [[self.heap.slot(self._app, *path.split(".")) for path in watch] for watch in watches]
        self._order("watch", addresses=addresses)

    def module(self, name: str) -> Any:  # noqa: ANN401
        return self._twin.module(name)

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self._order("picture"))).convert("RGB")

    def nvm(self) -> bytes:
        return self._order("nvm")

    @cached_property
    def _twin(self) -> Handheld:
        """A simulated board that runs nothing, and lends its modules. It numbers the sentences as the build does."""
        twin, sentences = Handheld(self.board.id, program=None), built_sentences()
        vars(twin.module("firmware.text.words")).update(sentences.words)
        twin.module("firmware.text")._files[:] = [io.BytesIO(sentences.text)]
        return twin

    def _order(self, order: str, **details: object) -> bytes:
        return self._driver.order(order, self._number, **details)

    def _hear(self, news: dict[str, Any]) -> None:
        self.now, self.last_pixel_ms = news["ms"], news["lastPixelMs"]
        self.refreshes, self.overruns = news["refreshes"], news["overruns"]
        self.bus_hertz = news["busHertz"]
        self.console += news["console"].replace("\r", "")
        self.marks += news["marks"]
        self.changes += [Change(*change) for change in news["changes"]]
