"""The first screen: both games, what can be continued, and the way to everything else."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, BATTERY, CENTRE, PANEL
from firmware.menus.launch import TITLES, play
from firmware.saves.profile import TRICK
from firmware.saves.store import LIVES, RESUME, SETTINGS, TILES
from firmware.screen import OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

_NOTICES = {
    "blank": "Nothing saved: a fresh start",
    "foreign": "No Nine saves: a fresh start",
    "damaged": "Some saved data was lost",
    "newer": "Newer saves kept: not saving",
}
_GAMES = (
    (LIVES, "lives.setup.Setup", "Bid, then win just enough"),
    (TILES, "tiles.setup.Setup", "Race to copy the card"),
)
_OTHERS = (
    ("Code", "menus.code_entry.CodeEntry", "Play a friend's game code"),
    ("Records", "menus.records.RecordPages", "Wins, bids and best times"),
    ("Players", "menus.players.Players", "Names and cats"),
    ("Settings", "menus.settings.Settings", "Comfort and a button test"),
)


class Home(Screen):
    _blinking = False

    def __init__(self, app: App, just_started: bool = False) -> None:
        super().__init__(app)
        saved = [game for game in (app.playing, LIVES, TILES) if app.profile.store.get(game)]
        self.focus, app.playing = saved[0] if saved else None, 0
        self.resume()
        if just_started:
            self._greet()

    def _greet(self) -> None:
        """Says what the start found, and goes back into a game that was left by a deep sleep or an error."""
        app, store = self.app, self.app.profile.store
        app.notice = _NOTICES.get(store.state, "")
        game = (store.get(RESUME) or b"\0")[0]
        if game:
            store.put(RESUME, b"")
            app.profile.save(TRICK)
        if game in TITLES and store.get(game):
            self.pick(game)
        elif store.state == "newer":
            question = "The saves here are from a newer version of Nine. You can keep them, and play without saving."
            app.open("menus.confirm.Confirm", "Newer saves", question, "Keep them", "Erase them", self._erase_newer)
        if app.device.problems and game not in TITLES:
            app.open("menus.reader.Reader", [["settings.toml", problem] for problem in app.device.problems])

    def _erase_newer(self) -> None:
        profile = self.app.profile
        profile.store.unlock()
        profile.store.state = "ok"
        profile.store.put(SETTINGS, bytes(profile.settings))
        profile.save()
        self.app.notice = ""

    def resume(self) -> None:
        if self.app.pace(1):
            self.wake = self.app.time + 2500

    def tick(self, now: int) -> None:
        self._blinking = not self._blinking
        self.wake = now + (140 if self._blinking else 3800)
        self.app.redraw()

    def draw(self, c: Canvas) -> None:
        c.sprite("logo", self._blinking, *c.by((36, 3), (28, 1), (3, 18)))
        if c.low_battery:
            c.sprite("icon", BATTERY, 2, 2)
        x, y, w, gap = c.by((4, 63, 114, 4), (1, 32, 78, 2), (112, 2, 90, 2))
        lower, button = c.by((177, 25), (92, 13), (85, 18))
        for number, (game, path, note) in enumerate(_GAMES):
            left, h = x + number * (w + gap), lower - gap - y
            saved = self.app.profile.store.get(game)
            if saved:
                h -= button + gap
            c.panel(left, y, w, h)
            block = c.size("game")[1] + c.line + 1
            top = y + (h - block) // 2 + 1
            c.centred("game", number, left, top, w, block - c.line - 1)
            label_y = top + block - c.line
            c.text(TITLES[game], left + w // 2 + c.by(0, 0, 8), label_y, CENTRE)
            c.offer(path, left, y, w, h, self.app.notice or note, (left + 14, label_y - 1))
            if saved:
                self._button(c, game, "Continue", left, y + h + gap, w, "Go on where you stopped")
        x = c.by(4, 1, 2)
        spare = c.width - 2 * x - 3 * gap - sum([c.measure(other[0]) for other in _OTHERS])
        for name, path, note in _OTHERS:
            w = c.measure(name) + spare // 4
            self._button(c, path, name, x, lower, w, note)
            x += w + gap
        c.note(self.app.notice, c.width // 2, c.bottom - c.line)
        c.action(OK, "Choose")

    def _button(self, c: Canvas, value: object, name: str, x: int, y: int, w: int, note: str) -> None:
        h = c.by(25, 13, 18)
        c.panel(x, y, w, h, ACTIVE if value in TITLES else PANEL)
        c.text(name, x + w // 2 + c.by(0, 0, 8), y + c.by(7, 3, 5), CENTRE)
        c.offer(value, x, y, w, h, self.app.notice or note)

    def pick(self, value: int | str) -> None:
        app = self.app
        if app.profile.store.state != "newer":
            self.app.notice = ""
        if isinstance(value, int):
            play(app, value, app.profile.store.get(value))
        else:
            app.open(value)
