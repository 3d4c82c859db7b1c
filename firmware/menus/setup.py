"""What the two games' set-up screens share."""

from __future__ import annotations

from firmware.menus.menu import OPENS, START, SettingsMenu
from firmware.menus.new_game import begin
from firmware.saves.people import LEVEL_NAMES, person_seats
from firmware.saves.profile import BOT, MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.menu import Row


class GameSetup(SettingsMenu):
    # Where this game's player count and seats are in the settings, and its fewest and most players.
    count_at = seats_at = fewest = most = 0

    def kind(self) -> int:
        raise NotImplementedError

    def seats(self) -> bytes:
        settings = self.app.profile.settings
        # Not a bytearray, in which a board cannot look for a number.
        return bytes(settings[self.seats_at : self.seats_at + self.fewest + settings[self.count_at]])

    def rows(self) -> list[Row]:
        seats = self.seats()
        people, levels = len(person_seats(seats)), {who - BOT for who in seats if who >= BOT}
        level = "Mixed" if len(levels) > 1 else LEVEL_NAMES[min(levels)] if levels else "None"
        company = "1 person " if people == 1 else f"{people} people "
        return [
            (START, "Start", "", "Play now"),
            (self.count_at, "Players", str(len(seats)), "People and bots together"),
            ("level", "Bots", level, "How well the bots play"),
            ("seats", "Seats", company + OPENS, "Add friends to the table"),
        ]

    def adjust(self, value: int | str, step: int) -> bool:
        if value != "level":
            return super().adjust(value, step)
        profile = self.app.profile
        level = (max(self.seats()) - BOT + step) % len(LEVEL_NAMES)
        for at in range(self.seats_at, self.seats_at + self.most):
            if profile.settings[at] >= BOT:
                profile.change(at, BOT + level)
        return True

    def choose(self, value: str) -> None:
        if value == START:
            begin(self.app, self.kind())
        elif value == "seats":
            self.app.open("menus.seats.Seats", self)

    def act(self, role: str) -> None:
        self.app.profile.save()
        self.app.back()

    def leave(self) -> None:
        self.app.profile.save(MOVE)
