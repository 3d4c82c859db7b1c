"""Asks which to go on with, when a game has more than one thing saved."""

from firmware.games.game import game_named
from firmware.menus.menu import Menu
from firmware.menus.new_game import Loading
from firmware.text import say_one, words
from firmware.typedefs import Row


class Continuing(Menu):
    title = words.CONTINUE

    def __init__(self, name: str, last: int) -> None:
        self._game = game_named(name)
        self.aside, self.focus = self._game.title, last

    def rows(self) -> list[Row]:
        tags = [(number, tag) for number, tag in enumerate(self._game.tags()) if self.app.profile.store.get(tag)]
        return [(tag, say_one(words.SAVED_KINDS, number), "", words.CONTINUE_NOTE) for number, tag in tags]

    def choose(self, value: int) -> None:
        self.app.switch(Loading, self._game.name, self.app.profile.store.get(value))
