"""A game's ladder: where everyone is on it, who is climbing, and the way to a step."""

from firmware.core.app import Session
from firmware.core.screen import BACK, DOUBLE_TAP_MS, OK
from firmware.core.sound import FANFARE, REFUSED
from firmware.core.stack import fetch
from firmware.games.game import game_named
from firmware.games.ladders import FIRST_HIDDEN, FIRST_TIMED, FLIGHT, STEP_SCREENS, STEPS, heights, read_step
from firmware.layouts.ladder import draw_ladders, split
from firmware.menus.menu import OPENS, START, Menu
from firmware.saves.people import load_people, name_of, seated
from firmware.saves.profile import BOT, LINK_PERSON, MOVE
from firmware.text import say, say_one, words
from firmware.typedefs import TYPE_CHECKING, Any, Row, Text
from firmware.ui.canvas import ACTIVE, PANEL, Canvas
from firmware.ui.cover import draw_interlude
from firmware.ui.rows import draw_row
from firmware.ui.sprites import BUSY

if TYPE_CHECKING:
    from firmware.menus.ladder_steps import Briefing, Steps
else:
    Briefing = "firmware.menus.ladder_steps.Briefing"
    Steps = "firmware.menus.ladder_steps.Steps"

_HOPS, _HOP_MS = 6, 160


class Ladder(Menu):
    def __init__(self, name: str, news: Text = "") -> None:
        """The news is of the step that has just been climbed."""
        app, self._game, self._news = self.app, game_named(name), news
        self._heights, self._people = heights(app.profile.store, name), load_people(app.profile.store)
        self._hops = _HOPS * (app.animates and bool(news))
        if news:
            self.guard, self.wake = DOUBLE_TAP_MS, app.time
            app.sound.play(FANFARE)

    def _person(self) -> int:
        return self.app.profile.get(LINK_PERSON)

    def _goal(self) -> Text:
        """The nearest person to catch, or else the next landing."""
        own = self._heights[self._person()]
        ahead = [(height, person) for person, height in enumerate(self._heights) if height > own]
        if own == STEPS:
            return words.AT_THE_TOP
        if not (own or ahead):
            return say(words.AT_THE_FOOT, STEPS)
        if ahead:
            gap = min(ahead)[0] - own
            return say_one(words.STEPS_BEHIND, gap > 1, gap, name_of(self._people, min(ahead)[1]))
        return say(words.TO_NEXT_LANDING, FLIGHT - own % FLIGHT, own - own % FLIGHT + FLIGHT)

    def rows(self) -> list[Row]:
        person = self._person()
        step = min(self._heights[person] + 1, STEPS)
        return [
            (START, say(words.PLAY_STEP, step), "", self._news or self._goal()),
            (LINK_PERSON, words.CLIMBER, name_of(self._people, person), words.CLIMBER_NOTE),
            ("steps", words.ALL_STEPS, OPENS, words.ALL_STEPS_NOTE),
        ]

    def draw(self, c: Canvas) -> None:
        if self.stage is not None:
            return draw_interlude(c, BUSY, say(words.STEP_NUMBER, self.stage + 1))
        rows, own, all_heights = self.rows(), self._person(), self._heights
        c.header(say(words.LADDER_OF, say(self._game.title)))
        shown = [person for person in range(BOT) if all_heights[person] or person == own]
        picture, (x, y, w, h) = split(c, len(shown), len(rows))
        climbers = [(self._people[person][1], all_heights[person]) for person in shown]
        summit = min(STEPS, max(all_heights) // FLIGHT * FLIGHT + FLIGHT)
        draw_ladders(c, picture, climbers, shown.index(own), summit, self._hops % 2 * c.edge)
        pitch = min(h // len(rows), c.most_row)
        y += (h - pitch * len(rows)) // 2
        for value, label, setting, note in rows:
            c.panel(x, y, w, pitch - c.gap, ACTIVE if value == START else PANEL)
            c.offer(value, x, y, w, pitch - c.gap, self.message or note)
            draw_row(c, (x, y, w, pitch - c.gap), label, setting)
            y += pitch
        c.note(self.message or rows[0][3])
        c.action(OK, words.CHOOSE)
        c.action(BACK, words.BACK)

    def tick(self, now: int) -> None:
        if self._hops:
            self._hops, self.wake = self._hops - 1, now + _HOP_MS
            self.app.redraw()

    def adjust(self, value: Any, step: int) -> bool:  # noqa: ANN401
        if value == LINK_PERSON:
            self._news = self.message = ""
        return super().adjust(value, step)

    def choose(self, value: str) -> None:
        height = self._heights[self._person()]
        if value == START:
            self._brief(min(height, STEPS - 1))
        else:
            self.app.open(Steps, height, self._brief)

    def _brief(self, step: int) -> None:
        """A step that brings new rules has a page about them first."""
        app, name = self.app, self._game.name
        briefings = {0: words.LIVES_BRIEFING}
        if name == "tiles":
            last = words.CLOCK_BRIEFING if app.animates else words.MEMORY_BRIEFING
            briefings = {0: words.PAR_BRIEFING, FIRST_HIDDEN: words.HIDDEN_BRIEFING, FIRST_TIMED: last}
        if not read_step(name, step):
            self.message = words.STEP_DAMAGED
            app.sound.play(REFUSED)
        elif step in briefings:
            app.open(Briefing, briefings[step], lambda: self._load(step))
        else:
            self._load(step)

    def _load(self, step: int) -> None:
        """Where it takes no refresh, a picture shows while the code loads."""
        self.stage, self._hops = step, 0
        if not self.app.animates:
            self.shown(0)

    def shown(self, now: int) -> None:
        app, game = self.app, self._game
        if self.stage is None:
            return
        session = Session(game.kinds[0], self.stage, 0, bytes((self._person(), BOT, BOT, BOT)))
        session.game, session.rules, session.players = game.name, game.rules, seated(app.profile.store, session.seats)
        app.canvas.places = fetch(game.layout)(app.canvas)
        app.switch(STEP_SCREENS[game.name], session)  # type: ignore[arg-type]

    def leave(self) -> None:
        self.app.profile.save(MOVE)
