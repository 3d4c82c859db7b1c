"""One person on a ladder, from step to step. It is all that the two games' step screens share."""

from firmware.core.app import HELPED, App, Session
from firmware.core.screen import BACK, OK, Canvas
from firmware.core.sound import HAPPY, SAD
from firmware.games.ladders import FLIGHT, STEPS, heights, read_step, set_height
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Text

if TYPE_CHECKING:
    from firmware.menus.ladder import Ladder
    from firmware.menus.setup import Setup
else:
    Ladder = "firmware.menus.ladder.Ladder"
    Setup = "firmware.menus.setup.Setup"


class Climb:
    is_passed = False  # the last try counted, so the next step is open
    _news: Text = ""  # worth going back to the ladder for

    def __init__(self, app: App, session: Session) -> None:
        """The session's seed is the first step, from 0, and the climber is in its first seat."""
        self._app, self._session, self.step = app, session, session.seed
        self.digits = read_step(session.game, self.step)

    def begin(self) -> None:
        self._session.flags, self.is_passed = 0, False

    def finish(self, is_solved: bool) -> None:
        """A step counts if it was solved with no help. Only the first time is there anything to save."""
        session, profile, height = self._session, self._app.profile, self.step + 1
        self._app.sound.play(HAPPY if is_solved else SAD)
        before, person = heights(profile.store, session.game), session.seats[0]
        self.is_passed = is_solved and (not session.flags & HELPED or before[person] >= height)
        if not self.is_passed or before[person] >= height:
            return
        set_height(profile.store, session.game, person, height)
        profile.save()
        passed = [other for other, theirs in enumerate(before) if other != person and theirs == self.step > 0]
        if height == STEPS:
            self._news = words.AT_THE_TOP
        elif passed:
            from firmware.saves.people import load_people, name_of

            self._news = say(words.YOU_PASSED, name_of(load_people(profile.store), passed[0]))
        elif not height % FLIGHT:
            self._news = say(words.LANDING_REACHED, height)

    def offer_next(self, c: Canvas) -> None:
        c.action(OK, words.NEXT_RUNG if self.is_passed else words.TRY_AGAIN)
        c.action(BACK, words.LADDER)

    def go_on(self, role: str) -> bool:
        """Says whether there is a step to play. If not, the ladder opens."""
        if role == OK and self.is_passed and not self._news:
            self.step += 1
            self.digits = read_step(self._session.game, self.step)  # past the top there is none
        if role == OK and self.digits and not self._news:
            return True
        self.leave()
        return False

    def leave(self) -> None:
        app, name = self._app, self._session.game
        app.home()
        app.open(Setup, name)
        app.open(Ladder, name, self._news)
