"""For e-ink: every choice wears a label of a few presses, which are entered without waiting for the panel."""

from firmware.core.screen import ALT, BACK, HOLD, MENU, OK, App, Screen
from firmware.core.sound import CLICK, REFUSED
from firmware.device import InkPanel
from firmware.text import say, words
from firmware.ui.canvas import RIGHT, VALUE, spelt
from firmware.ui.scheme import Scheme
from firmware.ui.sprites import KEY

# While the same choices stay on offer, a picture waits this long for the next press.
_LULL_MS = 600
# Half a move gets no picture of its own, unless the player stops for so long that they may have lost their place.
_LOST_MS = 10_000
_BLINK_MS = 80


def make_codes(count: int, digits: tuple[str, ...], keep: int = 0) -> list[tuple[str, ...]]:
    """The shortest labels of which none starts another, with the short ones first. The first `keep` stay one press."""
    codes: list[tuple[str, ...]] = [(digit,) for digit in digits]
    while len(codes) < count:
        at = max([(-len(code), index) for index, code in enumerate(codes)][keep:])[1]
        codes[at : at + 1] = [codes[at] + (digit,) for digit in digits]
    return codes[:count]


class Codes(Scheme):
    hold_ms = 1000  # people press long on a panel that does not answer at once

    def __init__(self, app: App, panel: InkPanel) -> None:
        super().__init__(app)
        self._panel, self._spare = panel, "up" if "up" in app.device.buttons else ""
        self._cancel, self.holds_alt = "down" if self._spare else "d", not self._spare
        self.codes: list[tuple[str, ...]] = []  # of the offers
        self._labels = self.codes  # with those for the other half of a move
        self._is_half_made = self._lacks_only_half = self._pauses = False
        self._typed: tuple[str, ...] = ()
        self._typed_for: object = None
        self._last_press = self._refused_at = self._described_at = -_LULL_MS
        self._led_until: int | None = None

    def adopt(self, screen: Screen) -> object:
        c, cancel = self.canvas, self._cancel
        count, roles = len(c.offers), [role for role, _, _ in c.actions]
        digits: tuple[str, ...] = ("a", "b", "c")
        if count:
            alt = self._spare or "c" * (HOLD in roles)
            self.buttons = {BACK if BACK in roles else MENU: cancel, HOLD: cancel, ALT: alt}
            if self._spare and ALT not in roles and (count == 4 or 9 < count <= 16):
                digits += (self._spare,)
        else:
            self.buttons = {OK: "a", ALT: "b", BACK: "c" if MENU in roles else cancel, MENU: cancel, HOLD: cancel}
        # A game's Start is always one press, though that makes the last two labels of eight longer.
        keeps_first = count == 8 and c.offers[0][VALUE] == "start" and not screen.is_a_pause
        self.codes = self._labels = make_codes(count, digits, keeps_first)
        if not screen.labels_itself:
            self._draw_labels()
        if c.note_place:
            c.text(*c.note_place)
        lead = "".join([spelt(name) for role, name, _ in c.actions if role == OK and count])
        self.draw_footer(c, c.actions, say(words.PRESS_ITS_LABEL, lead) if lead and not screen.labels_itself else lead)
        values = [offer[VALUE] for offer in c.offers]
        if screen.advised is not None and screen.advised in values:
            code, y = self.codes[values.index(screen.advised)], c.bottom + c.gap
            x = c.width - c.margin - len(code) * c.size(KEY)[0]
            c.text(words.HINT_PRESS, x - c.edge, y + 1, RIGHT)
            self._spell(code, x, y)
        self._described_at = self.app.device.now()
        self._lacks_only_half, self._is_half_made = self._is_half_made, False
        if None not in values:
            return values
        # An offer of None keeps a label for the other half of a move, so that one picture serves for both halves.
        self.codes = [code for code, value in zip(self.codes, values) if value is not None]
        c.offers = [offer for offer in c.offers if offer[VALUE] is not None]
        return count

    def _draw_labels(self) -> None:
        c, (key_width, key_height) = self.canvas, self.canvas.size(KEY)
        for (_, x, y, _, h, _, centre), code in zip(c.offers, self.codes):
            if centre:
                self._spell(code, centre[0] - len(code) * key_width // 2, centre[1])
            elif h:
                self._spell(code, x + c.edge, y + (h - key_height) // 2)

    def _spell(self, code: tuple[str, ...], x: int, y: int) -> None:
        for button in code:
            x = self.badge(button, x, y)

    def may_show(self, screen: Screen) -> bool:
        app, now = self.app, self.app.device.now()
        if screen.working or self.held_since is not None or not self._panel.ready():
            return False
        if app.asking == app.seen and now - self._last_press < (_LOST_MS if self._lacks_only_half else _LULL_MS):
            return False
        # A refresh stalls the loop and would leave a note sounding. A tune may finish first, but not delay it for ever.
        if now - self._described_at > _LULL_MS:
            app.sound.stop()
        return app.sound.is_quiet()

    def due(self, now: int) -> int:
        return min(super().due(now), self._led_until or now + 1000)

    def tick(self, screen: Screen, now: int) -> None:
        was_held = self.held_since is not None
        super().tick(screen, now)
        if was_held and self.held_since is None and self._holding == ALT:
            self._typed = ()
            self.app.sound.play(CLICK)
        if self._typed and self._typed_for != self.app.asking:
            self._typed = ()
        if self.app.asking == self.app.seen:
            self._pauses = self._only_pauses(self._cancel)
        if self._led_until and now >= self._led_until:
            # It stays lit for as long as a label or a move is half entered, or a hold has yet to count.
            is_lit = bool(self._typed or screen.is_midway()) or self.held_since is not None
            self._led_until = now + 100 if is_lit else None
            self.app.device.led(is_lit)

    def _only_pauses(self, button: str) -> bool:
        return self.role_of(button) == MENU and not self.role_of(button, True)

    def key(self, screen: Screen, button: str, action: str) -> bool:
        app = self.app
        if action != "press":
            if self.held_since is not None and button == self.buttons[self._holding]:
                self.held_since = None
                if self._holding == HOLD:
                    self._take(screen, button)
            return False
        self.held_since, self._last_press = None, app.time
        # The player cannot have seen what this would choose, or it is the rest of a label that began too soon.
        is_blind = app.asking != app.seen or app.time < app.seen_at or screen.working
        if (is_blind or app.time < self._refused_at + _LULL_MS) and not (self._pauses and self._only_pauses(button)):
            if is_blind:  # or someone who kept on trying would be refused for ever
                self._refused_at = app.time
            app.sound.play(REFUSED)
            return False
        app.sound.play(CLICK)
        app.device.led(True)
        self._led_until = app.device.now() + _BLINK_MS
        if self._typed and button == self._cancel:
            self._typed = ()
        elif self.role_of(button, True):
            self.held_since, self._holding = app.time, HOLD
        elif self.holds_alt and self.canvas.offers and self.role_of(button) == ALT:
            if not self._typed:  # it starts a label, unless it is held
                self.held_since, self._holding = app.time, ALT
            self._type(screen, button)
        else:
            self._take(screen, button)
        return False

    def _take(self, screen: Screen, button: str) -> None:
        role = self.role_of(button)
        if not role:
            return self._type(screen, button)
        self._typed = ()
        screen.act(role)
        self.app.redraw()

    def _type(self, screen: Screen, button: str) -> None:
        app, typed, self._typed = self.app, self._typed + (button,), ()
        if typed in self.codes:
            screen.pick(self.canvas.offers[self.codes.index(typed)][VALUE])
            self._is_half_made = screen.is_midway() and not app.unpainted
            app.redraw()
        elif typed in [code[: len(typed)] for code in self._labels if code != typed]:
            self._typed, self._typed_for = typed, app.asking
        else:
            app.sound.play(REFUSED)
