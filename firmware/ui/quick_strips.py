"""Paints a strip as ui/strips.py does, in longer code that takes less time."""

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
from firmware.ui.strips import CLEAR, SCRATCH_PIXELS

_DOUBLED_FROM, _DOUBLED_PIXELS = 6, 400  # rows, and pixels. Fewer are as soon filled in the plain way
_SHORT_ROW = 120  # pixels


class QuickStrips(EdgePainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.everything = self[:]  # `del items[:]` would leave a slice as garbage, a dozen times a frame
        self._stride = stride = len(panel.rows[0])
        self._layouts = [b"%ds" % (2 * stride * count) for count in range(len(panel.rows) // 2 + 1)]  # for whole rows
        self._lines: dict[int, list[memoryview]] = {}  # the scratch, as rows of each width
        self._glyphs: list[memoryview] = []
        if panel.roomy:
            font = art.fonts[TEXT]
            art.file.seek(font.place)
            pixels = memoryview(art.file.read(font.starts[-1] + len(font.pixels)))
            self._glyphs = [pixels[at:] for at in font.starts]

    def _fill_alike(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        """For rows that will be all alike. One is filled, and then doubled until there are enough."""
        count, stride, layouts = bottom - top, self._stride, self._layouts
        if count < _DOUBLED_FROM or count * (right - left) < _DOUBLED_PIXELS:
            return self.box(top, bottom, left, right, colour)
        pixels, done, pack = self.panel.pixels[(top - self.top) * stride :], 1, pack_into
        self.box(top, top + 1, left, right, colour)
        while done < count:
            more = done if 2 * done < count else count - done
            pack(layouts[more], pixels, 2 * stride * done, pixels)
            done += more

    def paint(self, items: list[Any]) -> None:
        """Painter's, with the usual sprite written out."""
        first, end, left, right, art = self.top, self.bottom, self.left, self.right, self.art
        families, file, scratch, in_scratch = art.families, art.file, self.scratch, 0
        blit, bitmap = self.arrayblit, self.bitmap
        type_of, packed = type, int  # built-in names are slow to look up
        lowest = first  # from here down, the strip is still plain paper
        for item in items:
            if type_of(item) is not packed:
                if item[TOP] < end and item[BOTTOM] > first and item[FROM_X] < right and item[TO_X] > left:
                    kind, in_scratch = item[KIND], 0
                    if kind < SPRITE:
                        self.text(item)
                    elif kind == SQUASHED:
                        self._copy_rows(item[TOP], item[BOTTOM], item[FROM_X], item[TO_X], item[DATA], 0)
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
            start += (item & 63) * stride
            lowest = bottom if bottom > lowest else lowest
            if start < 0 or w * h > SCRATCH_PIXELS:
                if art.solid >> (item >> 6 & 31) & 1:
                    self._copy_rows(y, bottom, x, x + w, start, h)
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
            blit(bitmap, scratch, x, y - first, x + w, (bottom if bottom < end else end) - first, CLEAR)

    def _sides(self, frame: Item) -> None:
        """Of one that passes right through the strip."""
        top, bottom, left, right, _, data = frame
        self.box(top, bottom, left, left + (data & 3), data >> 2)
        self.box(top, bottom, right - (data & 3), right, data >> 2)

    def _patch(self, item: Item, is_on_bare_rows: bool) -> None:
        """Painter's fill or rounded panel."""
        top, bottom, left, right, kind, colour = item
        first, last, cut = self.top, self.bottom, 2 if kind == ROUNDED else 0
        y, end = top + cut if top + cut > first else first, bottom - cut if bottom - cut < last else last
        if is_on_bare_rows or (left <= self.left and self.right <= right):
            self._fill_alike(y, end, left, right, colour)
        else:
            self.box(y, end, left, right, colour)
        if cut and (right - left > _SHORT_ROW or top < first or bottom > last or right > self.width):
            self.round_off(item)
        elif cut:
            fill, bitmap, colour = self.fill_region, self.bitmap, self.art.colours[colour]
            top, bottom = top - first, bottom - first
            fill(bitmap, left + 2, top, right - 2, top + 1, colour)
            fill(bitmap, left + 1, top + 1, right - 1, top + 2, colour)
            fill(bitmap, left + 1, bottom - 2, right - 1, bottom - 1, colour)
            fill(bitmap, left + 2, bottom - 1, right - 2, bottom, colour)

    def _copy_rows(self, top: int, bottom: int, left: int, right: int, start: int, height: int) -> None:
        """Copies a solid sprite into the strip. With no height, it is a square one that is squashed to fit."""
        file, views, width, first, scratch = self.art.file, self.panel.rows, right - left, self.top, self.scratch
        y, end = top if top > first else first, bottom if bottom < self.bottom else self.bottom
        if width not in self._lines:
            self._lines[width] = [scratch[at : at + width] for at in range(0, SCRATCH_PIXELS - width + 1, width)]
        lines, layout, pack, left = self._lines[width], b"%ds" % (2 * width), pack_into, 2 * left
        while y < end:
            row = y - top if height else (2 * (y - top) + 1) * width // (2 * (bottom - top))
            file.seek(start + 2 * width * row)
            file.readinto(scratch if height else lines[0])
            count = 1 if not height else end - y if end - y < len(lines) else len(lines)
            row, y = y - first, y + count
            for at in range(count):
                pack(layout, views[row + at], left, lines[at])

    def text(self, item: Item) -> None:
        """Painter's, for glyphs that are in the heap."""
        top, bottom, x, end, font_number, text = item
        glyphs, font = self._glyphs, self.art.fonts[TEXT]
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
