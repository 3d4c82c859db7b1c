"""A titled list of rows to choose from."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, PANEL, RIGHT
from firmware.screen import BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.draw.canvas import Canvas

    # A value, a label, its present setting, and a note that explains it
    Row = tuple[Any, str, str, str]

START = "start"  # the value of a row that stands out
OPENS = ">"  # the setting of a row that leads to another screen
ON_OFF = ("Off", "On")


class Menu(Screen):
    title = aside = ""
    message = ""  # why the last choice was refused
    leaving = "Back"

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def cat(self, value: Any) -> int | None:  # noqa: ANN401
        """The cat whose face stands beside a row, if any."""
        return None

    def draw(self, c: Canvas) -> None:
        c.header(self.title, self.aside)
        note_y = c.bottom - c.line
        self.draw_rows(c, c.top + c.by(3, 1, 3), note_y - 1)
        c.note(self.message, c.width // 2, note_y)
        c.action(OK, "Choose")
        c.action(BACK, self.leaving)

    def draw_rows(self, c: Canvas, top: int, bottom: int) -> None:
        rows = self.rows()
        columns = 2 if len(rows) > c.by(7, 7, 4) else 1
        height = (len(rows) + columns - 1) // columns
        pitch = min((bottom - top) // height, c.by(34, 19, 22))
        margin = c.by(3, 1, 3)
        gap = c.by(2, 1, 2)
        width = (c.width - 2 * margin + gap) // columns
        for number, (value, label, setting, note) in enumerate(rows):
            x, y, w, h = margin + number // height * width, top + number % height * pitch, width - gap, pitch - gap
            c.panel(x, y, w, h, ACTIVE if value == START else PANEL)
            c.offer(value, x, y, w, h, self.message if self.message and value == self.focus else note)
            text_y = y + (h - c.by(10, 7, 7)) // 2
            left = x + c.by(9 - 2 * columns, 5 - columns, 21)
            cat = self.cat(value)
            if cat is not None:
                face = c.size("face")[0]
                left = c.sprite("face", cat, left, y + (h - face) // 2) + gap + 1
            c.text(label, left, text_y)
            c.text(setting, x + w - c.by(9 - 2 * columns, 5 - columns, 5), text_y, RIGHT)

    def pick(self, value: Any) -> None:  # noqa: ANN401
        if not self.adjust(value, 1):
            self.choose(value)

    def nudge(self, step: int) -> None:
        self.adjust(self.focus, step)

    def adjust(self, value: Any, step: int) -> bool:  # noqa: ANN401
        """Steps a row's setting, and says whether it has one."""
        return False

    def choose(self, value: Any) -> None:  # noqa: ANN401
        """A row that has no setting was picked."""


class SettingsMenu(Menu):
    """A row whose value is a number steps that one of the profile's settings."""

    def adjust(self, value: int | str, step: int) -> bool:
        if isinstance(value, int):
            self.app.profile.change(value, self.app.profile.settings[value] + step)
        return isinstance(value, int)
