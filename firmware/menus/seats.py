"""Who sits where: a person or a bot in each seat, and in Nine Tiles a handicap."""

from __future__ import annotations

from firmware.menus.menu import OPENS, Menu
from firmware.menus.new_game import races_by_moves
from firmware.saves.people import LEVEL_NAMES, load_people, name_of, seated
from firmware.saves.profile import BOT, HANDICAPS, TILES_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.menus.menu import Row
    from firmware.menus.setup import GameSetup


def _handicap(app: App, seat: int) -> int:
    """In seconds or in moves, whichever decides the race."""
    steps = app.profile.settings[HANDICAPS + seat]
    return min(steps, 5) if races_by_moves(app) else 10 * steps


class Seats(Menu):
    title = "Seats"

    def __init__(self, app: App, setup: GameSetup) -> None:
        super().__init__(app)
        self._setup = setup

    def rows(self) -> list[Row]:
        seats = self._setup.seats()
        self._players = seated(self.app.profile.store, seats)
        rows = []
        for seat, who in enumerate(seats):
            name = self._players[seat][0] if who < BOT else LEVEL_NAMES[who - BOT] + " bot" * (len(seats) < 8)
            handicap = self._setup.seats_at == TILES_SEATS and _handicap(self.app, seat)
            rows.append((seat, name, f"+{handicap}" if handicap else "", f"Change seat {seat + 1}"))
        return rows

    def cat(self, value: int) -> int | None:
        return self._players[value][1] if self.app.eink or len(self._players) <= 6 else None

    def choose(self, value: int) -> None:
        self.app.open("menus.seats.Seat", self._setup, value)


class Seat(Menu):
    def __init__(self, app: App, setup: GameSetup, seat: int) -> None:
        super().__init__(app)
        self._setup, self._seat, self._at = setup, seat, setup.seats_at + seat
        self.title = f"Seat {seat + 1}"

    def rows(self) -> list[Row]:
        app = self.app
        who = app.profile.settings[self._at]
        rows: list[Row] = [("kind", "Played by", "A bot" if who >= BOT else "A person", "People pass the handheld on")]
        if who >= BOT:
            rows.append(("who", "Level", LEVEL_NAMES[who - BOT], "How well this bot plays"))
        else:
            rows.append(("who", "Who", name_of(load_people(app.profile.store), who), "One of your eight players"))
            rows.append(("edit", "Name and cat", OPENS, ""))
        if self._setup.seats_at == TILES_SEATS:
            handicap = _handicap(app, self._seat)
            unit = " s" if not races_by_moves(app) else " move" if handicap == 1 else " moves"
            rows.append(
                ("handicap", "Handicap", f"+{handicap}{unit}" if handicap else "Off", "Gives the others a head start")
            )
        return rows

    def adjust(self, value: str, step: int) -> bool:
        profile = self.app.profile
        who = profile.settings[self._at]
        if value == "handicap":
            count = 6 if races_by_moves(self.app) else 7
            at = HANDICAPS + self._seat
            profile.change(at, (min(profile.settings[at], count - 1) + step) % count)
        elif value == "kind":
            profile.change(self._at, BOT + 1 if who < BOT else self._next_person(-1, 1))
        elif value == "who":
            profile.change(self._at, self._next_person(who, step) if who < BOT else BOT + (who - BOT + step) % 3)
        return value != "edit"

    def _next_person(self, person: int, step: int) -> int:
        """Nobody can have two seats, so this passes over those who have one, even at a larger table."""
        setup = self._setup
        others = list(self.app.profile.settings[setup.seats_at : setup.seats_at + setup.most])
        del others[self._seat]
        person = (person + step) % BOT
        while person in others:
            person = (person + step) % BOT
        return person

    def choose(self, value: str) -> None:
        self.app.open("menus.players.Person", self.app.profile.settings[self._at])
