"""Shows the pages of a file in firmware/text, or some given ones."""

from __future__ import annotations

from firmware.menus.pages import draw_page, read_page
from firmware.screen import ALT, BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.pages import Page


class Reader(Screen):
    _at = _count = 0

    def __init__(self, app: App, pages: list[Page] | str) -> None:
        super().__init__(app)
        self._pages = pages

    def draw(self, c: Canvas) -> None:
        pages, at = self._pages, self._at
        page, self._count = read_page(pages, at, c.eink) if isinstance(pages, str) else (pages[at], len(pages))
        draw_page(c, at, page, self._count)
        c.action(OK, "Next" if at + 1 < self._count else "Done")
        c.action(BACK, "Close")
        if at:
            c.action(ALT, "Previous")

    def nudge(self, step: int) -> None:
        self._at = min(max(self._at + step, 0), self._count - 1)

    def act(self, role: str) -> None:
        if role == BACK or (role == OK and self._at + 1 == self._count):
            self.app.back()
        else:
            self.nudge(1 if role == OK else -1)
