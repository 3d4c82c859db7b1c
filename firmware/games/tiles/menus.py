"""The house rules of Nine Tiles, and a seat's options for a child."""

from firmware.core.app import HELPED, App
from firmware.games.tiles import BY_MOVES, FINISHES, SEES_BACKS
from firmware.menus.menu import Menu
from firmware.saves.profile import BOT
from firmware.text import say_one, words
from firmware.typedefs import Row

PUNISH = (7, 2, 1)
RACE_BY = (8, 3, 0)  # the panel's default, time or moves
HANDICAPS_AT, BACKS_AT, FINISH_AT = 21, 30, 38  # a byte for each seat


def races_by_moves(app: App) -> bool:
    """Until it is set, a race is by time only where things can move."""
    return (not app.animates, False, True)[app.profile.get(RACE_BY)]


def child_rows(app: App, seat: int) -> list[Row]:
    backs, finish = (BACKS_AT + seat, 2, 0), (FINISH_AT + seat, 2, 0)
    return [
        (backs, words.SHOW_BACKS, say_one(words.OFF_ON, app.profile.get(backs)), words.SHOW_BACKS_NOTE),
        (finish, words.MAY_FINISH, say_one(words.OFF_ON, app.profile.get(finish)), words.MAY_FINISH_NOTE),
    ]


def with_child_options(app: App, seats: bytes, flags: int, handicaps: bytes) -> tuple[int, bytes]:
    """As with handicaps, evening out a family is no help, but an edge over a bot is."""
    body = bytearray(handicaps)
    for seat, who in enumerate(seats):
        if who < BOT:
            body[seat] |= SEES_BACKS * app.profile.get((BACKS_AT + seat, 2, 0))
            body[seat] |= FINISHES * app.profile.get((FINISH_AT + seat, 2, 0))
        if body[seat] & SEES_BACKS and max(seats) >= BOT and not flags & BY_MOVES:
            flags |= HELPED
    return flags, bytes(body)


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
