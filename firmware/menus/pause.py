"""The pause menu of any game. It covers the whole screen, so it hides hands and theme cards."""

from __future__ import annotations

from firmware.gamecode import encode
from firmware.menus.menu import OPENS, START, Menu
from firmware.sound import REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.game_screen import GameScreen
    from firmware.menus.menu import Row


class Pause(Menu):
    title = "Paused"
    leaving = "Resume"

    def __init__(self, app: App, game: GameScreen) -> None:
        super().__init__(app)
        self._game = game
        if game.code:
            self.aside = "Code " + encode(*game.code)
        app.profile.save()

    def rows(self) -> list[Row]:
        rows: list[Row] = [(START, "Resume", "", "")]
        return (
            rows
            + self._game.pause_rows()
            + [
                ("rules", "Rules", OPENS, ""),
                ("settings", "Settings", OPENS, ""),
                ("quit", "Save and quit" if self.app.playing else "Quit", "", ""),
            ]
        )

    def choose(self, value: str) -> None:
        app = self.app
        self.message = ""
        if value == START:
            app.back()
        elif value == "rules":
            app.visit("menus.reader.Reader", self._game.rules)
        elif value == "settings":
            app.visit("menus.settings.Settings")
        elif value == "quit":
            self._game.quit()
        else:
            self.message = self._game.from_pause(value)
            if self.message:
                app.sound.play(REFUSED)
