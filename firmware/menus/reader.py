"""Pages of text: rules, lessons and messages."""

from __future__ import annotations

from firmware.app import FOLDER
from firmware.screen import ALT, BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas

    Page = list[str]  # a title, then paragraphs and rows of sprites


def load_pages(name: str, eink: bool) -> list[Page]:
    """A page starts at "# Title". A line marked "pad: " or "ink: " is for that kind of controls only.

    A line such as "= card 8 card 17" is a row of sprites, by family and frame.
    """
    pages: list[Page] = []
    with open(FOLDER + "text/" + name + ".txt") as file:
        for line in file:
            line = line.strip()
            if line.startswith("# "):
                pages.append([line[2:]])
            elif line and not line.startswith("pad: " if eink else "ink: "):
                pages[-1].append(line[5:] if line[:5] in ("pad: ", "ink: ") else line)
    return pages


def draw_page(c: Canvas, page: Page, aside: str) -> None:
    c.header(page[0], aside)
    text = "\n\n".join([line for line in page[1:] if line[0] != "="])
    y = c.paragraph(text, c.margin, c.top + c.by(8, 3, 5), c.width - 2 * c.margin)
    rows = [line.split()[1:] for line in page[1:] if line[0] == "="]
    y += (c.bottom - y - sum([c.size(row[0])[1] for row in rows])) // 2
    for row in rows:
        gap = c.by(4, 2, 3)
        sprites = [(row[at], int(row[at + 1])) for at in range(0, len(row), 2)]
        x = (c.width + gap - sum([c.size(family)[0] + gap for family, _ in sprites])) // 2
        height = c.size(row[0])[1]
        for family, frame in sprites:
            width = c.size(family)[0]
            c.centred(family, frame, x, y, width, height)
            x += width + gap
        y += height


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
