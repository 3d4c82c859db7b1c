"""Pages of rules and lessons, from text/en. Only the page that is showing is ever in the heap.

A page starts at "# Title". A line marked "cursor: " or "labels: " is for that kind of controls only, and a line such
as "= card 8 card 17" is a row of sprites, by family and frame.
"""

from firmware.text import FOLDER
from firmware.typedefs import Page
from firmware.ui.canvas import Canvas


def read_page(name: str, number: int, has_cursor: bool) -> tuple[Page, int]:
    """The page, counted from 0, and how many there are."""
    page, count = [], 0
    ours, others = ("cursor: ", "labels: ") if has_cursor else ("labels: ", "cursor: ")
    with open(FOLDER + "text/en/" + name + ".txt") as file:
        for line in file:
            line = line.lstrip("\ufeff") if line[0] > "~" else line
            count += line[0] == "#"
            line = line.strip("# \r\n")
            if count == number + 1 and line and not line.startswith(others):
                page.append(line[len(ours) :] if line.startswith(ours) else line)
    return page, count


def draw_page(c: Canvas, number: int, page: Page, count: int) -> None:
    c.header(page[0], f"{number + 1}/{count}")
    y = c.top + c.margin + c.gap - 1 - c.line // 2
    rows = []
    for line in page[1:]:
        if line[0] != "=":
            y = c.paragraph(line, y + c.line // 2)
            continue
        parts = line.split()
        rows.append([(_family(c, parts[at]), int(parts[at + 1])) for at in range(1, len(parts), 2)])
    y += (c.bottom - y - sum([c.size(row[0][0])[1] for row in rows])) // 2
    for row in rows:
        gap, height = c.stroke + c.gap // 2, c.size(row[0][0])[1]
        x = (c.width + gap - sum([c.size(family)[0] + gap for family, _ in row])) // 2
        for family, frame in row:
            x = c.centred(family, frame, x, y, c.size(family)[0], height) + gap
        y += height


def _family(c: Canvas, name: str) -> int:
    """Their names, of twelve letters each, come first in the art file."""
    c.art.file.seek(4)
    return [str(c.art.file.read(12), "utf-8").strip() == name for _ in c.art.families].index(True)
