"""Sets up any game: how many play, who they are, and whatever rows the game adds."""

from firmware.core.screen import ALT, BACK, OK
from firmware.games.game import game_named
from firmware.games.ladders import STEP_SCREENS, STEPS, heights
from firmware.menus.levels import level_name, stepped
from firmware.menus.menu import OPENS, START, Menu
from firmware.menus.new_game import begin, begin_lesson
from firmware.menus.newcomer import is_new_to, mark_played
from firmware.saves.profile import BOT, LINK_PERSON, MATCHED, MOVE
from firmware.text import say, say_one, words
from firmware.typedefs import TYPE_CHECKING, Any, Row
from firmware.ui.canvas import ACTIVE, GOOD, PANEL, Canvas
from firmware.ui.rows import draw_row, grid

if TYPE_CHECKING:
    from firmware.menus.ladder import Ladder
    from firmware.menus.seats import Seats
else:
    Ladder = "firmware.menus.ladder.Ladder"
    Seats = "firmware.menus.seats.Seats"

_MOST_SHORT_LABELS = 7  # with more rows, the last two take three presses


class Setup(Menu):
    def __init__(self, name: str) -> None:
        self.game = game_named(name)
        self.title = self.game.title
        self._invites = bool(self.game.lesson) and is_new_to(self.app.profile, self.game)

    def seats(self) -> bytes:
        return self.game.seats(self.app.profile, self.game.players(self.game.kind(self.app.profile)))

    def rows(self) -> list[Row]:
        game, seats = self.game, self.seats()
        people, bots = len([who for who in seats if who < BOT]), {who for who in seats if who >= BOT}
        level = words.MIXED if len(bots) > 1 else level_name(min(bots)) if bots else words.NO_BOTS
        rows: list[Row] = [
            (START, words.START, "", words.NEW_HERE_NOTE if self._invites else words.START_NOTE),
            (game.players_setting, words.PLAYERS, str(len(seats)), words.PLAYER_COUNT_NOTE),
            ("level", words.BOTS, level, words.MATCH_ME_NOTE if MATCHED in bots else words.BOTS_NOTE),
            ("seats", words.SEATS, say_one(words.PEOPLE, people != 1, people), words.SEATS_NOTE),
        ]
        rows += game.setup_rows(self.app)
        if game.lesson:
            rows.append(("lesson", words.LEARN, words.NEW_HERE if self._invites else OPENS, words.LEARN_NOTE))
        if game.name in STEP_SCREENS:
            profile = self.app.profile
            height = heights(profile.store, game.name)[profile.get(LINK_PERSON)]
            rows.append(("ladder", words.LADDER, say(words.CLIMBED, height, STEPS), words.LADDER_NOTE))
        return rows

    def draw_rows(self, c: Canvas, top: int, bottom: int) -> None:
        """Its rows are too long for two columns, except beside labels, so they close up instead."""
        rows = self.rows()
        columns = 1 + (c.label_width > 0 and len(rows) * c.least_row > bottom - top)
        for at, box in enumerate(grid(c, len(rows), columns, top, bottom, c.most_row, True)):
            (value, label, setting, note), (x, y, w, h) = rows[at], box
            c.panel(x, y, w, h, ACTIVE if value == START else GOOD if value == "lesson" and self._invites else PANEL)
            grow = h < c.line + 2 * c.stroke + 1 and not c.label_width  # or the cursor would cover the lettering
            c.offer(value, x, y - grow, w, h + 2 * grow, note)
            is_long = len(rows) > _MOST_SHORT_LABELS <= at + 1
            draw_row(c, box, label, setting, -1, c.label_width * (2 + is_long) // 2)
        c.action(OK, words.CHOOSE)
        if self._invites:
            c.action(ALT, words.LESSON_BUTTON)
        c.action(BACK, self.leaving)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        c.note(words.NEW_HERE_NOTE if self._invites else "")

    def adjust(self, value: object, step: int) -> bool:
        if value != "level":
            return super().adjust(value, step)
        profile, game = self.app.profile, self.game
        bot = stepped(max(BOT, max(self.seats())), step)
        for seat, who in enumerate(game.seats(profile, game.most)):
            if who >= BOT:
                profile.change(game.seat_setting(seat), bot)
        return True

    def choose(self, value: Any) -> None:  # noqa: ANN401
        """Any other row's value is the route to a screen of the game's own."""
        app, game = self.app, self.game
        if value in (START, "lesson"):
            mark_played(app.profile, game)
        if value == START:
            begin(app, game.name, game.kind(app.profile))
        elif value == "seats":
            app.open(Seats, game, len(self.seats()))
        elif value == "ladder":
            app.open(Ladder, game.name)
        elif value == "lesson":
            begin_lesson(app, game)
        else:
            app.open(value)

    def act(self, role: str) -> None:
        if role == ALT:
            return self.choose("lesson")
        self.app.profile.save()
        self.app.back()

    def leave(self) -> None:
        self.app.profile.save(MOVE)
