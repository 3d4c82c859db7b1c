"""Paints an area of a colour panel, a strip at a time, straight onto the display's bus."""

from struct import pack_into
from zlib import decompress

from firmware.device import ColourPanel
from firmware.typedefs import Any
from firmware.ui.canvas import (
    BOTTOM,
    FROM_X,
    PAPER,
    TO_X,
    TOP,
    Y_SHIFT,
    Art,
    roomy_list,
)
from firmware.ui.painter import Painter

_BAND = 30  # rows that share one search for their items
CLEAR = 0x1FF8  # magenta, which stands for no colour in a piece. In a whole sprite, the paper's colour does
SCRATCH_PIXELS, INFLATED_PIXELS = 720, 256
ONE_COLOUR, ONE_ROW, RAW = range(3)  # the kinds of piece. Any other number is the words in a deflated one
_RESERVE = 324  # words: room for zlib's tables, which need 1,296 B in one piece
_RESERVE_FROM = 116_000  # bytes free at the start. With fewer, the screens need it more
_PIXELS_A_ROW = 26  # copying a row takes as long as a blit or a fill takes for so many pixels


class StripPainter(Painter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.panel = panel
        self.on_glass: list[Any] = roomy_list()
        self.found: list[Any] = roomy_list(64)
        self._rows = panel.rows
        self.scratch_bitmap = panel.new_bitmap(SCRATCH_PIXELS, 1, 65536)
        self.scratch = memoryview(self.scratch_bitmap)
        self._reserve: list[int] = []
        self._is_tight = False
        if min([family[2] for family in art.families]) < 0:
            from firmware.ui.inflate import inflate

            self._inflate_slowly, self._filling = inflate, [0] * (_RESERVE * (panel.free_at_start > _RESERVE_FROM))
            self._hold()
        elif not panel.roomy:  # its art is not in pieces, so their code can go
            StripPainter._pieces = StripPainter._inflate = StripPainter._hold = None  # type: ignore[assignment]

    def hold_reserve(self) -> None:
        if self._is_tight:  # before anything that will be kept can take its place
            self._hold()

    def refresh(self, y: int, bottom: int, left: int, right: int) -> None:
        """Paints an area in the strip, a few rows at a time."""
        if 6 * (right - left) > 5 * self.width:  # whole rows have no gaps to close up
            left, right = 0, self.width
        left, right = left & ~1, right + (right & 1 and right < self.width)  # whole words are copied faster
        self.left, self.right, end = left, right, y
        most = len(self._rows) - (right - left < len(self._rows[0]))
        while y < bottom and left < right:
            if y >= end:
                end = bottom if bottom - y <= 2 * _BAND else y + most * (_BAND // most or 1)
                items = self.within(y, end if end < bottom else bottom, left, right)
            rows = bottom - y if bottom - y < most else most
            self.top, self.bottom = y, y + rows
            self.clear(rows)
            self.paint(items)
            self.panel.send_strip(left, y, right - left, rows)
            y += rows

    def clear(self, rows: int) -> None:
        if 2 * rows >= len(self._rows) and self.right - self.left > _PIXELS_A_ROW:
            self.bitmap.fill(self.art.colours[PAPER])
        else:
            self.box(self.top, self.bottom, self.left, self.right, PAPER)

    def within(self, top: int, bottom: int, left: int, right: int) -> list[Any]:
        found, families = self.found, self.art.families
        del found[:]
        type_of, packed = type, int  # built-in names are slow to look up
        for item in self.on_glass:
            if type_of(item) is not packed:
                if item[TOP] < bottom and item[BOTTOM] > top and item[FROM_X] < right and item[TO_X] > left:
                    found.append(item)
            elif item >> Y_SHIFT < bottom and item >> 11 & 511 < right:
                w, h, _, _ = families[item >> 6 & 31]
                if (item >> Y_SHIFT) + h > top and (item >> 11 & 511) + w > left:
                    found.append(item)
        return found

    def __getitem__(self, columns: slice) -> slice:
        """The only way to make a slice on a board. One that is written out in a loop is garbage at every turn."""
        return columns

    def box(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        first, end = self.top, self.bottom
        if top >= end or bottom <= first or left >= self.right or right <= self.left:
            return
        top, bottom = top - first if top > first else 0, (bottom if bottom < end else end) - first
        left, right = left if left > self.left else self.left, right if right < self.right else self.right
        if (right - left - _PIXELS_A_ROW) * (bottom - top) > 200:  # getting ready to copy takes as long as these
            self.scratch_bitmap.fill(self.art.colours[colour])
            pack, layout, views, line = pack_into, b"%ds" % (2 * (right - left)), self._rows, self.scratch
            for row in range(top, bottom):
                pack(layout, views[row], 2 * left, line)
        elif left < right and top < bottom:
            self.fill_region(self.bitmap, left, top, right, bottom, self.art.colours[colour])

    def sprite(self, top: int, bottom: int, left: int, right: int, start: int) -> None:
        """Reads the rows that lie in the strip, as many at a time as there is room for."""
        file, scratch, width, first = self.art.file, self.scratch, right - left, self.top
        y, end = top - first if top > first else 0, (bottom if bottom < self.bottom else self.bottom) - first
        if start < 0:
            return self._pieces(y + first - top, end + first - top, left, top - first, -start)
        while y < end:
            rows = end - y if (end - y) * width < SCRATCH_PIXELS else SCRATCH_PIXELS // width
            file.seek(start + 2 * width * (first + y - top))
            file.readinto(scratch)  # more than it needs, as a slice would be garbage
            self.arrayblit(self.bitmap, scratch, left, y, right, y + rows, self.art.colours[PAPER])
            y += rows

    def _pieces(self, first: int, end: int, x: int, y: int, start: int) -> None:
        """Paints a frame's rows from `first` to `end`, with its corner at this place in the strip."""
        file, scratch = self.art.file, self.scratch
        file.seek(start)
        entries = file.read(4 * file.read(1)[0])
        for at in range(0, len(entries), 4):
            if entries[at] >= end or entries[at + 1] <= first:
                continue
            file.seek(entries[at + 2] << 1 | entries[at + 3] << 9)
            left, right, kind = file.read(3)
            left, right, width, top, bottom = left + x, right + x, right - left, entries[at], entries[at + 1]
            if left >= self.right or right <= self.left:
                continue
            skipped = first - top if first > top else 0
            top, bottom = y + top + skipped, y + (bottom if bottom < end else end)
            if kind > RAW:
                self._inflate(kind)
                self.arrayblit(self.bitmap, scratch[skipped * width :], left, top, right, bottom, CLEAR)
            elif kind == RAW:
                file.seek(2 * skipped * width, 1)
                file.readinto(scratch[: (bottom - top) * width])
                self.arrayblit(self.bitmap, scratch, left, top, right, bottom, CLEAR)
            elif kind == ONE_ROW:
                views, columns, line = self._rows, self[left:right], scratch[:width]
                file.readinto(line)
                for row in range(top, bottom):
                    views[row][columns] = line
            else:
                file.readinto(scratch[:1])
                self.fill_region(self.bitmap, left, top, right, bottom, scratch[0])

    def _inflate(self, words: int) -> None:
        """Into the scratch. Once the heap has had no room for zlib's tables, they borrow the reserve's every time."""
        data = self.scratch[INFLATED_PIXELS : INFLATED_PIXELS + words]
        self.art.file.readinto(data)
        for _ in range(2 - self._is_tight):
            if self._is_tight:
                self._reserve.clear()  # which frees it at once
            try:
                pack_into("512s", self.scratch, 0, decompress(data, -15))  # type: ignore[arg-type]
                return self._hold() if self._is_tight else None
            except MemoryError:
                self._is_tight = True
        self._hold()
        self._inflate_slowly(self.scratch, INFLATED_PIXELS)

    def _hold(self) -> None:
        """In one step, and with no new object, as anything smaller could settle in the middle of the hole."""
        for _ in range(2):  # a failure collects zlib's answer, which may have been in the way
            try:
                if not self._reserve:
                    self._reserve.extend(self._filling)
            except MemoryError:
                pass
