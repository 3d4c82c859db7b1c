"""Paints a strip as ui/strips.py does, in longer code that takes less time."""

import gc
from struct import pack_into

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import (
    BOTTOM,
    DATA,
    FILL,
    FRAME,
    FROM_X,
    KIND,
    PAPER,
    ROUNDED,
    SPRITE,
    SQUASHED,
    TEXT,
    TO_X,
    TOP,
    Y_SHIFT,
    Art,
)
from firmware.ui.edges import EdgePainter
from firmware.ui.strips import SCRATCH_PIXELS

_MOST_ALIKE = 32  # rows, that five doublings make of one
_SHORT_ROW = 36  # pixels, which are as soon filled one by one


class QuickStrips(EdgePainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.everything = self[:]  # `del items[:]` would leave a slice as garbage, a dozen times a frame
        # What is cut in two takes half as long again. So from this row on, a strip ends above what fits in the next.
        self.soonest_end = 0
        self._stride = stride = len(panel.rows[0])
        self._first_row = b"%ds" % (2 * stride)
        self._doublings = [b""] * (_MOST_ALIKE + 1)  # the layout for each number of rows, once it has been needed
        self._lines: dict[int, list[memoryview]] = {}  # the scratch, as rows of each width
        self.lettering: tuple[list[memoryview], ...] = ([],)  # the first is every glyph, if they are held
        self.hold_lettering(True)

    def hold_lettering(self, is_wanted: bool) -> None:
        """It takes 6 KB, and is painted more slowly from its file."""
        if not (is_wanted and self.panel.roomy):
            self.lettering = ([],)
        elif not self.lettering[0]:
            if self.on_glass:  # or else it is the start, and there is little garbage for it to be scattered among
                gc.collect()
            font, file = self.art.fonts[TEXT], self.art.file
            file.seek(font.place)
            try:
                pixels = memoryview(file.read(font.starts[-1] + len(font.pixels)))
                glyphs = [pixels[at:] for at in font.starts]
                # The collector has room for only 64 new objects at a time. It goes through these thirds first.
                self.lettering = glyphs, glyphs[:32], glyphs[32:64], glyphs[64:]
            except MemoryError:
                pass

    def clear_under(self, items: list[Any]) -> None:
        """Makes the strip plain paper, but for any rows at its top that the first item is about to fill."""
        first, pixels, rows = items and items[0], self.panel.pixels, self.bottom - self.top
        if type(first) is tuple and first[KIND] == FILL and first[TOP] <= self.top < first[BOTTOM]:
            if first[FROM_X] <= self.left and self.right <= first[TO_X]:
                if first[BOTTOM] >= self.bottom:
                    return
                pixels, rows = pixels[(first[BOTTOM] - self.top) * self._stride :], self.bottom - first[BOTTOM]
        self.scratch_bitmap.fill(self.art.colours[PAPER])
        pack_into(self._first_row, pixels, 0, self.scratch)
        self._repeat_row(pixels, rows)

    def _repeat_row(self, pixels: memoryview, count: int) -> None:
        """Makes so many rows like the first. Each string that is packed copies all that the ones before have left."""
        while count > _MOST_ALIKE:
            self._repeat_row(pixels, _MOST_ALIKE)
            pixels, count = pixels[(_MOST_ALIKE - 1) * self._stride :], count - _MOST_ALIKE + 1
        layout = self._doublings[count]
        if not layout:
            for done in (1, 2, 4, 8, 16):
                layout += b"%ds" % (2 * self._stride * max(0, min(done, count - done)))
            self._doublings[count] = layout
        pack_into(layout, pixels, 2 * self._stride, pixels, pixels, pixels, pixels, pixels)

    def paint(self, items: list[Any]) -> None:
        """Painter's, with the usual sprite written out."""
        first, end, left, right, art = self.top, self.bottom, self.left, self.right, self.art
        families, file, scratch, in_scratch = art.families, art.file, self.scratch, 0
        blit, bitmap, clear, soonest = self.arrayblit, self.bitmap, art.colours[PAPER], self.soonest_end
        type_of, packed = type, int  # built-in names are slow to look up
        solid = art.solid
        lowest = first  # from here down, the strip is still plain paper
        for item in items:
            if type_of(item) is not packed:
                if item[TOP] < end and item[BOTTOM] > first and item[FROM_X] < right and item[TO_X] > left:
                    kind, in_scratch = item[KIND], 0
                    if kind < SPRITE:
                        if item[BOTTOM] > end and item[TOP] >= soonest:
                            end = self.bottom = item[TOP]
                            continue
                        self.text(item)
                    elif kind == SQUASHED:
                        x, w = item[FROM_X], item[TO_X] - item[FROM_X]
                        self._copy_in(item[TOP], item[BOTTOM], x, x + w, item[DATA], w)
                    elif kind == FRAME:
                        self._sides(item) if item[TOP] + 3 <= first and end <= item[BOTTOM] - 3 else self.shape(item)
                    elif kind == FILL and item[TO_X] - item[FROM_X] < _SHORT_ROW:
                        self.box(item[TOP], item[BOTTOM], item[FROM_X], item[TO_X], item[DATA])
                    else:
                        self._patch(item, item[TOP] >= lowest)
                    lowest = item[BOTTOM] if item[BOTTOM] > lowest else lowest
                continue
            y = item >> Y_SHIFT
            if y >= end:
                continue
            w, h, start, stride = families[item >> 6 & 31]
            x, bottom = item >> 11 & 511, y + h
            if bottom <= first or x >= right or x + w <= left:
                continue
            if bottom > end and y >= soonest and h <= len(self._rows):
                end = self.bottom = y
                continue
            start += (item & 63) * stride
            lowest = bottom if bottom > lowest else lowest
            if start < 0 or w * h > SCRATCH_PIXELS:
                if solid >> (item >> 6 & 31) & 1:
                    self._copy_in(y, bottom, x, x + w, start, h)
                else:
                    self.sprite(y, bottom, x, x + w, start)
                in_scratch = 0
                continue
            if y < first:
                start, y = start + 2 * w * (first - y), first
            if start != in_scratch:  # the backs in a hand are much alike
                file.seek(start)
                file.readinto(scratch)  # more than it needs, as a slice would be garbage
                in_scratch = start
            bottom = (bottom if bottom < end else end) - first
            blit(bitmap, scratch, x, y - first, x + w, bottom, None if solid >> (item >> 6 & 31) & 1 else clear)

    def _sides(self, frame: Item) -> None:
        """Of one that passes right through the strip."""
        top, bottom, left, right, _, data = frame
        self.box(top, bottom, left, left + (data & 3), data >> 2)
        self.box(top, bottom, right - (data & 3), right, data >> 2)

    def _patch(self, item: Item, is_on_bare_rows: bool) -> None:
        """Painter's fill or rounded panel."""
        top, bottom, left, right, kind, colour = item
        first, cut, colour = self.top, 2 if kind == ROUNDED else 0, self.art.colours[colour]
        is_alike = is_on_bare_rows or (left <= self.left and self.right <= right)
        top, bottom, rows, views, line = top - first, bottom - first, self.bottom - first, self._rows, self.scratch
        y, end = top + cut if top + cut > 0 else 0, bottom - cut if bottom - cut < rows else rows
        if right > self.width or right - left <= 2 * cut or bottom - top < 2 * cut:
            return self.shape(item)
        self.scratch_bitmap.fill(colour)
        size, left, pack = 2 * (right - left), 2 * left, pack_into
        layout = self._first_row if size == 2 * self._stride else b"%ds" % size
        if is_alike and end - y > 2:
            pack(layout, views[y], left, line)
            self._repeat_row(self.panel.pixels[y * self._stride :], end - y)
        else:
            for row in range(y, end):
                pack(layout, views[row], left, line)
        if cut and (top > -2 or bottom - 2 < rows):
            for inset in (1, 2):
                layout, y, end = b"%ds" % (size - 4 * inset), top + 2 - inset, bottom - 3 + inset
                if 0 <= y < rows:
                    pack(layout, views[y], left + 2 * inset, line)
                if 0 <= end < rows:
                    pack(layout, views[end], left + 2 * inset, line)

    def _copy_in(self, top: int, bottom: int, left: int, right: int, start: int, height: int) -> None:
        """Copies a solid sprite into the strip."""
        first, step = self.top, 2 * self._stride
        y, end = top if top > first else first, bottom if bottom < self.bottom else self.bottom
        at = (y - first) * step + 2 * left
        self.copy_rows(start, right - left, height, bottom - top, y - top, end - top, right - left, at, step)

    def copy_rows(
        self, start: int, width: int, height: int, shown: int, first: int, end: int, count: int, at: int, step: int
    ) -> None:
        """Of a sprite that is squashed to `shown` rows. So many pixels of each go to every `step` bytes from `at`."""
        file, pixels, scratch, pack = self.art.file, self.panel.pixels, self.scratch, pack_into
        if width not in self._lines:
            self._lines[width] = [scratch[x : x + width] for x in range(0, SCRATCH_PIXELS - width + 1, width)]
        lines, layout, read_to = self._lines[width], b"%ds" % (2 * count), 0
        for row in range(first, end):
            if shown < height:
                row = (2 * row + 1) * height // (2 * shown)
            if row >= read_to:
                file.seek(start + 2 * width * row)
                file.readinto(scratch)
                read_to = row + len(lines)
            pack(layout, pixels, at, lines[row - read_to])
            at += step

    def text(self, item: Item) -> None:
        """Painter's, for glyphs that are in the heap."""
        top, bottom, x, end, font_number, text = item
        glyphs, font = self.lettering[0], self.art.fonts[TEXT]
        if font_number or not glyphs or end > self.width:
            return super().text(item)
        widths, tops, bottoms, blit, bitmap = font.widths, font.tops, font.bottoms, self.arrayblit, self.bitmap
        left, right, rows, top = self.left, self.right, self.bottom - self.top, top - self.top
        is_whole = top >= 0 and bottom <= self.bottom and x >= left and end <= right
        for code in text.encode():
            code -= 32
            end = x + widths[code]
            if not code:
                pass
            elif is_whole:
                blit(bitmap, glyphs[code], x, top + tops[code], end, top + bottoms[code], 1)
            elif x < right and left < end:
                y1, y2, pixels = top + tops[code], top + bottoms[code], glyphs[code]
                if y2 > 0 and y1 < rows:
                    if y1 < 0:
                        pixels, y1 = pixels[-y1 * (end - x) :], 0
                    blit(bitmap, pixels, x, y1, end, y2 if y2 < rows else rows, 1)
            x = end + 1
