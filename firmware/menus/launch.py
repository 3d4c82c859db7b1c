"""Shows while a game loads. The game then starts with no screen beneath it, so that it has the heap to itself."""

from firmware.core.app import BAD_SAVE
from firmware.core.screen import Canvas, Screen
from firmware.text import words
from firmware.ui.cover import draw_interlude
from firmware.ui.sprites import BUSY


class Loading(Screen):
    def __init__(self, name: str, save: bytes) -> None:
        self._name, self._save = name, save
        if not self.app.animates:
            self.shown(0)

    def draw(self, c: Canvas) -> None:
        draw_interlude(c, BUSY, words.SHUFFLING)

    def shown(self, now: int) -> None:
        from firmware.games.opening import open_game

        if not open_game(self.app, self._name, self._save):
            self.app.home(BAD_SAVE)
