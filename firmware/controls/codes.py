"""For e-ink: every choice wears a label of a few presses, which are entered without waiting for the panel."""

from __future__ import annotations

from firmware.controls.scheme import Scheme
from firmware.screen import ALT, BACK, HOLD, MENU, OK
from firmware.sound import CLICK, REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.screen import Screen

    Code = tuple[str, ...]

# While the same choices stay on offer, a picture waits this long for the next press.
_LULL_MS = 600
_BLINK_MS = 80


def make_codes(count: int, digits: Code) -> list[Code]:
    """The shortest labels of which none starts another, with the short ones first."""
    codes: list[Code] = [(digit,) for digit in digits]
    while len(codes) < count:
        at = max([(-len(code), index) for index, code in enumerate(codes)])[1]
        codes[at : at + 1] = [codes[at] + (digit,) for digit in digits]
    return codes[:count]


class Codes(Scheme):
    hold_ms = 1000  # people press long on a panel that does not answer at once

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._spare = "up" if "up" in app.device.buttons else ""
        self._cancel = "down" if self._spare else "d"
        self.codes: list[Code] = []
        self._typed: Code = ()
        self._typed_for: object = None
        self._last_press = self._described_at = -_LULL_MS
        self._led_until: int | None = None

    def adopt(self, screen: Screen) -> object:
        c, cancel = self.canvas, self._cancel
        count, roles = len(c.offers), [action[0] for action in c.actions]
        digits: Code = ("a", "b", "c")
        if count:
            self.buttons = {BACK if BACK in roles else MENU: cancel, HOLD: cancel, ALT: self._spare}
            if self._spare and ALT not in roles and (count == 4 or 9 < count <= 16):
                digits += (self._spare,)
        else:
            self.buttons = {OK: "a", ALT: "b", BACK: "c" if MENU in roles else cancel, MENU: cancel, HOLD: cancel}
        self.codes = make_codes(count, digits)
        if not screen.grid:
            self._draw_labels()
        if c.note_place:
            c.text(*c.note_place)
        self.draw_footer()
        x = 2
        for role, name, _ in c.actions:
            if role == OK and count:
                x = c.text(name if screen.grid else name + ": press its black label", x, 119) + 10
        self.draw_actions(x)
        values = [offer[0] for offer in c.offers]
        if screen.advised in values:
            self._spell(self.codes[values.index(screen.advised)], c.text("Hint: press", 222, 119) + 3, 118)
        self._described_at = self.app.device.now()
        return values

    def _draw_labels(self) -> None:
        key_width, key_height = self.canvas.size("key")
        for (_, x, y, _, h, _, label), code in zip(self.canvas.offers, self.codes):
            x, y = (label[0] - len(code) * key_width // 2, label[1]) if label else (x + 3, y + (h - key_height) // 2)
            self._spell(code, x, y)

    def _spell(self, code: Code, x: int, y: int) -> None:
        for button in code:
            x = self.badge(button, x, y)

    def may_show(self) -> bool:
        app = self.app
        now = app.device.now()
        if app.screen.working or self.held_since is not None or not app.device.panel.ready():
            return False
        if app.asking == app.seen and now - self._last_press < _LULL_MS:
            return False
        # A refresh stalls the loop and would leave a note sounding. A tune may finish first, but not delay it for ever.
        if now - self._described_at > _LULL_MS:
            app.sound.stop()
        return app.sound.is_quiet()

    def due(self, now: int) -> int:
        return min(super().due(now), self._led_until or now + 1000)

    def tick(self, now: int) -> None:
        super().tick(now)
        if self._typed and self._typed_for != self.app.asking:
            self._typed = ()
        if self._led_until and now >= self._led_until:
            # It stays lit for as long as a label is half entered.
            self._led_until = now + 100 if self._typed else None
            self.app.device.led(bool(self._typed))

    def key(self, button: str, action: str) -> bool:
        app = self.app
        if app.screen.raw_key(button, action):
            return False
        if action != "press":
            if button == self._cancel and self.held_since is not None:
                self.held_since = None
                self._take(button)
            return False
        self.held_since, self._last_press = None, app.time
        if app.asking != app.seen or app.time < app.seen_at or app.screen.working:
            app.sound.play(REFUSED)  # the player cannot have seen what this would choose
            return False
        app.sound.play(CLICK)
        app.device.led(True)
        self._led_until = app.device.now() + _BLINK_MS
        if self._typed and button == self._cancel:
            self._typed = ()
        elif self.role_of(button, True):
            self.held_since = app.time
        else:
            self._take(button)
        return False

    def _take(self, button: str) -> None:
        app, role = self.app, self.role_of(button)
        typed, self._typed = self._typed + (button,), ()
        if role:
            self.act(role)
        elif typed in self.codes:
            app.screen.pick(self.canvas.offers[self.codes.index(typed)][0])
            app.redraw()
        elif typed in [code[: len(typed)] for code in self.codes]:
            self._typed, self._typed_for = typed, app.asking
        else:
            app.sound.play(REFUSED)
