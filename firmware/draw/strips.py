"""Paints a colour panel: only what changed, a strip at a time, straight onto the display's bus."""

from __future__ import annotations

from firmware.draw.canvas import PAPER
from firmware.draw.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import ColourPanel
    from firmware.draw.art import Art
    from firmware.draw.canvas import Item

ROWS = 30
LONGEST_TABLE = 768
# Each rectangle costs about as much to set up as this many pixels cost to paint.
_SPARE_PIXELS = 1200


class StripPainter(Painter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        self._width = panel.width
        super().__init__(panel, art, panel.new_bitmap(panel.width, ROWS, 65536))
        self._panel = panel
        self._pixels = memoryview(self.bitmap)
        self._row_bitmap = panel.new_bitmap(panel.width, 1, 65536)
        self._row = memoryview(self._row_bitmap)
        self._table = memoryview(panel.new_bitmap(LONGEST_TABLE, 1, 65536))
        self._on_glass: list[Item] = []

    def show(self, items: list[Item], afresh: bool) -> bool:
        areas = [[0, self._panel.height, 0, self._width]] if afresh else _areas(_changes(self._on_glass, items))
        self._on_glass = items
        for top, bottom, left, right in areas:
            self._repaint(top, bottom, left, right)
        return True

    def _repaint(self, top: int, bottom: int, left: int, right: int) -> None:
        items = [i for i in self._on_glass if i[0] < bottom and i[1] > top and i[2] < right and i[3] > left]
        pixels, stride, width = self._pixels, self._width, right - left
        self.left, self.right = left, right
        for y in range(top, bottom, ROWS):
            rows = min(ROWS, bottom - y)
            self.top, self.bottom = y, y + rows
            self.bitmap.fill(self.art.colours[PAPER])
            self.paint(items)
            if width < stride:
                to = 0
                for at in range(left, rows * stride, stride):
                    # The plain form, pixels[a:b] = ..., would move the whole rest of the buffer as well.
                    pixels[to : to + width][:] = pixels[at : at + width]
                    to += width
            self._panel.send(left, y, width, rows, pixels[: width * rows])

    def box(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        if top >= self.bottom or bottom <= self.top:
            return
        top, bottom = max(top - self.top, 0), min(bottom, self.bottom) - self.top
        left = max(left, self.left)
        width = min(right, self.right) - left
        if width > 16:
            # Copying a row takes as long as fill_region takes for 16 pixels.
            self._row_bitmap.fill(self.art.colours[colour])
            pixels, row, stride = self._pixels, self._row[:width], self._width
            for at in range(top * stride + left, bottom * stride, stride):
                pixels[at : at + width][:] = row
        elif width > 0:
            self.fill_region(self.bitmap, left, top, left + width, bottom, self.art.colours[colour])

    def sprite(self, item: Item) -> None:
        """Reads each opaque run of the sprite from the file straight into its place in the strip."""
        top, bottom, left, _, _, start = item
        file, table, pixels = self.art.file, self._table, self._pixels
        read = file.readinto
        file.seek(start)
        read(table[:1])
        read(table[: table[0]])
        above = self.top - top
        first = 2 * above if above > 0 else 0
        end = 2 * ((bottom if bottom < self.bottom else self.bottom) - top)
        if first:
            file.seek(start + table[first + 1])
        origin = left - above * self._width
        for run in range(table[first], table[end], 2):
            read(pixels[origin + table[run] : origin + table[run + 1]])


def _changes(old: list[Item], new: list[Item]) -> list[Item]:
    """The items that are not in both pictures in the same order."""
    changed, at, count = [], 0, len(old)
    for item in new:
        if at < count and old[at] == item:
            at += 1
        elif item in old[at:]:
            found = old.index(item, at)
            changed.extend(old[at:found])
            at = found + 1
        else:
            changed.append(item)
    return changed + old[at:]


def _areas(changed: list[Item]) -> list[list[int]]:
    """A few rectangles that cover the items, joined wherever one costs less than two."""
    areas: list[list[int]] = []
    for top, bottom, left, right, _, _ in changed:
        for area in areas[:]:
            t, b, l, r = area  # noqa: E741
            if top > b + 8 or bottom < t - 8:
                continue
            joined = min(top, t), max(bottom, b), min(left, l), max(right, r)
            apart = (bottom - top) * (right - left) + (b - t) * (r - l)
            if (joined[1] - joined[0]) * (joined[3] - joined[2]) <= apart + _SPARE_PIXELS:
                top, bottom, left, right = joined
                areas.remove(area)
        areas.append([top, bottom, left, right])
    return areas
