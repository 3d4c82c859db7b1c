"""Starts a game with no screen beneath it, so that the game has the heap to itself."""

from __future__ import annotations

from firmware.menus.interlude import draw_interlude
from firmware.saves.store import LIVES, TILES
from firmware.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

TITLES = {LIVES: "9 Lives", TILES: "Nine Tiles"}
_FIRST_SCREENS = {LIVES: "lives.table.Table", TILES: "tiles.host.Host"}


def launch(app: App, path: str, *arguments: object) -> None:
    app.switch("menus.launch.Loading", path, arguments)


def play(app: App, game: int, save: bytes) -> None:
    """Opens a game from its save. A new game is a save with no moves."""
    app.profile.store.put(game, save)
    app.playing = game
    launch(app, _FIRST_SCREENS[game])


class Loading(Screen):
    def __init__(self, app: App, path: str, arguments: tuple[object, ...]) -> None:
        super().__init__(app)
        self._path, self._arguments = path, arguments
        if not app.pace(1):
            self.shown(0)

    def draw(self, c: Canvas) -> None:
        draw_interlude(c, 2, "Shuffling...")

    def shown(self, now: int) -> None:
        self.app.switch(self._path, *self._arguments)
