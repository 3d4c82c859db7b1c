"""What both control schemes share: actions, the deliberate hold, and the footer that names the buttons."""

from firmware.core.screen import HOLD, App, Screen
from firmware.typedefs import Action, Any, Sequence
from firmware.ui.canvas import BAR, INK, Canvas, spelt
from firmware.ui.sprites import KEY, KEY_WIDE

# The buttons that the frames of KEY show, and then those of KEY_WIDE.
BADGES = ("a", "b", "c", "d", "x", "y", "up", "down", "pad", "z", "left", "right", "start", "select", "menu")
FIRST_WIDE = 12


class Scheme:
    hold_ms = 400
    holds_alt = False  # beside a HOLD, ALT has no button of its own, and is a hold of one that does something else
    progress = 0  # how many fifths of a HOLD have passed, where that can be shown
    _holding = HOLD

    def __init__(self, app: App) -> None:
        self.app, self.canvas = app, app.canvas
        self.buttons: dict[str, str] = {}  # by role
        self.held_since: int | None = None

    def adopt(self, screen: Screen) -> object: ...  # a new picture. Returns what must be seen before a press counts
    def key(self, screen: Screen, button: str, action: str) -> bool: ...  # returns whether the cursor moved

    def picture(self) -> list[Any]:
        return self.canvas.items

    def may_show(self, screen: Screen) -> bool:
        return True

    def role_of(self, button: str, held: bool = False) -> str:
        for role, _, _ in self.canvas.actions:
            if self.buttons.get(role) == button and (role == HOLD) == held:
                return role
        return ""

    def has_action(self, role: str) -> bool:
        return role in [action[0] for action in self.canvas.actions]

    def due(self, now: int) -> int:
        return now + 1000 if self.held_since is None else self.held_since + self.hold_ms

    def tick(self, screen: Screen, now: int) -> None:
        if self.held_since is not None and now - self.held_since >= self.hold_ms:
            self.app.time, self.held_since = self.held_since + self.hold_ms, None
            if self.has_action(self._holding):
                screen.act(self._holding)
                self.app.redraw()

    def badge(self, button: str, x: int, y: int) -> int:
        frame = BADGES.index(button)
        return self.canvas.sprite(KEY if frame < FIRST_WIDE else KEY_WIDE, frame % FIRST_WIDE, x, y)

    def label(self, buttons: Sequence[str], name: str, x: int, y: int = -1) -> int:
        """Badges and what they do, in the footer unless `y` is given. Returns where they end."""
        c, height = self.canvas, self.canvas.size(KEY)[1]
        y = (c.bottom + c.height - height + 1) // 2 if y < 0 else y
        for button in buttons:
            x = self.badge(button, x, y) + c.gap
        return c.text(name, x, y + (height - c.capital) // 3)

    def draw_footer(self, c: Canvas, actions: list[Action], lead: str = "") -> int:
        """A name such as "Next card|Next" has shorter forms, which are used in turn until the footer fits."""
        if not actions:
            return c.width
        c.fill(0, c.bottom, c.width, c.height - c.bottom if c.tinted else 1, BAR if c.tinted else INK)
        first, space = len(c.items), c.margin + c.gap - 1
        names = [spelt(name).split("|") for _, name, _ in actions]
        while True:
            x = self.label((), lead, c.gap) + 2 * space if lead else c.edge
            for (role, _, place), forms in zip(actions, names):
                button = self.buttons.get(role)
                if button and forms[0]:
                    left, top = place or (x, -1)
                    right = self.label((button,), forms[0], left, top)
                    x = x if place else right + space
            if x - space <= c.width:
                return x
            longer = [forms for forms in names if len(forms) > 1]
            if longer:
                del longer[0][0]
            elif len(actions) < 2:
                return x
            else:  # the last but one goes unnamed, as the last is the way to the menu
                actions, names = actions[:-2] + actions[-1:], names[:-2] + names[-1:]
            del c.items[first:]
