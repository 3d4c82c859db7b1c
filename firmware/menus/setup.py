"""Sets up any game: how many play, who they are, and whatever rows the game adds."""

from firmware.games.game import game_named
from firmware.menus.menu import OPENS, START, Menu
from firmware.menus.new_game import begin, begin_lesson
from firmware.saves.profile import BOT, LEVELS, MOVE
from firmware.text import say_one, words
from firmware.typedefs import TYPE_CHECKING, Any, Row

if TYPE_CHECKING:
    from firmware.menus.seats import Seats
else:
    Seats = "firmware.menus.seats.Seats"


class Setup(Menu):
    def __init__(self, name: str) -> None:
        self.game = game_named(name)
        self.title = self.game.title

    def seats(self) -> bytes:
        return self.game.seats(self.app.profile, self.game.players(self.game.kind(self.app.profile)))

    def rows(self) -> list[Row]:
        game, seats = self.game, self.seats()
        people, levels = len([who for who in seats if who < BOT]), {who - BOT for who in seats if who >= BOT}
        level = words.MIXED if len(levels) > 1 else say_one(words.LEVEL_NAMES, min(levels)) if levels else words.NO_BOTS
        rows: list[Row] = [
            (START, words.START, "", words.START_NOTE),
            (game.players_setting, words.PLAYERS, str(len(seats)), words.PLAYER_COUNT_NOTE),
            ("level", words.BOTS, level, words.BOTS_NOTE),
            ("seats", words.SEATS, say_one(words.PEOPLE, people != 1, people), words.SEATS_NOTE),
        ]
        rows += game.setup_rows(self.app)
        return rows + [("lesson", words.LEARN, OPENS, words.LEARN_NOTE)] if game.lesson else rows

    def adjust(self, value: object, step: int) -> bool:
        if value != "level":
            return super().adjust(value, step)
        profile, game = self.app.profile, self.game
        level = (max(self.seats()) - BOT + step) % LEVELS
        for seat, who in enumerate(game.seats(profile, game.most)):
            if who >= BOT:
                profile.change(game.seat_setting(seat), BOT + level)
        return True

    def choose(self, value: Any) -> None:  # noqa: ANN401
        """Any other row's value is the route to a screen of the game's own."""
        app, game = self.app, self.game
        if value == START:
            begin(app, game.name, game.kind(app.profile))
        elif value == "seats":
            app.open(Seats, game, len(self.seats()))
        elif value == "lesson":
            begin_lesson(app, game)
        else:
            app.open(value)

    def act(self, role: str) -> None:
        self.app.profile.save()
        self.app.back()

    def leave(self) -> None:
        self.app.profile.save(MOVE)
