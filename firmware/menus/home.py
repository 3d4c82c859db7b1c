"""The first screen: the games, what can be continued, and the way to everything else."""

from firmware.core.app import BAD_SAVE, JUST_STARTED
from firmware.core.screen import MENU, OK, Screen
from firmware.games.game import Game, all_games
from firmware.layouts.home import button_boxes, draw_button, draw_game, draw_logo, split_off_button
from firmware.saves.profile import SOUND, TRICK
from firmware.saves.store import LINKED, LINKED_OPEN, RESUME, ROOM_FOR_A_GAME
from firmware.text import words
from firmware.typedefs import TYPE_CHECKING, Route, Text
from firmware.ui.canvas import ACTIVE, PANEL, Canvas

if TYPE_CHECKING:
    from firmware.games.linked import Linked
    from firmware.menus.codes import CodeEntry
    from firmware.menus.confirm import Confirm
    from firmware.menus.continuing import Continuing
    from firmware.menus.launch import Loading
    from firmware.menus.linking import Linking
    from firmware.menus.players import Players
    from firmware.menus.reader import Reader
    from firmware.menus.records import WhoseRecords
    from firmware.menus.settings import Settings
    from firmware.menus.setup import Setup
else:
    CodeEntry = "firmware.menus.codes.CodeEntry"
    Confirm = "firmware.menus.confirm.Confirm"
    Continuing = "firmware.menus.continuing.Continuing"
    Linked = "firmware.games.linked.Linked"
    Linking = "firmware.menus.linking.Linking"
    Loading = "firmware.menus.launch.Loading"
    Players = "firmware.menus.players.Players"
    Reader = "firmware.menus.reader.Reader"
    WhoseRecords = "firmware.menus.records.WhoseRecords"
    Settings = "firmware.menus.settings.Settings"
    Setup = "firmware.menus.setup.Setup"

_NOTICES = {"blank": words.NOTHING_SAVED, "foreign": words.NO_NINE_SAVES, "damaged": words.SOME_DATA_LOST}
_OTHERS: tuple[tuple[int, Route[[]], int], ...] = (
    (words.CODE, CodeEntry, words.CODE_NOTE),
    (words.RECORDS, WhoseRecords, words.RECORDS_NOTE),
    (words.PLAYERS, Players, words.PLAYERS_NOTE),
    (words.SETTINGS, Settings, words.SETTINGS_NOTE),
)


class Home(Screen):
    """A game's name is the choice that sets it up, and its save's tag the choice that continues it."""

    _blinking = False

    def __init__(self, why: int) -> None:
        app, self._games = self.app, all_games()
        if why == BAD_SAVE:
            app.profile.set_aside(app.playing)
            app.notice = words.SAVE_NOT_OPENED
        saved = [game for game in self._games if self._saved(game)]
        self._last, app.playing = app.playing, 0
        saved = [game for game in saved if self._last in self._saved(game)] or saved
        self.focus = saved[0].tag if saved else None
        if app.profile.store.room() < ROOM_FOR_A_GAME:
            app.notice = words.SAVES_FULL
        self.resume()
        if why == JUST_STARTED:
            self._greet()

    def _saved(self, game: Game) -> list[int]:
        return [tag for tag in game.tags() if tag and self.app.profile.store.get(tag)]

    def _greet(self) -> None:
        """Says what the start found, and goes back into a game that was left by a deep sleep or an error."""
        app, store = self.app, self.app.profile.store
        app.notice = words.NOT_SAVING if store.state == "newer" else _NOTICES.get(store.state, app.notice)
        tag = (store.get(RESUME) or b"\0")[0]
        if tag:
            store.put(RESUME, b"")
            app.profile.save(TRICK)
        if sum(store.get(LINKED)[:1]) == LINKED_OPEN:
            return app.switch(Linked, store.get(LINKED))
        for game in self._games:
            if tag in self._saved(game):
                app.notice = app.notice if store.state == "newer" else ""
                return app.switch(Loading, game.name, store.get(tag))
        if store.state == "newer":
            app.open(Confirm, words.NEWER_SAVES, words.NEWER_QUESTION, words.KEEP_THEM, words.ERASE_THEM, self._erase)
        if app.device.problems:
            app.open(Reader, [["settings.toml", problem] for problem in app.device.problems])

    def _erase(self) -> None:
        profile = self.app.profile
        profile.store.unlock()
        profile.change(SOUND, profile.get(SOUND))  # so that there is something to write over them
        profile.save()
        profile.store.state, self.app.notice = "ok", ""

    def resume(self) -> None:
        if self.app.animates:
            self.wake = self.app.time + 2500

    def tick(self, now: int) -> None:
        self._blinking = not self._blinking
        self.wake = now + (140 if self._blinking else 3800)
        self.app.redraw()

    def draw(self, c: Canvas) -> None:
        saved = [bool(self._saved(game)) for game in self._games]
        facts = saved, self.app.notice, self._blinking, c.low_battery
        c.part(1, facts, self._draw_choices, saved, self.app.notice, self._blinking)
        c.note(self.app.notice)
        c.action(OK, words.CHOOSE)
        c.action(MENU, words.LINK_HANDHELDS)

    def act(self, role: str) -> None:
        self.app.switch(Linking)

    def _draw_choices(self, c: Canvas, saved: list[bool], notice: Text, blinking: bool) -> None:
        for game, is_saved, box in zip(self._games, saved, draw_logo(c, blinking, len(saved))):
            box, below = split_off_button(c, box) if is_saved else (box, None)
            draw_game(c, box, game.picture, game.title, game.name, notice or game.note)
            if below:
                draw_button(c, below, words.CONTINUE, ACTIVE, game.tag, notice or words.CONTINUE_NOTE)
        for (name, _, note), box in zip(_OTHERS, button_boxes(c, [name for name, _, _ in _OTHERS])):
            draw_button(c, box, name, PANEL, name, notice or note)

    def pick(self, value: int | str) -> None:
        app = self.app
        if app.profile.store.state != "newer":
            app.notice = ""
        for game in self._games:
            if value == game.tag and len(self._saved(game)) > 1:
                app.open(Continuing, game.name, self._last)
            elif value == game.tag:
                app.switch(Loading, game.name, app.profile.store.get(self._saved(game)[0]))
            elif value == game.name:
                app.open(Setup, game.name)
        for name, route, _ in _OTHERS:
            if value == name:
                app.open(route)
