"""Paints a strip as ui/strips.py does, in longer code that takes less time."""

from struct import pack_into

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import (
    BOTTOM,
    DATA,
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
from firmware.ui.strips import CLEAR, SCRATCH_PIXELS, StripPainter

_DOUBLED_FROM = 8  # rows. Fewer are as soon filled one by one


class QuickStrips(StripPainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._glyphs: list[memoryview] = []
        if panel.roomy:
            font = art.fonts[TEXT]
            art.file.seek(font.place)
            pixels = memoryview(art.file.read(font.starts[-1] + len(font.pixels)))
            self._glyphs = [pixels[at:] for at in font.starts]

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
                        self.shape(item)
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

    def _patch(self, item: Item, is_on_bare_rows: bool) -> None:
        """Painter's fill or rounded panel. Where its rows will be all alike, one is filled and then doubled."""
        top, bottom, left, right, kind, colour = item
        first, box, cut = self.top, self.box, 2 if kind == ROUNDED else 0
        y, end = top + cut if top + cut > first else first, bottom - cut if bottom - cut < self.bottom else self.bottom
        count, is_alike = end - y, is_on_bare_rows or (left <= self.left and self.right <= right)
        if is_alike and count >= _DOUBLED_FROM and count * (right - left) > SCRATCH_PIXELS:
            box(y, y + 1, left, right, colour)
            stride = len(self.panel.rows[0])
            pixels, done = self.panel.pixels[(y - first) * stride :], 1
            while done < count:
                more = done if 2 * done < count else count - done
                pack_into(b"%ds" % (2 * stride * more), pixels, 2 * stride * done, pixels)
                done += more
        else:
            box(y, end, left, right, colour)
        if cut:
            self.round_off(item)

    def _copy_rows(self, top: int, bottom: int, left: int, right: int, start: int, height: int) -> None:
        """Copies a solid sprite into the strip. With no height, it is a square one that is squashed to fit."""
        file, views, width, first = self.art.file, self.panel.rows, right - left, self.top
        y, end = top if top > first else first, bottom if bottom < self.bottom else self.bottom
        line, layout, pack, read = self.scratch[:width], b"%ds" % (2 * width), pack_into, file.readinto
        file.seek(start + 2 * width * (y - top))
        left *= 2
        for row in range(y - first, end - first):  # by way of the scratch, as a slice of each row would be garbage
            if not height:
                file.seek(start + 2 * width * ((2 * (row + first - top) + 1) * width // (2 * (bottom - top))))
            read(line)
            pack(layout, views[row], left, line)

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
