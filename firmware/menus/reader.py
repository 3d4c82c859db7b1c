"""Pages of text: rules, lessons and messages."""

from __future__ import annotations

from firmware.app import FOLDER
from firmware.screen import ALT, BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

    Page = tuple[str, str]


def load_pages(name: str, eink: bool) -> list[Page]:
    """A page starts at "# Title". A line marked "pad: " or "ink: " is for that kind of controls only."""
    pages: list[Page] = []
    with open(FOLDER + "text/" + name + ".txt") as file:
        for line in file:
            line = line.strip()
            if line.startswith("# "):
                pages.append((line[2:], ""))
            elif line and not line.startswith("pad: " if eink else "ink: "):
                title, body = pages[-1]
                pages[-1] = (title, body + (line[5:] if line[:5] in ("pad: ", "ink: ") else line) + "\n\n")
    return pages


def draw_page(c: Canvas, page: Page, aside: str) -> None:
    c.header(page[0], aside)
    end = c.paragraph(page[1].strip(), c.margin, c.top + c.by(8, 4, 5), c.width - 2 * c.margin)
    w, h = c.size("logo")[0], c.size("portrait")[1]
    if end + h + 4 <= c.bottom:
        c.centred("portrait", 0, (c.width - w) // 2, end, w, c.bottom - end)


class Reader(Screen):
    def __init__(self, app: App, pages: list[Page] | str) -> None:
        super().__init__(app)
        self._pages = load_pages(pages, app.eink) if isinstance(pages, str) else pages
        self._at = 0

    def draw(self, c: Canvas) -> None:
        count = len(self._pages)
        draw_page(c, self._pages[self._at], f"{self._at + 1}/{count}")
        c.action(OK, "Next" if self._at + 1 < count else "Done")
        c.action(BACK, "Close")
        if self._at:
            c.action(ALT, "Previous")

    def nudge(self, step: int) -> None:
        self._at = min(max(self._at + step, 0), len(self._pages) - 1)

    def act(self, role: str) -> None:
        if role == BACK or (role == OK and self._at + 1 == len(self._pages)):
            self.app.back()
        else:
            self.nudge(1 if role == OK else -1)
