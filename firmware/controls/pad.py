"""A cursor that the direction pad moves among the screen's choices."""

from __future__ import annotations

from firmware.controls.scheme import Scheme
from firmware.draw.canvas import CURSOR
from firmware.screen import ALT, BACK, HOLD, MENU, OK
from firmware.sound import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Item, Offer
    from firmware.screen import Screen

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Pad(Scheme):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        alt, menu = ("y", "x") if "x" in app.device.buttons else ("select", "start")
        self.buttons = {OK: "a", BACK: "b", ALT: alt, HOLD: alt, MENU: menu}
        self._at: Offer | None = None
        self._last_press = self._described = 0

    def adopt(self, screen: Screen) -> object:
        offers = self.canvas.offers
        self._at = ([offer for offer in offers if offer[0] == screen.focus] or offers)[0] if offers else None
        if self._at:
            screen.focus = self._at[0]
        self.draw_footer()
        self.draw_actions(self.canvas.by(3, 1, 0))
        self._described = len(self.canvas.items)
        return None

    def picture(self) -> list[Item]:
        """The cursor goes last, so that moving it does not need the screen to describe itself again."""
        c, at = self.canvas, self._at
        del c.items[self._described :]
        if c.note_place:
            text, x, y, align = c.note_place
            c.text(at and at[5] or text, x, y, align)
        if at:
            c.frame(at[1], at[2], at[3], at[4], CURSOR, c.by(3, 2, 0))
        return c.items

    def key(self, button: str, action: str) -> bool:
        app = self.app
        if app.screen.raw_key(button, action):
            return False
        if action == "release":
            if button == self.buttons[HOLD]:
                self.held_since = None
            return False
        # Any other press breaks a hold, so a thumb that rolls across two buttons claims nothing.
        self.held_since = None
        if button in _DIRECTIONS:
            return self._move(button)
        if self.role_of(button, True):
            self.held_since = app.time
        role = self.role_of("a" if button == "press" else button)
        if role and not self._is_stray(role):
            app.sound.play(CLICK)
            if role == OK and self._at:
                app.screen.pick(self._at[0])
                app.redraw()
            else:
                self.act(role)
        return False

    def _is_stray(self, role: str) -> bool:
        """A thumb that is still busy with the last stage must not answer this one."""
        app = self.app
        since, self._last_press = max(self._last_press, app.seen_at), app.time
        return role != MENU and app.screen.guard > 0 and (app.asking != app.seen or app.time - since < app.screen.guard)

    def _move(self, direction: str) -> bool:
        best = self._at and neighbour(self.canvas.offers, self._at, direction)
        if best:
            self._at, self.app.screen.focus, self.app.screen.guard = best, best[0], 0
        elif _DIRECTIONS[direction][0]:
            self.app.screen.nudge(_DIRECTIONS[direction][0])
            self.app.redraw()
        return bool(best)


def neighbour(offers: list[Offer], at: Offer, direction: str) -> Offer | None:
    """The nearest choice that way, preferring one in line, and wrapping round at the edge."""
    dx, dy = _DIRECTIONS[direction]
    x, y = 2 * at[1] + at[3], 2 * at[2] + at[4]  # centres are doubled, to stay whole
    best, least = None, 1 << 29
    for offer in offers:
        right, down = 2 * offer[1] + offer[3] - x, 2 * offer[2] + offer[4] - y
        ahead, aside = (right * dx, abs(down)) if dx else (down * dy, abs(right))
        if abs(ahead) < 12 or (dx and aside > max(at[4], offer[4])):
            continue
        cost = (ahead if ahead > 0 else ahead + 2000) * 4 + aside
        if cost < least:
            best, least = offer, cost
    return best
