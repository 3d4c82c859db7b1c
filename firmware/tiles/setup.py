"""Set-up for Nine Tiles, with its house rules and solo games."""

from __future__ import annotations

from firmware.menus.launch import launch
from firmware.menus.menu import ON_OFF, OPENS, Menu, SettingsMenu
from firmware.menus.new_game import begin, races_by_moves
from firmware.menus.setup import GameSetup
from firmware.saves.games import FIRST_RACE, PRACTICE, PUZZLE, TIME_ATTACK
from firmware.saves.profile import PUNISH, RACE_BY, TILES_PLAYERS, TILES_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.menu import Row


class Setup(GameSetup):
    title = "Nine Tiles"
    count_at, seats_at, fewest, most = TILES_PLAYERS, TILES_SEATS, 2, 8

    def kind(self) -> int:
        return FIRST_RACE + self.app.profile.settings[TILES_PLAYERS]

    def rows(self) -> list[Row]:
        return super().rows() + [
            ("tiles.setup.HouseRules", "House rules", OPENS, "Time or moves; punishment"),
            ("tiles.setup.SoloMenu", "Play solo", OPENS, "Practice, puzzles, time attack"),
            ("lesson", "Learn to play", OPENS, "A three-minute lesson"),
        ]

    def choose(self, value: str) -> None:
        if value == "lesson":
            launch(self.app, "tiles.lesson.Lesson")
        elif "." in value:
            self.app.open(value)
        else:
            super().choose(value)


class HouseRules(SettingsMenu):
    title = "House rules"

    def rows(self) -> list[Row]:
        by_moves = races_by_moves(self.app)
        return [
            ("by", "Race by", "Moves" if by_moves else "Time", "Fewest over par wins" if by_moves else "Fastest wins"),
            (PUNISH, "Punishment", ON_OFF[self.app.profile.settings[PUNISH]], "Two wrong claims put you out"),
        ]

    def adjust(self, value: int | str, step: int) -> bool:
        if value == "by":
            self.app.profile.change(RACE_BY, 1 if races_by_moves(self.app) else 2)
            return True
        return super().adjust(value, step)


class SoloMenu(Menu):
    title = "Play solo"

    def rows(self) -> list[Row]:
        return [
            (PRACTICE, "Practice", "no clock", "As many cards as you like"),
            (PUZZLE, "Puzzles", "reach par", "Use the fewest moves"),
            (TIME_ATTACK, "Time attack", "ten cards", "Beat your best time"),
        ]

    def choose(self, value: int) -> None:
        begin(self.app, value)
