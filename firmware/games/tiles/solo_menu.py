"""Chooses a way to play Nine Tiles alone."""

from firmware.games.tiles import PRACTICE, PUZZLE, TIME_ATTACK
from firmware.menus.menu import Menu
from firmware.menus.new_game import begin
from firmware.saves.people import load_people, name_of
from firmware.saves.profile import LINK_PERSON, MOVE
from firmware.text import words
from firmware.typedefs import Row


class SoloMenu(Menu):
    title = words.PLAY_SOLO

    def rows(self) -> list[Row]:
        name = name_of(load_people(self.app.profile.store), self.app.profile.get(LINK_PERSON))
        return [
            (PRACTICE, words.PRACTICE, words.NO_CLOCK, words.PRACTICE_NOTE),
            (PUZZLE, words.PUZZLES, words.REACH_PAR, words.PUZZLES_NOTE),
            (TIME_ATTACK, words.TIME_ATTACK, words.OF_TEN_CARDS, words.TIME_ATTACK_NOTE),
            (LINK_PERSON, words.WHO, name, words.WHO_NOTE),
        ]

    def choose(self, value: int) -> None:
        begin(self.app, "tiles", value)

    def leave(self) -> None:
        self.app.profile.save(MOVE)
