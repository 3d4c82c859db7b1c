"""Starts a game with only the home screen beneath it, so that the game has the heap to itself."""

from __future__ import annotations

from firmware.draw.canvas import CENTRE
from firmware.saves.store import LIVES, SET_ASIDE, TILES
from firmware.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

TITLES = {LIVES: "9 Lives", TILES: "Nine Tiles"}
_FIRST_SCREENS = {LIVES: "lives.table.Table", TILES: "tiles.lobby.Lobby"}


def launch(app: App, path: str, *arguments: object) -> None:
    app.home()
    app.open("menus.launch.Loading", path, arguments)


def play(app: App, game: int, save: bytes) -> None:
    """Opens a game from its save. A new game is a save with no moves."""
    app.profile.store.put(game, save)
    app.playing = game
    launch(app, _FIRST_SCREENS[game])


def set_aside(app: App) -> None:
    """Takes the open game's save out of use, but keeps it for a bug report."""
    store = app.profile.store
    store.put(SET_ASIDE, bytes((app.playing,)) + store.get(app.playing))
    store.put(app.playing, b"")
    app.profile.save()


class Loading(Screen):
    def __init__(self, app: App, path: str, arguments: tuple[object, ...]) -> None:
        super().__init__(app)
        self._path, self._arguments = path, arguments
        if not app.pace(1):
            self.shown(0)

    def draw(self, c: Canvas) -> None:
        c.centred("mascot", 2, 0, 0, c.width, c.bottom - c.line)
        c.text("Shuffling...", c.width // 2, c.bottom * 2 // 3, CENTRE)

    def shown(self, now: int) -> None:
        self.app.back()
        self.app.open(self._path, *self._arguments)
