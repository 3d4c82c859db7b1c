"""Asks before something is lost. The safe answer comes first."""

from firmware.menus.menu import Menu
from firmware.typedefs import Answer, Row, Text
from firmware.ui.canvas import CENTRE, Canvas


class Confirm(Menu):
    def __init__(
        self, title: Text, question: Text, no: Text, yes: Text, then: Answer, otherwise: Answer | None = None
    ) -> None:
        self.title, self._question, self._no, self._yes = title, question, no, yes
        self._answers = {"yes": then, "no": otherwise}

    def rows(self) -> list[Row]:
        return [("no", self._no, "", ""), ("yes", self._yes, "", "")]

    def draw(self, c: Canvas) -> None:
        top = c.bottom - 2 * (c.most_row + c.gap)
        c.header(self.title)
        c.paragraph(self._question, c.top + (top - c.top - 2 * c.line) // 3, CENTRE)
        self.draw_rows(c, top, c.bottom)

    def choose(self, value: str) -> None:
        self.app.back()
        answer = self._answers[value]
        if answer:
            answer()
