"""What painting has in common on every panel: items become boxes, glyphs and sprites in a bitmap."""

from firmware.device import Panel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import BOTTOM, FILL, FRAME, KIND, ROUNDED, SPRITE, TOP, Y_SHIFT, Art


class Painter:
    """The bitmap holds the screen's rows from `top` to `bottom`. Only columns `left` to `right` need be right."""

    interrupts: Any = None  # if this is set and says so, a picture may stop short
    backlog: Any = ()  # the areas that it then left, for the next that may stop short

    def __init__(self, panel: Panel, art: Art) -> None:
        self.art, self.bitmap, self.arrayblit = art, panel.bitmap, panel.arrayblit
        self.fill_region, self.readinto = panel.fill_region, panel.readinto
        self.top, self.bottom, self.left = 0, panel.height, 0
        self.right = self.width = panel.width

    def show(self, items: list[Any], afresh: bool) -> bool:
        """Starts the picture on its way. False means that the panel cannot take it yet."""

    def busy(self) -> bool:
        return False

    def sprite(self, top: int, bottom: int, left: int, right: int, start: int) -> None: ...

    def paint(self, items: list[Any]) -> None:
        first_row, end_row, families = self.top, self.bottom, self.art.families
        type_of, packed = type, int  # built-in names are slow to look up
        for item in items:
            if type_of(item) is not packed:
                if item[TOP] < end_row and item[BOTTOM] > first_row:
                    self.text(item) if item[KIND] < SPRITE else self.shape(item)
            elif item >> Y_SHIFT < end_row:  # Art.unpacked, but with no tuple, which is slow to make in a full heap
                w, h, first, stride = families[item >> 6 & 31]
                y, x = item >> Y_SHIFT, item >> 11 & 511
                if y + h > first_row and x + w > self.left and x < self.right:
                    self.sprite(y, y + h, x, x + w, first + (item & 63) * stride)

    def shape(self, item: Item) -> None:
        top, bottom, left, right, kind, colour = item
        box = self.box
        if kind == FILL:
            box(top, bottom, left, right, colour)
        elif kind == ROUNDED:
            box(top + 2, bottom - 2, left, right, colour)
            self.round_off(item)
        elif kind == FRAME:
            colour, thick = colour >> 2, colour & 3
            cut = thick - 1 or 1  # the boldest has a rounded panel's corners
            box(top, top + thick, left + cut, right - cut, colour)
            box(bottom - thick, bottom, left + cut, right - cut, colour)
            box(top + cut, bottom - cut, left, left + thick, colour)
            box(top + cut, bottom - cut, right - thick, right, colour)

    def round_off(self, item: Item) -> None:
        """Paints a rounded panel's first two rows, and its last."""
        (top, bottom, left, right, _, colour), box = item, self.box
        if top + 2 > self.top:
            box(top, top + 1, left + 2, right - 2, colour)
            box(top + 1, top + 2, left + 1, right - 1, colour)
        if bottom - 2 < self.bottom:
            box(bottom - 2, bottom - 1, left + 1, right - 1, colour)
            box(bottom - 1, bottom, left + 2, right - 2, colour)

    def box(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        self.fill_region(self.bitmap, left, top, right, bottom, self.art.colours[colour])

    def text(self, item: Item) -> None:
        top, _, x, _, font_number, text = item
        font, file = self.art.fonts[font_number], self.art.file
        pixels, starts, widths, tops, bottoms = font.pixels, font.starts, font.widths, font.tops, font.bottoms
        blit, bitmap, left, right, place = self.arrayblit, self.bitmap, self.left, self.right, font.place
        rows, edge = self.bottom - self.top, self.width
        top -= self.top
        for code in text.encode():
            code -= 32
            end, y1, y2 = x + widths[code], top + tops[code], top + bottoms[code]
            if x < right and left < end <= edge and y1 < y2 > 0 and y1 < rows:
                file.seek(place + starts[code])
                self.readinto(font.bitmap, file, 1) if font.bitmap else file.readinto(pixels)
                seen = pixels if y1 >= 0 else pixels[-y1 * (end - x) :]
                blit(bitmap, seen, x, y1 if y1 > 0 else 0, end, y2 if y2 < rows else rows, 1)
            x = end + 1
