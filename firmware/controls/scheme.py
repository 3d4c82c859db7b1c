"""What both control schemes share: actions, the deliberate hold, and the footer that names the buttons."""

from __future__ import annotations

from firmware.draw.canvas import BAR, INK
from firmware.screen import HOLD, MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Item
    from firmware.screen import Screen

_KEY_FRAMES = ("a", "b", "c", "d", "x", "y", "up", "down", "pad")
_WIDE_KEY_FRAMES = ("start", "select")


class Scheme:
    hold_ms = 400

    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = app.canvas
        self.buttons: dict[str, str] = {}  # by role
        self.held_since: int | None = None

    def adopt(self, screen: Screen) -> object:
        """Takes over a newly described screen. Returns whatever must be on the glass before a press counts."""
        raise NotImplementedError

    def key(self, button: str, action: str) -> bool:
        """Handles one event. Returns whether the cursor moved."""
        raise NotImplementedError

    def picture(self) -> list[Item]:
        return self.canvas.items

    def may_show(self) -> bool:
        return True

    def role_of(self, button: str, held: bool = False) -> str:
        for role, _, _ in self.canvas.actions:
            if self.buttons.get(role) == button and (role == HOLD) == held:
                return role
        return ""

    def due(self, now: int) -> int:
        return now + 1000 if self.held_since is None else self.held_since + self.hold_ms

    def tick(self, now: int) -> None:
        if self.held_since is not None and now - self.held_since >= self.hold_ms:
            self.app.time, self.held_since = self.held_since + self.hold_ms, None
            if self.role_of(self.buttons[HOLD], True):
                self.act(HOLD)

    def act(self, role: str) -> None:
        self.app.screen.act(role)
        self.app.redraw()

    def badge(self, button: str, x: int, y: int) -> int:
        if button in _WIDE_KEY_FRAMES:
            return self.canvas.sprite("key_wide", _WIDE_KEY_FRAMES.index(button), x, y)
        return self.canvas.sprite("key", _KEY_FRAMES.index(button), x, y)

    def draw_actions(self, x: int) -> None:
        c = self.canvas
        y, text_down, gap, space = c.by((222, 2, 2, 7), (118, 1, 1, 3), (118, 1, 2, 8))
        for role, name, place in c.actions:
            button = self.buttons.get(role)
            if not button:
                continue
            if place:
                c.text(name, self.badge(button, place[0], place[1]) + gap, place[1] + text_down)
                continue
            x = self.badge(button, x, y) + gap
            if role == MENU and x + c.measure(name) > c.width:
                name = "II"  # the pause sign
            x = c.text(name, x, y + text_down) + space

    def draw_footer(self) -> None:
        c = self.canvas
        if not c.actions:
            return
        if c.eink:
            c.fill(0, c.bottom, c.width, 1, INK)
        else:
            c.fill(0, c.bottom, c.width, c.height - c.bottom, BAR)
