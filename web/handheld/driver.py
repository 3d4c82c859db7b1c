"""What src/machine.ts calls. The page does the waiting, and says what time it is."""

import json

from firmware.core.screen import MENU
from firmware.main import start
from firmware.saves.store import RESUME
from firmware.typedefs import Any
from firmware.ui.canvas import DATA, FROM_X, HEIGHT, TOP, VALUE, WIDTH, X, Y, spelt
from firmware.ui.touch import Touch, ungrouped

from . import backups
from .device import Device


class Driver:
    def __init__(self, facts: str, host: Any, saved: str, seed: int) -> None:  # noqa: ANN401
        self._host, self.device = host, Device(json.loads(facts), host, saved, seed)
        self.app = start(self.device)  # type: ignore[arg-type]
        self.touch = Touch(self.app)
        self._lights: object = None
        self._described: object = None

    def turn(self, now: int) -> int:
        """Returns the milliseconds until the next turn."""
        device, panel = self.device, self.device.panel
        device.time = now
        wait = 60_000 if device.dozing else self.app.turn()
        if panel.has_changed:
            panel.has_changed = False
            self._host.show(*panel.glass())
        lights = device.brightness, device.is_lit, self.app.painter.busy()
        if lights != self._lights:
            self._lights = lights
            self._host.light(*lights)
        if device.wants_restart:
            self._host.restart()
        return max(0, min(wait, device.keys.repeat_at - now)) if device.keys.repeat_at else wait

    def _wakes(self, now: int, is_press: bool) -> bool:
        was_dozing, self.device.time = self.device.dozing, now
        self.device.dozing = was_dozing and not is_press
        return was_dozing

    def key(self, now: int, button: str, is_down: bool) -> None:
        if not (self._wakes(now, is_down) and is_down):
            self.device.keys.change(button, is_down)

    def finger(self, now: int, what: str, number: int, x: int, y: int) -> str:
        """Returns the button that a press is on the name of, which the page then holds down."""
        if self._wakes(now, what == "press"):
            return ""
        button = self.touch.button_at(x, y) if what == "press" else ""
        if what == "cancel":
            self.touch.cancel(number)
        elif not button:
            getattr(self.touch, what)(number, x, y)
        return button

    def pause(self, now: int) -> None:
        """Stops any clock, and saves."""
        app = self.app
        self.turn(now)
        if app.screen.timed and MENU in [action[0] for action in app.canvas.actions]:
            app.time = now
            app.screen.act(MENU)
            self.turn(now)
        app.profile.save()
        app.profile.write_if_due()

    def hand_over(self, now: int) -> None:
        """Makes the next start go straight back into the game, as after a deep sleep."""
        self.app.profile.store.put(RESUME, bytes((self.app.playing,)) if self.app.playing else b"")
        self.pause(now)

    def code(self) -> str:
        """Of the game that is open or just over, with its result if that makes a challenge."""
        for screen in reversed(self.app.stack.screens):
            session = getattr(screen, "session", None) or getattr(screen, "_session", None)
            if session:
                return str(session.code)
        return ""

    def open_code(self, text: str) -> str:
        """From the home screen. Returns why not, if it cannot."""
        self._wakes(self.device.time, True)
        self.app.home()
        self.turn(self.device.time)
        from firmware.menus.codes import open_code  # only now, as going home unloads it

        return spelt(open_code(self.app, text)).split("|")[0]

    def to_backup(self) -> str:
        return backups.to_backup(self.app.profile.store)

    def from_backup(self, text: str) -> str:
        return backups.from_backup(text)

    def tip(self) -> str:
        """The line of the page's header that suits the screen. Only bids are choices that start at the same place."""
        offers = self.app.canvas.offers
        if hasattr(self.app.screen, "lifted"):
            return "tiles"
        return "bids" if len({(offer[X], offer[Y]) for offer in offers}) < len(offers) else "about"

    def describe(self) -> str:
        """For a screen reader: all the words of a new screen, or those of the choice that the cursor has moved to."""
        app, before = self.app, self._described
        self._described = now = app.asking, app.screen.focus
        if now == before:
            return ""
        picture = ungrouped(app.controls.picture())
        items = [item for item in picture if not isinstance(item, int) and isinstance(item[DATA], str)]
        chosen = [
            item[DATA]
            for offer in app.canvas.offers
            for item in items
            if app.has_cursor and offer[VALUE] == app.screen.focus
            if 0 <= item[FROM_X] - offer[X] < offer[WIDTH] and 0 <= item[TOP] - offer[Y] < offer[HEIGHT]
        ]
        is_new = not isinstance(before, tuple) or before[0] != app.asking
        return ". ".join([item[DATA] for item in items if is_new] + chosen)
