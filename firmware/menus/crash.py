"""Tells calmly of an unexpected error, notes it for `nine doctor`, and restarts into the last save."""

from __future__ import annotations

from binascii import crc32, hexlify

from firmware.draw.canvas import CENTRE
from firmware.saves.games import set_aside
from firmware.saves.store import ERROR, RESUME
from firmware.screen import OK, Screen
from firmware.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas


class Crash(Screen):
    def __init__(self, app: App, cause: str) -> None:
        super().__init__(app)
        store = app.profile.store
        cause = "".join([letter if " " <= letter <= "~" else "?" for letter in cause[:90]])
        self._code = f"E{crc32(cause.encode()) & 0xFFF:03X}"
        save = store.get(app.playing)
        # A save's first four bytes, its kind and seed, tell one game from another.
        game = b"; in game " + hexlify(save[:4]) if save else b""
        self._outlook = "Your game is saved." if save else "Your saves are safe."
        if save and store.get(ERROR).endswith(game):
            set_aside(app)
            self._outlook = "That game failed twice, so it was set aside."
        elif save:
            store.put(RESUME, bytes((app.playing,)))
        app.playing = 0
        store.put(ERROR, f"Nine {VERSION} {self._code} {cause}".encode() + game)
        app.profile.save()

    def draw(self, c: Canvas) -> None:
        c.header("Nine " + VERSION, "Error " + self._code)
        height = c.size("mascot")[1] + c.by(36, 10, 6)
        c.centred("mascot", 1, 0, c.top, c.width, height)
        text = "Sorry, something went wrong.\n" + self._outlook
        c.paragraph(text, c.margin, c.top + height, c.width - 2 * c.margin, CENTRE)
        c.action(OK, "Restart")

    def act(self, role: str) -> None:
        self.app.profile.write_if_due()
        self.app.device.restart()
