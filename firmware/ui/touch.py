"""Fingers or a mouse on the picture, beside a board's own scheme. No board has a touch panel, so none gets this file.

All that can be touched comes from what the screen has declared: its offers, and the badges of its actions.
"""

from firmware.core.screen import BACK, OK, STEER, App, Screen
from firmware.core.sound import CLICK, REFUSED
from firmware.text import words
from firmware.typedefs import Any, Box, Callable, Offer
from firmware.ui.canvas import DATA, FROM_X, GROUP, HEIGHT, KIND, TO_X, TOP, VALUE, WIDTH, X, Y
from firmware.ui.scheme import BADGES, FIRST_WIDE
from firmware.ui.sprites import KEY, KEY_WIDE

_LULL_MS = 600  # e-ink waits this long for the next touch, so that one picture shows several moves
_FLIP = words.FLIP  # read now, as `words` is unloaded with the screen that is open


def _is_near(box: Box, x: int, y: int, slack: int) -> bool:
    left, top, w, h = box
    return left - slack <= x < left + w + slack and top - slack <= y < top + h + slack


def _box(offer: Offer) -> Box:
    return offer[X], offer[Y], offer[WIDTH], offer[HEIGHT]


def _lifted(screen: Any) -> int | None:  # noqa: ANN401
    """A screen whose choices are picked up and swapped says which one is up, or -1."""
    return getattr(screen, "lifted", None)


def ungrouped(items: list[Any]) -> list[Any]:
    found: list[Any] = []
    for item in items:
        found += item[DATA] if isinstance(item, tuple) and item[KIND] == GROUP else [item]
    return found


class _Finger:
    def __init__(self, x: int, y: int, offer: Offer | None, asking: object) -> None:
        self.x, self.y, self.offer, self.asking = x, y, offer, asking
        self.is_dragging = False


class Touch:
    """It takes the place of the app's scheme, and passes on to it all that is not about touch."""

    def __init__(self, app: App) -> None:
        self._app, self._scheme = app, app.controls
        self._steps: list[tuple[Callable[..., None], int, tuple[int, ...]]] = []  # what to do, when, and with what
        self._fingers: dict[int, _Finger] = {}
        self._last_time = self._last_x = self._last_y = -_LULL_MS
        app.controls = self

    # For the driver. Places are in the panel's pixels.
    def button_at(self, x: int, y: int) -> str:
        """The button that is named here, if any. The driver holds that down instead of calling press()."""
        c = self._app.canvas
        if self._offer_at(x, y):
            return ""
        for slack in (0, c.line // 2):
            for button, box in self.labels():
                if _is_near(box, x, y, slack):
                    return button
        return ""

    def press(self, finger: int, x: int, y: int) -> None:
        self._steps.append((self._press, self._app.device.now(), (finger, x, y)))

    def slide(self, finger: int, x: int, y: int) -> None:
        self._steps.append((self._slide, self._app.device.now(), (finger, x, y)))

    def release(self, finger: int, x: int, y: int) -> None:
        self._steps.append((self._release, self._app.device.now(), (finger, x, y)))

    def cancel(self, finger: int) -> None:
        self._steps.append((self._cancel, self._app.device.now(), (finger,)))

    def is_waiting(self) -> bool:
        return bool(self._steps)

    def labels(self) -> list[tuple[str, Box]]:
        """Each working button's badge, in the footer or at its action's place, with the name that follows it."""
        app, c = self._app, self._app.canvas
        working = [self._scheme.buttons.get(action[0]) for action in c.actions] + list(app.directions)
        places = [action[2] for action in c.actions]
        found: list[tuple[str, Box]] = []
        items = ungrouped(c.items)
        for at, item in enumerate(items):
            family = item >> 6 & 31 if isinstance(item, int) else -1
            if family not in (KEY, KEY_WIDE):
                continue
            top, bottom, left, right, _, _ = c.art.unpacked(item)
            button = BADGES[(item & 63) + FIRST_WIDE * (family == KEY_WIDE)]
            if button in working and (top >= c.bottom or (left, top) in places):
                name = c.art.unpacked(items[min(at + 1, len(items) - 1)])
                if isinstance(name[DATA], str) and right <= name[FROM_X] <= right + c.line and name[TOP] < bottom:
                    right = name[TO_X]
                found.append((button, (left, top, right - left, bottom - top)))
        return found

    # For the loop.
    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._scheme, name)

    def due(self, now: int) -> int:
        return now if self._steps else self._scheme.due(now)

    def may_show(self, screen: Screen) -> bool:
        app = self._app
        is_busy = not app.animates and app.asking == app.seen and app.device.now() - self._last_time < _LULL_MS
        return not (self._steps or is_busy) and self._scheme.may_show(screen)

    def tick(self, screen: Screen, now: int) -> None:
        """One step at a time, as the screen must describe itself again before the next."""
        app = self._app
        self._scheme.tick(screen, now)
        if self._steps and not (app.steps or app.stale):
            step, app.time, arguments = self._steps.pop(0)
            app.power.wake_up()
            step(screen, *arguments)

    def _offer_at(self, x: int, y: int) -> Offer | None:
        """There is little slack, as a card that may not be played is no offer."""
        c = self._app.canvas
        key_width, key_height = c.size(KEY)
        for slack in (0, c.gap):
            under = [offer for offer in c.offers if _is_near(_box(offer), x, y, slack)]
            # A wide bid lies across two narrow ones, and has the place where they meet. A card covers the one before.
            if len({offer[WIDTH] for offer in under}) > 1:
                return min(under, key=lambda offer: abs(2 * (offer[X] - x) + offer[WIDTH]))
            if under:
                return under[-1]
        for offer in c.offers if c.label_width else ():
            label = offer[6]
            if label and _is_near((label[0] - key_width, label[1], 2 * key_width, key_height), x, y, 0):
                return offer
        return None

    def _press(self, screen: Screen, number: int, x: int, y: int) -> None:
        app = self._app
        is_same_spot = abs(x - self._last_x) + abs(y - self._last_y) < app.canvas.line
        since = max(app.seen_at, self._last_time * is_same_spot)
        self._last_time, self._last_x, self._last_y = app.time, x, y
        self._fingers.pop(number, None)
        is_unseen = app.asking != app.seen or app.time < app.seen_at
        if not app.has_cursor and (is_unseen or screen.working):
            return app.sound.play(REFUSED)
        # A thumb that is still busy with the last stage must not answer this one.
        if is_unseen or (app.has_cursor and app.time - since < screen.guard):
            return
        offer = self._offer_at(x, y)
        self._fingers[number] = _Finger(x, y, offer, app.asking)
        self._point_at(screen, offer)

    def _point_at(self, screen: Screen, offer: Offer | None) -> None:
        if offer and self._app.has_cursor and screen.focus != offer[VALUE]:
            screen.focus = offer[VALUE]
            self._app.redraw()

    def _slide(self, screen: Screen, number: int, x: int, y: int) -> None:
        finger, offer = self._fingers.get(number), self._offer_at(x, y)
        if not (finger and finger.offer and offer) or finger.asking != self._app.asking:
            return
        if _lifted(screen) is not None and offer[VALUE] != finger.offer[VALUE] and not finger.is_dragging:
            finger.is_dragging = True
            if self._app.animates:
                self._lift(screen, finger.offer[VALUE])
        self._point_at(screen, offer)

    def _cancel(self, screen: Screen, number: int) -> None:
        finger = self._fingers.pop(number, None)
        if finger and finger.is_dragging and finger.asking == self._app.asking:
            self._lift(screen, -1)

    def _release(self, screen: Screen, number: int, x: int, y: int) -> None:
        app, finger, offer = self._app, self._fingers.get(number), self._offer_at(x, y)
        self._cancel(screen, number)
        if not finger or finger.asking != app.asking:
            return
        self._last_time = app.time
        if not app.canvas.offers:
            return self._go_on(screen, x - finger.x, y - finger.y)
        if not (finger.offer and offer):
            return
        first, value, lifted = finger.offer[VALUE], offer[VALUE], _lifted(screen)
        if lifted is not None and first != value:
            self._lift(screen, first)
        elif finger.is_dragging:  # and brought back
            return
        elif lifted == value and app.has_cursor:  # a second tap flips it, as a second label does on e-ink
            self._steps.insert(0, (self._flip, app.time, ()))
        self._point_at(screen, offer)
        self._answer(screen)
        screen.pick(value)

    def _lift(self, screen: Any, value: int) -> None:  # noqa: ANN401
        screen.lifted = value
        self._app.redraw()

    def _flip(self, screen: Screen) -> None:
        for role, name, _ in self._app.canvas.actions:
            if name == _FLIP:
                self._answer(screen)
                screen.act(role)

    def _answer(self, screen: Screen) -> None:
        screen.guard = 0
        self._app.sound.play(CLICK)
        self._app.redraw()

    def _go_on(self, screen: Screen, across: int, down: int) -> None:
        """Where there is nothing to choose, a swipe turns the page, and a tap takes the only way on."""
        app, roles = self._app, [action[0] for action in self._app.canvas.actions]
        session = getattr(screen, "session", None)
        if abs(across) > max(abs(down), app.canvas.width // 6):
            screen.nudge(-1 if across > 0 else 1)
            app.redraw()
        elif STEER in roles and app.directions:
            screen.raw_key(min(app.directions), "press")
        # A handheld that is being passed round gets touched by accident, which must not show a hand.
        elif OK in roles and BACK not in roles and not (session and len(session.people) > 1):
            self._answer(screen)
            screen.act(OK)
