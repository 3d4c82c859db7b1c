"""What every screen is. It describes a picture, offers choices, and is told which was taken."""

from firmware.core.app import App
from firmware.typedefs import Any
from firmware.ui.canvas import CURSOR, Canvas

# What a button is for. Each control scheme decides which button that is.
OK, BACK, ALT, MENU, HOLD = "ok", "back", "alt", "menu", "hold"
STEER = "steer"  # no one button: the screen is waiting for any that moves the cursor

DOUBLE_TAP_MS = 600  # a guard that the second half of a double tap cannot pass


class BadSave(Exception):
    """Raised while a game's screen is being made, to go home instead."""


class Screen:
    app: App  # there is only one
    opened_by: Any = None  # its route, its arguments, and how to make again the screen that is visiting it
    focus: Any = None  # the value of the choice under the cursor
    advised: Any = None  # the value of the choice that a hint recommends
    stage: Any = None  # changes when the same buttons come to mean something new, which e-ink must show first
    wake: int | None = None  # when to call tick()
    working = False  # more is about to change, so a slow panel should wait
    timed = False  # a clock is running: no saving, and no sleeping
    is_menu = True  # its code is small, and stays loaded where there is heap to spare
    survives_restart = True  # nothing that matters would be lost
    guard = 0  # on a pad, the first press counts only this many ms after the stage appeared and after any other
    labels_itself = False  # its picture already shows which presses name each choice
    cursor_colour, boldest_cursor = CURSOR, 3  # in pixels
    footer_lags = False  # within a stage, the footer's words change only once the thumb rests
    waits_for_link = False  # in a linked game, it is covered while someone has paused or is missing
    is_a_pause = False  # which stops a linked table

    def act(self, role: str) -> None:  # the button of one of the offered actions was pressed
        self.app.back()

    def raw_key(self, button: str, action: str) -> bool: ...  # sees each key first. True keeps it from the scheme
    def draw(self, c: Canvas) -> None: ...
    def pick(self, value: Any) -> None: ...  # noqa: ANN401  # one of the offered choices was taken
    def is_midway(self) -> bool: ...  # that was half of a move, and the same labels serve for the rest
    def nudge(self, step: int) -> None: ...  # left (-1) or right (1) was pressed, and the cursor has nowhere to go
    def tick(self, now: int) -> None: ...  # the time in `wake` has come. Call app.redraw() if the picture has changed
    def shown(self, now: int) -> None: ...  # this stage's picture has reached the glass
    def heard(self) -> None: ...  # the link may have news, or is about to speak
    def leave(self) -> None: ...  # another screen is about to cover this one, or it is closing
    def resume(self) -> None: ...  # the screen that covered this one has closed
    def print_history(self) -> None: ...  # the moves that led here, after a crash
