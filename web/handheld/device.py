"""The device that the firmware is handed. Its clock, keys, speaker and nvm are the page's."""

import sys

from firmware.saves.journal import SIZE
from firmware.typedefs import Any, Callable

from .panel import ColourPanel, InkPanel

CHIP = "rp2"  # which is saved to after every move
_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 350, 90  # as in hw/keys.py


class Keys:
    button, action, time = "", "", 0

    def __init__(self, now: Callable[[], int], repeats: bool) -> None:
        self._now, self._repeats, self._repeating, self.repeat_at = now, repeats, "", 0
        self._queue: list[tuple[str, str, int]] = []
        self._held: set[str] = set()

    def change(self, button: str, is_down: bool) -> None:
        if is_down == (button in self._held):  # its press woke the handheld, and went no further
            return
        self._held ^= {button}
        self._queue.append((button, "press" if is_down else "release", self._now()))
        if is_down or button == self._repeating:
            self._repeating = button if is_down and self._repeats and button in ("up", "down", "left", "right") else ""
            self.repeat_at = self._now() + _REPEAT_AFTER_MS if self._repeating else 0

    def waiting(self) -> bool:
        return bool(self._queue) or 0 < self.repeat_at <= self._now()

    def poll(self) -> bool:
        if self._queue:
            self.button, self.action, self.time = self._queue.pop(0)
        elif self.waiting():
            self.button, self.action, self.time = self._repeating, "repeat", self._now()
            self.repeat_at = self.time + _REPEAT_EVERY_MS
        else:
            return False
        return True


class Nvm:
    """The page keeps it in hexadecimal. Any other text is left for the firmware to find fault with."""

    def __init__(self, text: str, keep: Callable[[str], object]) -> None:
        try:
            image = bytes.fromhex(text)
        except ValueError:
            image = text.encode()
        self._image, self._keep = bytearray((image + b"\xff" * SIZE)[:SIZE]), keep

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, where: slice) -> bytearray:
        return self._image[where]

    def __setitem__(self, where: slice, data: bytes | memoryview) -> None:
        self._image[where] = data
        self._keep(self._image.hex())


class _NoPort:
    in_waiting = 0

    def read(self, most: int) -> None: ...
    def write(self, line: bytes) -> None: ...


class Device:
    chip, cable, adjustable = CHIP, "", None
    has_spare_heap, has_radio, wakes_slowly = True, False, False

    def __init__(self, facts: dict[str, Any], host: Any, saved: str, seed: int) -> None:  # noqa: ANN401
        """`facts` are a board's, from tools/dev/web/boards.py. `host` is the Host of src/machine.ts."""
        self.board, self.seed, self._host = facts["id"], seed, host
        self.buttons = tuple([button["name"] for button in facts["buttons"]])
        self.has_sound, self.has_backlight = facts["sound"], facts["backlight"]
        self.has_fast_refresh = facts["fastRefresh"]
        self.time, self.brightness, self._hertz = 0, 100, 0
        self.dozing = self.is_lit = self.wants_restart = False
        self.problems: list[str] = []
        self.ports: list[_NoPort] = []
        self.nvm, self.keys = Nvm(saved, host.save), Keys(self.now, not facts["eink"])
        self.panel = InkPanel(facts, self.now) if facts["eink"] else ColourPanel(facts)

    def now(self) -> int:
        return self.time

    def link(self, is_on: bool) -> None:
        self.ports = [_NoPort()] * is_on
        if is_on:
            self._host.linking()

    def doze(self, may_restart: bool) -> None:
        self.dozing = True

    def ready_speaker(self) -> int:
        return 0

    def tone(self, hertz: int) -> None:
        if hertz != self._hertz:
            self._hertz = hertz
            self._host.tone(hertz)

    def led(self, lit: bool) -> None:
        self.is_lit = lit

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent if self.has_backlight else 100

    def battery(self) -> None: ...

    def restart(self) -> None:
        self.wants_restart = True

    def report(self, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
