"""The pause menu of any game. It covers the whole screen, so it hides hands and theme cards."""

from firmware.core.app import Session
from firmware.core.sound import REFUSED
from firmware.menus.menu import OPENS, START, Menu
from firmware.saves.gamecode import LENGTH
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Callable, Row, Text

if TYPE_CHECKING:
    from firmware.menus.reader import Reader
    from firmware.menus.settings import Settings
else:
    Reader = "firmware.menus.reader.Reader"
    Settings = "firmware.menus.settings.Settings"


class Pause(Menu):
    title, leaving, is_a_pause = words.PAUSED, words.RESUME, True

    def __init__(self, session: Session, own: list[Row], act: Callable[[str], Text], leave: Callable[[], None]) -> None:
        """`own` are the game's own rows, `act` acts on one or says why not, and `leave` quits."""
        self._session, self._own, self._act, self._quit = session, own, act, leave
        self.aside = session.code and say(words.CODE_IS, session.code[:LENGTH])
        self.message = session.target and say(words.TO_BEAT, session.target)
        self.app.profile.save()

    def rows(self) -> list[Row]:
        tag, saving = self._session.tag, self.app.profile.store.is_saving()
        rows: list[Row] = [
            (START, words.RESUME, "", ""),
            ("rules", words.RULES, OPENS, ""),
            ("settings", words.SETTINGS, OPENS, ""),
            ("quit", words.SAVE_AND_QUIT if tag and saving else words.QUIT, "", "" if saving else words.CANNOT_SAVE),
        ]
        return rows[:1] + self._own + rows[1:]

    def choose(self, value: str) -> None:
        app, self.message = self.app, ""
        if value == START:
            app.back()
        elif value == "rules":
            app.visit(Reader, self._session.rules)
        elif value == "settings":
            app.visit(Settings)
        elif value == "quit":
            self._quit()
        else:
            self.message = self._act(value)
            if self.message:
                app.sound.play(REFUSED)
