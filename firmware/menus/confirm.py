"""Asks before something is lost. The safe answer comes first."""

from __future__ import annotations

from firmware.draw.canvas import CENTRE
from firmware.menus.menu import Menu
from firmware.screen import BACK, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row


class Confirm(Menu):
    def __init__(self, app: App, title: str, question: str, no: str, yes: str, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self._question, self._no, self._yes, self._then = title, question, no, yes, then

    def rows(self) -> list[Row]:
        return [("no", self._no, "", ""), ("yes", self._yes, "", "")]

    def draw(self, c: Canvas) -> None:
        c.header(self.title)
        c.paragraph(self._question, c.margin, c.top + c.by(30, 12, 12), c.width - 2 * c.margin, CENTRE)
        self.draw_rows(c, c.bottom - c.by(76, 42, 48), c.bottom - 2)
        c.action(OK, "Choose")
        c.action(BACK, "Back")

    def choose(self, value: str) -> None:
        self.app.back()
        if value == "yes":
            self._then()
