"""A handheld with no glass and no `hw`. It runs the firmware's own loop, far faster than a fully simulated one."""

import importlib
import io
import random
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import SimpleNamespace as Module
from typing import Any

from tools.boards import BOARDS
from tools.flash_chips import Chip
from tools.loader import Loader
from tools.paths import BOARD_ROOT
from tools.sim.ports import Socket
from tools.sim.runtime import _for_annotations

_START_MS, _RELEASE_MS, _BUFFER = 1500, 20, 256


@cache
def _contents(path: str) -> bytes:
    return Path(path).read_bytes()


def _open(path: str, mode: str = "r") -> io.BytesIO | io.StringIO:
    return io.BytesIO(_contents(path)) if "b" in mode else io.StringIO(_contents(path).decode())


def _nothing(*_: object) -> int:
    return 0


def _own(kind: type) -> Any:  # noqa: ANN401
    """Once it has started, the firmware drops the __init__ of its parts' classes and of up to six forebears."""
    for _ in range(7):
        kind = type(kind.__name__, (kind,), {})
    return kind


class _Keys:
    button, action, time = "", "", 0

    def __init__(self) -> None:
        self.queue: deque[tuple[str, str, int]] = deque()

    def waiting(self) -> bool:
        return bool(self.queue)

    def poll(self) -> bool:
        if not self.queue:
            return False
        self.button, self.action, self.time = self.queue.popleft()
        return True


class _Port:
    def __init__(self, socket: Socket) -> None:
        self.in_waiting, self._socket = socket.received, socket  # which is true whenever there is something in it

    def read(self, most: int) -> bytes:
        data = bytes(self.in_waiting[:most])
        del self.in_waiting[:most]
        return data

    def write(self, line: bytes) -> None:
        if self._socket.on_send:
            self._socket.on_send(line)


class _Glass:
    """The panel and its painter. Only the time that a picture takes is kept."""

    fast, roomy, free_at_start, bitmap, readinto = False, False, 0, None, _nothing

    def new_bitmap(self, width: int, height: int, value_count: int) -> bytearray:
        return bytearray(width * height)

    backlog = ()

    def __init__(self, handheld: "LightHandheld") -> None:
        board, panel = handheld.board, handheld.board.model.panel
        (self.width, self.height), self.eink, self.spare = board.size, board.eink, memoryview(bytearray(3072))
        self._handheld, self._shown_at = handheld, -60_000
        self._busy_ms = min(panel.busy_ms, 2600) * board.eink
        self._least_ms = max(self._busy_ms, panel.interval * 1000)

    def busy(self) -> bool:
        return self._handheld.now < self._shown_at + self._busy_ms

    def ready(self) -> bool:
        return self._handheld.now >= self._shown_at + self._least_ms

    def show(self, items: list[object], afresh: bool) -> bool:
        self._shown_at = self._handheld.now
        return True


class _Device:
    problems, adjustable, has_radio = (), None, False
    has_backlight = has_spare_heap = has_fast_refresh = has_sound = wakes_slowly = dozing = False
    ready_speaker = tone = led = set_brightness = _nothing

    def __init__(self, handheld: "LightHandheld", seed: int) -> None:
        self._handheld, self._started, self.seed, board = handheld, handheld.now, seed, handheld.board
        self.board, self.chip, self.buttons, self.nvm = board.id, board.chip, board.buttons, handheld.nvm
        self.keys, self.panel = _own(_Keys)(), _own(_Glass)(handheld)
        self.cable = "TX and RX" * (handheld.way == "cable")
        self.ports: list[_Port] = []

    def now(self) -> int:
        return self._handheld.now - self._started

    def battery(self) -> None: ...

    def doze(self, may_restart: bool) -> None:
        self.dozing = True

    def link(self, is_on: bool) -> None:
        socket = self._handheld.sockets[self._handheld.way]
        socket.open(_BUFFER * is_on)
        self.ports = [_Port(socket)] * is_on


class LightHandheld:
    """It has as much of a Handheld as a Player and Linked use. An error in the firmware reaches the caller."""

    _together: Callable[[int], None] | None = None

    def __init__(self, board_id: str, seed: int, way: str = "cable") -> None:
        self.board, self.way, self.nvm = BOARDS[board_id], way, Chip(BOARDS[board_id].chip)
        self.sockets = {way: Socket()}
        self.machine = self.clock = self
        self.now = self._due = 0
        self._seeds, self.app = random.Random(seed), None  # type: random.Random, Any
        self._start()

    @property
    def asleep(self) -> bool:
        return self.app is None or self.device.dozing

    def module(self, name: str) -> Any:  # noqa: ANN401
        return self._loader.load(name)

    def _start(self) -> None:
        self.device = device = _own(_Device)(self, self._seeds.getrandbits(30))
        built_in = {"gc": Module(collect=_nothing, mem_free=lambda: 100_000)}
        self._loader = loader = Loader(
            BOARD_ROOT,
            ("engine", "firmware"),
            lambda name: built_in.get(name) or importlib.import_module(name),
            open=_open,
        )
        built_in["sys"] = Module(modules=loader.modules)
        painters = Module(EdgePainter=lambda *_: device.panel, InkPainter=lambda *_: device.panel)
        loader.modules |= _for_annotations(BOARD_ROOT) | {"firmware.ui.edges": painters, "firmware.ui.ink": painters}
        self.app = self.module("firmware.main").start(device)
        self._due = self.now + self.app.step()

    def switch_off(self, ms: int) -> None:
        """Cuts the power with no warning. It comes back after this long."""
        self.device.link(False)
        self.app, self._due = None, self.now + ms + _START_MS

    def run(self, us: int) -> None:
        end, received = self.now + us // 1000, self.sockets[self.way].received
        if self.app is None and self._due <= end:
            self._start()
        keys = self.device.keys.queue
        while self.app and not self.device.dozing and (received or keys or self._due < end):
            self.now = self.now if received or keys else max(self.now, self._due)
            self._due = self.now + max(1, self.app.step())
        self.now = end

    def wait(self, ms: float) -> None:
        (self._together or self.run)(round(ms * 1000))

    def down(self, button: str) -> None:
        if self.device.dozing:
            self.device.dozing = False
        else:
            self.device.keys.queue.append((button, "press", self.device.now()))

    def up(self, button: str) -> None:
        self.device.keys.queue.append((button, "release", self.device.now()))

    def tap(self, button: str, hold_ms: int = 60) -> None:
        self.down(button)
        self.wait(hold_ms)
        self.up(button)
        self.wait(_RELEASE_MS)

    def close(self) -> None: ...
