"""Pages of rules and lessons, from firmware/text. Only the page that is showing is ever in the heap.

A page starts at "# Title". A line marked "pad: " or "ink: " is for that kind of controls only, and a line such as
"= card 8 card 17" is a row of sprites, by family and frame.
"""

from __future__ import annotations

from firmware.app import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas

    Page = list[str]  # a title, then paragraphs and rows of sprites


def read_page(name: str, number: int, eink: bool) -> tuple[Page, int]:
    """The page, counted from 0, and how many there are."""
    page, count = [], 0
    with open(FOLDER + "text/" + name + ".txt") as file:
        for line in file:
            count += line[0] == "#"
            line = line.strip("# \r\n")
            if count == number + 1 and not line.startswith("pad: " if eink else "ink: "):
                page.append(line[5:] if line[:5] in ("pad: ", "ink: ") else line)
    return page, count


def draw_page(c: Canvas, number: int, page: Page, count: int) -> None:
    c.header(page[0], f"{number + 1}/{count}")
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
