"""A screen that can be paused. The pause menu itself is loaded only while it is open."""

from __future__ import annotations

from firmware.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.menu import Row


class GameScreen(Screen):
    survives_restart = False
    rules = ""  # the file in firmware/text
    code: tuple[int, int] | None = None  # the game's kind and seed

    def pause(self) -> None:
        self.app.open("menus.pause.Pause", self)

    def quit(self) -> None:
        self.app.home()

    def pause_rows(self) -> list[Row]:
        return []

    def from_pause(self, value: str) -> str:
        """Acts on one of its own rows. Returns why not, if it will not."""
        return ""
