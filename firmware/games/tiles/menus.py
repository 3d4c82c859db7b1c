"""The house rules of Nine Tiles."""

from firmware.core.app import App
from firmware.menus.menu import Menu
from firmware.text import say_one, words
from firmware.typedefs import Row

PUNISH = (7, 2, 1)
RACE_BY = (8, 3, 0)  # the panel's default, time or moves
HANDICAPS_AT = 21


def races_by_moves(app: App) -> bool:
    """Until it is set, a race is by time only where things can move."""
    return (not app.animates, False, True)[app.profile.get(RACE_BY)]


class HouseRules(Menu):
    title = words.HOUSE_RULES

    def rows(self) -> list[Row]:
        by_moves, punish = races_by_moves(self.app), self.app.profile.get(PUNISH)
        return [
            ("by", words.RACE_BY, say_one(words.TIME_OR_MOVES, by_moves), say_one(words.RACE_BY_NOTES, by_moves)),
            (PUNISH, words.PUNISHMENT, say_one(words.OFF_ON, punish), say_one(words.PUNISHMENT_NOTES, punish)),
        ]

    def adjust(self, value: object, step: int) -> bool:
        if value == "by":
            self.app.profile.change(RACE_BY, 1 if races_by_moves(self.app) else 2)
            return True
        return super().adjust(value, step)
