"""Saves, hides the game, and sleeps until a press."""

from __future__ import annotations

from firmware.menus.interlude import draw_interlude
from firmware.saves.profile import TRICK
from firmware.saves.store import RESUME
from firmware.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas


class Asleep(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._may_restart = app.profile.store.state != "newer" and all([s.survives_restart for s in app.stack.screens])

    def draw(self, c: Canvas) -> None:
        draw_interlude(c, 0, "Press any button to wake Nine")

    def raw_key(self, button: str, action: str) -> bool:
        """A press while this is on its way to the glass calls the sleep off."""
        if action == "press":
            self.app.back()
        return True

    def shown(self, now: int) -> None:
        app, profile = self.app, self.app.profile
        profile.save()
        profile.write_if_due()
        if self._may_restart and app.playing:
            profile.store.put(RESUME, bytes((app.playing,)))
            profile.save(TRICK)
            profile.write_if_due()
        app.device.doze(self._may_restart)
        profile.store.put(RESUME, b"")
        profile.save(TRICK)
        app.power.wake_up()
        app.back()
