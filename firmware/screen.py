"""What every screen is. It describes a picture, offers choices, and is told which was taken."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.app import App
    from firmware.draw.canvas import Canvas

# What a button is for. Each control scheme decides which button that is.
OK, BACK, ALT, MENU, HOLD = "ok", "back", "alt", "menu", "hold"


class CannotOpen(Exception):
    """Raised while a screen is being made, to go home instead."""


class Screen:
    opened_by: Any = None  # its path, its arguments, and the same for a screen that is waiting on a visit to it
    focus: Any = None  # the value of the choice under the cursor
    advised: Any = None  # the value of the choice that a hint recommends
    stage: Any = None  # changes when the same buttons come to mean something new, which e-ink must show first
    wake: int | None = None  # when to call tick()
    working = False  # more is about to change, so a slow panel should wait
    timed = False  # a clock is running: no saving, and no sleeping
    survives_restart = True  # nothing that matters would be lost
    guard = 0  # on a pad, a press counts only this many ms after the stage appeared and after the last press
    grid = False  # the choices are a 3x3 grid that shows its own e-ink labels

    def __init__(self, app: App) -> None:
        self.app = app

    def draw(self, c: Canvas) -> None:
        raise NotImplementedError

    def pick(self, value: Any) -> None:  # noqa: ANN401
        """One of the offered choices was taken."""

    def act(self, role: str) -> None:
        """The button of one of the offered actions was pressed."""
        self.app.back()

    def nudge(self, step: int) -> None:
        """Left (-1) or right (1) was pressed, and the cursor has nowhere to go."""

    def raw_key(self, button: str, action: str) -> bool:
        """Sees each key event first. True keeps it from the control scheme."""
        return False

    def tick(self, now: int) -> None:
        """The time in `wake` has come. Call app.redraw() if the picture has changed."""

    def shown(self, now: int) -> None:
        """This stage's picture has reached the glass."""

    def leave(self) -> None:
        """Another screen is about to cover this one, or it is closing."""

    def resume(self) -> None:
        """The screen that covered this one has closed."""

    def history(self) -> str:
        """The moves that led here, for a crash report."""
        return ""
