"""The mouse on one handheld's glass, as a finger for the firmware's touch scheme."""

from typing import Any

from .handheld import Handheld

_FINGER = 0


class Mouse:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._app: object = None
        self._touch: Any = None
        self.fit()

    def fit(self) -> None:
        """Gives the firmware its touch scheme, which it loses whenever it restarts."""
        app = self._handheld.app
        if app is self._app:
            return
        self._app = self._touch = None
        if app and getattr(app, "visits", 0):  # it has finished starting
            modules = self._handheld.module("sys").modules
            self._app, self._touch = app, self._handheld.module("firmware.ui.touch").Touch(app)
            del modules["firmware.ui.touch"]  # or it would be emptied with the screen that is open
            keys, touch = app.device.keys, self._touch
            key_is_waiting = keys.waiting
            keys.waiting = lambda: touch.is_waiting() or key_is_waiting()  # which ends a nap

    def press(self, x: int, y: int) -> str:
        """Returns the button to hold down instead, if any."""
        self.fit()
        if self._handheld.asleep or not self._touch:
            return "a"
        button: str = self._touch.button_at(x, y)
        if not button:
            self._touch.press(_FINGER, x, y)
        return button

    def slide(self, x: int, y: int) -> None:
        if self._touch:
            self._touch.slide(_FINGER, x, y)

    def release(self, x: int, y: int) -> None:
        if self._touch:
            self._touch.release(_FINGER, x, y)

    def cancel(self) -> None:
        if self._touch:
            self._touch.cancel(_FINGER)
