"""Starts the game that a code names."""

from __future__ import annotations

from firmware.gamecode import LENGTH, decode
from firmware.menus.keyboard import Keyboard
from firmware.menus.new_game import begin
from firmware.saves.games import TIME_ATTACK


class CodeEntry(Keyboard):
    title = "Game code"
    message = "A game's pause menu shows it"
    length = LENGTH

    def submit(self) -> None:
        try:
            kind, seed = decode(self.typed)
        except ValueError as error:
            self.refuse(str(error))
            return
        if kind > TIME_ATTACK:
            self.refuse("That code needs a newer Nine")
        else:
            begin(self.app, kind, seed)
