"""Where a screen describes its picture and offers its choices. Nothing is painted here.

An item is (top, bottom, left, right, kind, data). A later item covers an earlier one.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from firmware.draw.art import Art

    T = TypeVar("T")
    Item = tuple[int, int, int, int, int, Any]
    Point = tuple[int, int]
    # value, x, y, width, height, a note for when the cursor is on it, and the top centre of its e-ink label
    Offer = tuple[Any, int, int, int, int, str, Point | None]

LAYOUTS = ("large", "small", "ink")
TEXT, HEADING, SPRITE, FILL, ROUNDED, FRAME = range(6)
PAPER, BAR, PANEL, ACTIVE, GOOD, BAD, WHITE, LINE, CURSOR, INK, PROGRESS = range(11)
CROWN, PAW, TICK, CROSS, BULB, ROBOT, BATTERY, ARROW_LEFT, ARROW_RIGHT, STAR, WON, FAULT = range(12)
LEFT, CENTRE, RIGHT = range(3)


def roomy_list(room: int = 128) -> list[Any]:
    """Empty, but with its room made now, so that it never has to grow in a crowded heap.

    On a board `del items[:]` keeps that room, and `clear()` does not.
    """
    items = [0] * room
    del items[:]
    return items


class Canvas:
    def __init__(self, art: Art, layout: int) -> None:
        self.art = art
        self.layout = layout
        self.eink = layout == 2
        self.width, self.height = self.by((240, 240), (160, 128), (296, 128))
        # A line of text, the header's lower edge, the footer's upper edge, and the space at the sides.
        self.line, self.top, self.bottom, self.margin = self.by((15, 22, 220, 6), (10, 12, 117, 3), (10, 13, 116, 4))
        self.low_battery = False
        self.items = roomy_list()
        self.clear()

    def by(self, large: T, small: T, ink: T) -> T:
        return ink if self.eink else small if self.layout else large

    def clear(self) -> None:
        del self.items[:]
        self.offers: list[Offer] = []
        self.actions: list[tuple[str, str, Point | None]] = []
        self.note_place: tuple[str, int, int, int] | None = None

    def offer(self, value: object, x: int, y: int, w: int, h: int, note: str = "", label: Point | None = None) -> None:
        self.offers.append((value, x, y, w, h, note, label))

    def action(self, role: str, name: str, place: Point | None = None) -> None:
        """Makes a button work, and shows what it does: in the footer, unless it is given a place."""
        self.actions.append((role, name, place))

    def note(self, text: str, x: int, y: int, align: int = CENTRE) -> None:
        """A line that shows the note of the choice under the cursor, or else this text."""
        self.note_place = (text, x, y, align)

    def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.items.append((y, y + h, x, x + w, FILL, colour))

    def frame(self, x: int, y: int, w: int, h: int, colour: int, thickness: int = 1) -> None:
        self.items.append((y, y + h, x, x + w, FRAME, colour << 2 | thickness))

    def panel(self, x: int, y: int, w: int, h: int, colour: int = PANEL) -> None:
        """A rounded patch of colour. Black and white has an outline for it, which is bold where it stands out."""
        if self.eink:
            self.frame(x, y, w, h, INK, 1 if colour in (PANEL, WHITE) else 2)
        else:
            self.items.append((y, y + h, x, x + w, ROUNDED, colour))

    def size(self, family: str) -> tuple[int, ...]:
        return self.art.families[family][:2]

    def sprite(self, family: str, index: int, x: int, y: int) -> int:
        """Returns its right edge."""
        w, h, first, stride = self.art.families[family]
        self.items.append((y, y + h, x, x + w, SPRITE, first + index * stride))
        return x + w

    def centred(self, family: str, index: int, x: int, y: int, w: int, h: int) -> None:
        own = self.art.families[family]
        self.sprite(family, index, x + (w - own[0]) // 2, y + (h - own[1]) // 2)

    def measure(self, text: str, font: int = TEXT) -> int:
        return self.art.fonts[font].measure(text)

    def text(self, text: str, x: int, y: int, align: int = LEFT, font: int = TEXT) -> int:
        """Returns its right edge."""
        if not text:
            return x
        lettering = self.art.fonts[font]
        width = lettering.measure(text)
        x -= width * align // 2
        self.items.append((y, y + lettering.height, x, x + width, font, text))
        return x + width

    def paragraph(self, text: str, x: int, y: int, width: int, align: int = LEFT) -> int:
        """Wraps text to a width. Returns the top of the next line."""
        font = self.art.fonts[TEXT]
        gap = font.widths[0] + 2
        for block in text.split("\n"):
            line, used = "", -gap
            for word in block.split():
                length = font.measure(word)
                if line and used + gap + length > width:
                    self._line(line, x + (width - used) * align // 2, y, used)
                    line, used, y = "", -gap, y + self.line
                line = line + " " + word if line else word
                used += gap + length
            if line:
                self._line(line, x + (width - used) * align // 2, y, used)
            y += self.line if line else self.line // 2
        return y

    def _line(self, text: str, x: int, y: int, width: int) -> None:
        self.items.append((y, y + self.art.fonts[TEXT].height, x, x + width, TEXT, text))

    def header(self, title: str, aside: str = "") -> None:
        if self.eink:
            self.fill(0, self.top - 1, self.width, 1, INK)
        else:
            self.fill(0, 0, self.width, self.top, BAR)
        y, right = self.by(5, 2, 2), self.width - self.margin
        self.text(title, self.margin, y)
        if self.low_battery:
            right -= self.size("icon")[0]
            self.sprite("icon", BATTERY, right, y)
            right -= 2
        self.text(aside, right, y, RIGHT)
