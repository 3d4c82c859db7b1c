"""Starts a game with no screen beneath it, so that the game has the heap to itself."""

from __future__ import annotations

from firmware.draw.canvas import CENTRE
from firmware.saves.store import LIVES, SET_ASIDE, TILES
from firmware.screen import CannotOpen, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from firmware.app import App
    from firmware.draw.canvas import Canvas

    T = TypeVar("T")

TITLES = {LIVES: "9 Lives", TILES: "Nine Tiles"}
_FIRST_SCREENS = {LIVES: "lives.table.Table", TILES: "tiles.lobby.Lobby"}


def launch(app: App, path: str, *arguments: object) -> None:
    app.switch("menus.launch.Loading", path, arguments)


def play(app: App, game: int, save: bytes) -> None:
    """Opens a game from its save. A new game is a save with no moves."""
    app.profile.store.put(game, save)
    app.playing = game
    launch(app, _FIRST_SCREENS[game])


def set_aside(app: App) -> None:
    """Takes the open game's save out of use. A backup still holds it, for a bug report."""
    store = app.profile.store
    store.put(SET_ASIDE, store.get(app.playing))
    store.put(app.playing, b"")
    app.profile.save()


def read_save(app: App, game: int, read: Callable[[bytes], T]) -> T:
    try:
        return read(app.profile.store.get(game))
    except ValueError:
        set_aside(app)
        app.notice = "That save could not be opened"
        raise CannotOpen from None


def draw_interlude(c: Canvas, mascot: int, text: str) -> None:
    height = c.size("mascot")[1]
    top = (c.height - height) // 2 - c.line
    c.centred("mascot", mascot, 0, top, c.width, height)
    c.text(text, c.width // 2, top + height + c.line, CENTRE)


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
