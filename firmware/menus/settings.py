"""Comfort settings. A board is offered only those that it can honour."""

from __future__ import annotations

from firmware.menus.menu import ON_OFF, OPENS, SettingsMenu
from firmware.saves.profile import BOT_SPEED, BRIGHTNESS, FAST_INK, SOUND
from firmware.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.menu import Row


class Settings(SettingsMenu):
    title = "Settings"
    aside = "Nine " + VERSION

    def rows(self) -> list[Row]:
        device, settings = self.app.device, self.app.profile.settings
        rows: list[Row] = []
        if device.has_sound:
            rows.append((SOUND, "Sound", ON_OFF[settings[SOUND]], "Clicks and short tunes"))
        if device.has_backlight:
            rows.append((BRIGHTNESS, "Brightness", f"{settings[BRIGHTNESS] + 1} of 5", "Lower saves the battery"))
        if not self.app.eink:
            speed = ("Slow", "Medium", "Fast")[settings[BOT_SPEED]]
            rows.append((BOT_SPEED, "Bot speed", speed, "How fast bots play 9 Lives"))
        elif device.panel.has_fast_mode:
            rows.append((FAST_INK, "Fast refresh", ON_OFF[settings[FAST_INK]], ""))
        rows.append(("test", "Test buttons and screen", OPENS, "Shows the panel's edges too"))
        return rows

    def adjust(self, value: int | str, step: int) -> bool:
        adjusted = super().adjust(value, step)
        self.app.power.apply_settings()
        return adjusted

    def choose(self, value: str) -> None:
        self.app.open("menus.button_test.ButtonTest")

    def leave(self) -> None:
        self.app.profile.save()
