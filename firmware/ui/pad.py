"""A cursor that the direction pad moves among the screen's choices."""

from firmware.core.screen import ALT, BACK, HOLD, MENU, OK, App, Screen
from firmware.core.sound import CLICK
from firmware.typedefs import Action, Any, Offer
from firmware.ui.canvas import HEIGHT, NOTE, VALUE, WIDTH, Canvas, X, Y, spelt
from firmware.ui.scheme import Scheme

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
# A hold's progress shows only once it is no tap, and its last step is painted well before the hold ends.
_FIRST_STEP_MS, _STEP_MS, _STEPS = 110, 50, 4
_RESTED_MS = 250  # after a key. A thumb that is quicker than this is not reading the footer
_LONGEST_TAP_MS = 260  # a longer press is a hold that was thought better of


class Pad(Scheme):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        buttons = app.device.buttons
        alt, menu = ("y", "menu" if "menu" in buttons else "x") if "x" in buttons else ("select", "start")
        self.buttons = {OK: "a", BACK: "b", ALT: alt, HOLD: alt, MENU: menu}
        app.directions = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}
        self._at: Offer | None = None
        self._named: list[Action] = []  # what the footer says
        self._rename_at = 0  # when it is to catch up, if it lags
        self._last_press = self._described = 0

    def adopt(self, screen: Screen) -> object:
        c = self.canvas
        self._at, focus = c.offers[0] if c.offers else None, screen.focus
        for offer in c.offers:
            if offer[VALUE] == focus:
                self._at = offer
                break
        if self._at:
            screen.focus = self._at[VALUE]
        self._colour, self._stroke = screen.cursor_colour, min(c.stroke, screen.boldest_cursor)
        app = self.app
        rested_at = app.power.last_press + _RESTED_MS
        if not (screen.footer_lags and app.time < rested_at and app.seen == (app.visits, screen.stage, None)):
            self._named = c.actions
        self._rename_at = 0 if self._named == c.actions else rested_at
        # With heap to spare, footers with different numbers of buttons are all kept.
        key = self._named, bool(c.offers)
        c.part(0, key, self._draw_placed)
        c.part(-1 - len(self._named) * app.device.has_spare_heap, key, self._draw_unplaced)
        self._described = len(c.items)
        return None

    def _draw_placed(self, c: Canvas) -> None:
        """Apart from the footer, or their part of the picture would span the whole glass."""
        for role, name, place in self._named:
            if place and name:
                self.label((self.buttons[role],), spelt(name), *place)

    def _draw_unplaced(self, c: Canvas) -> None:
        self.draw_footer(c, [action for action in self._named if not action[2]])

    def picture(self) -> list[Any]:
        """The cursor goes last, so that moving it does not need the screen to describe itself again."""
        c, at = self.canvas, self._at
        del c.items[self._described :]
        if c.note_place:
            text, x, y, align = c.note_place
            note = at and (at[NOTE](at[VALUE]) if callable(at[NOTE]) else at[NOTE])
            c.text(note or text, x, y, align)
        if at:
            c.frame(at[X], at[Y], at[WIDTH], at[HEIGHT], self._colour, self._stroke)
        return c.items

    def _steps(self, now: int) -> int:
        held = 0 if self.held_since is None else now - self.held_since
        return 0 if held < _FIRST_STEP_MS else min(_STEPS, 1 + (held - _FIRST_STEP_MS) // _STEP_MS)

    def due(self, now: int) -> int:
        if self.held_since is None:
            return self._rename_at or now + 1000
        steps = self._steps(now)
        return self.held_since + (self.hold_ms if steps == _STEPS else _FIRST_STEP_MS + steps * _STEP_MS)

    def tick(self, screen: Screen, now: int) -> None:
        if self._rename_at:
            self._rename_at = self.app.power.last_press + _RESTED_MS
            if now >= self._rename_at:
                self.app.time, self.app.stale = now, True
        if self.held_since is not None or self.progress:
            self.end_hold(screen, now)
            steps = self._steps(now) if self._holding == HOLD else 0
            if steps != self.progress:
                self.progress = steps
                self.app.redraw()

    def end_hold(self, screen: Screen, now: int) -> None:
        super().tick(screen, now)

    def key(self, screen: Screen, button: str, action: str) -> bool:
        app = self.app
        if action == "release":
            if button == self.buttons[HOLD]:
                pressed, self.held_since = self.held_since, None
                if pressed is not None and app.time - pressed < _LONGEST_TAP_MS and self.has_action(ALT):
                    self.take(screen, ALT)
            return False
        # Any other press breaks a hold, so a thumb that rolls across two buttons claims nothing.
        self.held_since = None
        if button in app.directions:
            return self.move(screen, app.directions[button])
        if self.role_of(button, True):
            self.held_since = app.time  # if it can also be tapped, that waits until it is let go
            return False
        role = self.role_of("a" if button == "press" else button)
        if role and not self.is_stray(screen, role):
            self.take(screen, role)
        return False

    def take(self, screen: Screen, role: str) -> None:
        self.app.sound.play(CLICK)
        screen.guard = 0
        if role == OK and self._at:
            screen.pick(self._at[VALUE])
        else:
            screen.act(role)
        self.app.redraw()

    def is_stray(self, screen: Screen, role: str) -> bool:
        """A thumb that is still busy with the last stage must not answer this one."""
        app = self.app
        since, self._last_press = max(self._last_press, app.seen_at), app.time
        return role != MENU and screen.guard > 0 and (app.asking != app.seen or app.time - since < screen.guard)

    def move(self, screen: Screen, direction: tuple[int, int]) -> bool:
        best = self._at and neighbour(self.canvas.offers, self._at, direction)
        if best:
            self._at, screen.focus, screen.guard = best, best[VALUE], 0
        elif direction[0]:
            screen.nudge(direction[0])
            self.app.redraw()
        return bool(best)


def neighbour(offers: list[Offer], at: Offer, direction: tuple[int, int]) -> Offer | None:
    """The nearest choice that way, preferring one in line, and wrapping round at the edge."""
    dx, dy = direction
    x, y = 2 * at[X] + at[WIDTH], 2 * at[Y] + at[HEIGHT]  # centres are doubled, to stay whole
    best, least = None, 1 << 29
    for offer in offers:
        _, left, top, w, h, _, _ = offer
        right, down = 2 * left + w - x, 2 * top + h - y
        ahead, aside = right * dx + down * dy, abs(down if dx else right)
        if -12 < ahead < 12 or (aside > h and aside > at[HEIGHT] if dx else top == at[Y]):
            continue
        cost = (ahead if ahead > 0 else ahead + 2000) * 4 + aside
        if cost < least:
            best, least = offer, cost
    return best
