"""Comfort settings. A board is offered only those that it can honour."""

from firmware.menus.menu import OPENS, Menu
from firmware.saves.profile import BOT_SPEED, BRIGHTNESS, FAST_INK, MOTION, SOUND
from firmware.saves.store import SET_ASIDE
from firmware.text import say, say_one, words
from firmware.typedefs import TYPE_CHECKING, Row
from firmware.version import VERSION

if TYPE_CHECKING:
    from firmware.menus.button_test import ButtonTest
    from firmware.menus.picture import Picture
else:
    ButtonTest = "firmware.menus.button_test.ButtonTest"
    Picture = "firmware.menus.picture.Picture"


class Settings(Menu):
    title = words.SETTINGS

    def __init__(self) -> None:
        self.aside = say(words.NINE_VERSION, VERSION)

    def rows(self) -> list[Row]:
        device, get = self.app.device, self.app.profile.get
        rows: list[Row] = []
        if device.has_sound:
            rows.append((SOUND, words.SOUND, say_one(words.OFF_ON, get(SOUND)), words.SOUND_NOTE))
        if device.has_backlight:
            rows.append((BRIGHTNESS, words.BRIGHTNESS, say(words.OF_FIVE, get(BRIGHTNESS) + 1), words.BRIGHTNESS_NOTE))
        if self.app.motion:
            rows.append((MOTION, words.MOTION, say_one(words.OFF_ON, get(MOTION)), words.MOTION_NOTE))
        if self.app.animates:
            rows.append((BOT_SPEED, words.BOT_SPEED, say_one(words.SPEEDS, get(BOT_SPEED)), words.BOT_SPEED_NOTE))
        if device.has_fast_refresh:
            rows.append((FAST_INK, words.FAST_REFRESH, say_one(words.OFF_ON, get(FAST_INK)), ""))
        if self.app.profile.store.get(SET_ASIDE) and not self.app.playing:
            rows.append(("retry", words.GAME_SET_ASIDE, words.TRY_IT, words.SET_ASIDE_NOTE))
        if device.adjustable and not self.app.playing:  # a game leaves no heap for it
            rows.append(("picture", words.PICTURE, OPENS, words.PICTURE_NOTE))
        return rows + [("test", words.BUTTON_TEST, OPENS, words.BUTTON_TEST_NOTE)]

    def adjust(self, value: object, step: int) -> bool:
        adjusted = super().adjust(value, step)
        self.app.power.apply_settings()
        return adjusted

    def choose(self, value: str) -> None:
        if value == "test":
            return self.app.visit(ButtonTest)
        if value == "picture" and self.app.device.adjustable:
            return self.app.visit(Picture, self.app.device.adjustable)
        from firmware.menus.new_game import retry

        self.message = retry(self.app)

    def leave(self) -> None:
        self.app.profile.save()
