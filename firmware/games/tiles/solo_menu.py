"""Chooses a way to play Nine Tiles alone."""

from firmware.games.tiles import PRACTICE, PUZZLE, TIME_ATTACK
from firmware.menus.menu import Menu
from firmware.menus.new_game import begin
from firmware.text import words
from firmware.typedefs import Row


class SoloMenu(Menu):
    title = words.PLAY_SOLO

    def rows(self) -> list[Row]:
        return [
            (PRACTICE, words.PRACTICE, words.NO_CLOCK, words.PRACTICE_NOTE),
            (PUZZLE, words.PUZZLES, words.REACH_PAR, words.PUZZLES_NOTE),
            (TIME_ATTACK, words.TIME_ATTACK, words.OF_TEN_CARDS, words.TIME_ATTACK_NOTE),
        ]

    def choose(self, value: int) -> None:
        begin(self.app, "tiles", value)
