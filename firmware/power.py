"""Dims and sleeps when nobody is playing, and watches the battery."""

from __future__ import annotations

from firmware.saves.profile import BRIGHTNESS, FAST_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

DIM_AFTER = 45_000
SLEEP_AFTER = 240_000
_BATTERY_EVERY = 20_000
# Two levels, so that a reading which wobbles does not save again and again.
_LOW_PERCENT, _RECOVERED_PERCENT = 10, 20


class Power:
    def __init__(self, app: App) -> None:
        self._app = app
        self.last_press = self._battery_due = app.device.now()
        self._dimmed = self._sleeping = False
        self.apply_settings()

    def apply_settings(self) -> None:
        device, settings = self._app.device, self._app.profile.settings
        percent = (8, 20, 40, 70, 100)[settings[BRIGHTNESS]]
        device.set_brightness(percent // 4 if self._dimmed else percent)
        if device.panel.eink:
            device.panel.fast = bool(settings[FAST_INK])

    def wake_up(self) -> None:
        self.last_press = self._app.device.now()
        self._sleeping = False
        if self._dimmed:
            self._dimmed = False
            self.apply_settings()

    def tick(self, now: int) -> None:
        app = self._app
        if now >= self._battery_due:
            self._battery_due = now + _BATTERY_EVERY
            self._read_battery()
        idle = now - self.last_press
        if idle < DIM_AFTER or app.screen.timed:
            return
        if not self._dimmed:
            self._dimmed = True
            self.apply_settings()
        if idle >= SLEEP_AFTER and not self._sleeping and app.settled():
            self._sleeping = True
            app.open("menus.asleep.Asleep")

    def _read_battery(self) -> None:
        app = self._app
        percent, was_low = app.device.battery(), app.canvas.low_battery
        low = percent is not None and percent <= (_RECOVERED_PERCENT if was_low else _LOW_PERCENT)
        if low != was_low:
            app.canvas.low_battery = low
            app.redraw()
            if low:
                app.profile.save()
