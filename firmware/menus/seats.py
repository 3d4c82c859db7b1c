"""Who sits where: a person or a bot in each seat, and whatever else the game lets a seat have."""

from firmware.games.game import Game
from firmware.menus.levels import level_name, stepped
from firmware.menus.menu import OPENS, Menu
from firmware.menus.players import FaceMenu, Person
from firmware.saves.people import load_people, name_of, seated
from firmware.saves.profile import BOT, LEVEL_OF, MATCHED
from firmware.text import say, say_one, words
from firmware.typedefs import Row


def _bot_name(who: int, is_short: bool) -> str:
    return (
        say_one(words.MATCHED_BOT, is_short)
        if who == MATCHED
        else say_one(words.LEVEL_BOT, is_short, LEVEL_OF[who - BOT])
    )


class Seat(Menu):
    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat, self.title = game, seat, say(words.SEAT, seat + 1)

    def _who(self) -> int:
        return self._game.seats(self.app.profile, self._seat + 1)[-1]

    def rows(self) -> list[Row]:
        app, who, handicap = self.app, self._who(), self._game.handicap(self.app, self._seat)
        rows: list[Row] = [("kind", words.PLAYED_BY, say_one(words.PERSON_OR_BOT, who >= BOT), words.PLAYED_BY_NOTE)]
        if who >= BOT:
            rows.append(
                ("who", words.LEVEL, level_name(who), words.MATCH_ME_NOTE if who == MATCHED else words.LEVEL_NOTE)
            )
        else:
            rows.append(("who", words.WHO, name_of(load_people(app.profile.store), who), words.WHO_NOTE))
            rows.append(("edit", words.NAME_AND_CAT, OPENS, ""))
        if handicap:
            rows.append(("handicap", words.HANDICAP, handicap[2], words.HANDICAP_NOTE))
        return rows + self._game.seat_rows(app, self._seat) * (who < BOT)

    def adjust(self, value: object, step: int) -> bool:
        if isinstance(value, tuple):
            return super().adjust(value, step)
        who, handicap = self._who(), self._game.handicap(self.app, self._seat)
        if value == "handicap" and handicap:
            return super().adjust(handicap[0], step)
        if value == "kind":
            who = BOT + 1 if who < BOT else self._next_person(-1, 1)
        elif value == "who":
            who = self._next_person(who, step) if who < BOT else stepped(who, step)
        self.app.profile.change(self._game.seat_setting(self._seat), who)
        return value != "edit"

    def _next_person(self, person: int, step: int) -> int:
        """Nobody can have two seats, so this passes over those who have one, even at a larger table."""
        others = list(self._game.seats(self.app.profile, self._game.most))
        del others[self._seat]
        person = (person + step) % BOT
        while person in others:
            person = (person + step) % BOT
        return person

    def choose(self, value: str) -> None:
        self.app.open(Person, self._who())


class Seats(FaceMenu):
    title = words.SEATS

    def __init__(self, game: Game, count: int) -> None:
        self._game, self._count = game, count

    def rows(self) -> list[Row]:
        seats = self._game.seats(self.app.profile, self._count)
        self.players = seated(self.app.profile.store, seats)
        rows: list[Row] = []
        for seat, who in enumerate(seats):
            name = self.players[seat][0] if who < BOT else _bot_name(who, len(seats) == BOT)
            handicap = self._game.handicap(self.app, seat)
            rows.append((seat, name, handicap[1] if handicap else "", say(words.CHANGE_SEAT, seat + 1)))
        return rows

    def choose(self, value: int) -> None:
        self.app.open(Seat, self._game, value)
