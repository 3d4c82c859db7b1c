"""Paints a colour panel: only what changed, straight onto the display's bus, and no pixel of an area twice."""

from struct import pack_into
from zlib import decompress

from firmware.device import ColourPanel
from firmware.typedefs import Any
from firmware.ui.canvas import (
    BOTTOM,
    DATA,
    FILL,
    FRAME,
    FROM_X,
    GROUP,
    KIND,
    PAPER,
    ROUNDED,
    SPRITE,
    TO_X,
    TOP,
    Y_SHIFT,
    Art,
    roomy_list,
)
from firmware.ui.changes import Changes, push
from firmware.ui.painter import Painter

_BAND = 30  # rows that share one search for their items
CLEAR = 0x1FF8  # magenta, which stands for no colour in a sprite
SCRATCH_PIXELS, INFLATED_PIXELS = 720, 256
ONE_COLOUR, ONE_ROW, RAW = range(3)  # the kinds of piece. Any other number is the words in a deflated one
_RESERVE = 324  # words: room for zlib's tables, which need 1,296 B in one piece
_RESERVE_FROM = 116_000  # bytes free at the start. With fewer, the screens need it more
_PIXELS_A_ROW = 26  # copying a row takes as long as a blit or a fill takes for so many pixels


class StripPainter(Painter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._panel = panel
        self._on_glass: list[Any] = roomy_list()
        self._above: list[Any] = []
        self._found: list[Any] = roomy_list(64)
        self._changes = Changes(art)
        self._pixels, self._rows = panel.pixels, panel.rows
        self._scratch_bitmap = panel.new_bitmap(SCRATCH_PIXELS, 1, 65536)
        self._scratch = memoryview(self._scratch_bitmap)
        self._reserve: list[int] = []
        self._is_tight = False
        if min([family[2] for family in art.families]) < 0:
            from firmware.ui.inflate import inflate

            self._inflate_slowly, self._filling = inflate, [0] * (_RESERVE * (panel.free_at_start > _RESERVE_FROM))
            self._hold()

    def show(self, items: list[Any], afresh: bool) -> bool:
        changes = self._changes
        if afresh:
            changes.areas[:] = 0, self._panel.height, 0, self.width  # type: ignore[assignment]
        else:
            changes.compare(self._on_glass, items)
        self._on_glass[:] = items
        self._repaint()
        return True

    def lay(self, above: list[Any], at_once: bool) -> None:
        """Puts what is moving over the picture, now or with the next one."""
        self._changes.compare(self._above, above)
        self._above[:] = above
        if at_once:
            self._repaint()

    def _repaint(self) -> None:
        areas, width = self._changes.areas, self.width
        self._changes.add_frames()
        while areas:
            top, bottom, left, right = areas[-4], areas[-3], areas[-2], areas[-1]
            below = len(areas) - 4
            if 3 * (right - left) > 2 * width and bottom - top > _BAND:
                del areas[below:]
                rows = -(-_BAND // len(self._rows)) * len(self._rows)
                for y in range(top, bottom, rows):
                    end = min(bottom, y + rows)
                    self._compose(self._within(y, end, 0, width), y, end, 0, width)
                continue
            found = self._within(top, bottom, left - 1, right + 1)
            while len(areas) > below:
                top, bottom, left, right = areas[-4], areas[-3], areas[-2], areas[-1]
                del areas[-4:]
                self._cover(found, top, bottom, left, right if right < width else width)
        if self._is_tight:  # before anything that will be kept can take its place
            self._hold()

    def _within(self, top: int, bottom: int, left: int, right: int) -> list[Any]:
        del self._found[:]
        self._search(self._on_glass, top, bottom, left, right)
        self._search(self._above, top, bottom, left, right)
        return self._found

    def _search(self, items: list[Any], top: int, bottom: int, left: int, right: int) -> None:
        found, families = self._found, self.art.families
        type_of, packed = type, int  # built-in names are slow to look up
        for item in items:
            if type_of(item) is not packed:
                if item[TOP] < bottom and item[BOTTOM] > top and item[FROM_X] < right and item[TO_X] > left:
                    self._search(item[DATA], top, bottom, left, right) if item[KIND] == GROUP else found.append(item)
            elif item >> Y_SHIFT < bottom and item >> 11 & 511 < right:
                w, h, _, _ = families[item >> 6 & 31]
                if (item >> Y_SHIFT) + h > top and (item >> 11 & 511) + w > left:
                    found.append(item)

    def _cover(self, found: list[Any], top: int, bottom: int, left: int, right: int) -> None:
        """Whatever is uppermost and solid goes straight to the glass, and what lies round it becomes new areas."""
        art, at = self.art, len(found)
        while at:
            at -= 1
            item = found[at]
            if type(item) is int:
                w, h, first, stride = art.families[item >> 6 & 31]
                t, l = item >> Y_SHIFT, item >> 11 & 511  # noqa: E741
                b, r, kind, data = t + h, l + w, SPRITE, first + (item & 63) * stride
            else:
                t, b, l, r, kind, data = item  # noqa: E741
            if t >= bottom or b <= top or l >= right or r <= left:
                continue
            if kind == FRAME:
                thick, data = data & 3, data >> 2
                if top >= t + thick and bottom <= b - thick and left >= l + thick and right <= r - thick:
                    continue
                is_a_side = (l <= left and right <= l + thick) or (r - thick <= left and right <= r)
                is_solid: object = is_a_side and t < top and bottom < b
            elif kind == SPRITE:
                is_solid = art.solid >> (item >> 6 & 31) & 1 and left <= l and r <= right
            else:  # one that is small beside the area is not worth cutting round
                is_solid = kind == FILL or (kind == ROUNDED and t + 2 <= top and bottom <= b - 2)
                is_solid = is_solid and 3 * (b - t) * (r - l) > (bottom - top) * (right - left)
            if not is_solid:
                return self._compose(found, top, bottom, left, right)
            break
        else:
            t, b, l, r, kind, data = top, bottom, left, right, FILL, PAPER  # noqa: E741
        if kind == SPRITE:
            art.file.seek(data + 2 * (r - l) * (top - t if top > t else 0))
        t, b = t if t > top else top, b if b < bottom else bottom
        l, r = l if l > left else left, r if r < right else right  # noqa: E741
        self._send_solid(t, b, l, r - l, -1 if kind == SPRITE else art.colours[data])
        if (b - t) * (r - l) < (bottom - top) * (right - left):
            areas = self._changes.areas
            push(areas, top, t, left, right)
            push(areas, b, bottom, left, right)
            push(areas, t, b, left, l)
            push(areas, t, b, r, right)

    def _send_solid(self, y: int, end: int, x: int, width: int, colour: int) -> None:
        """With no colour, the pixels are the file's next ones."""
        is_small = (end - y) * width <= SCRATCH_PIXELS
        pixels = self._scratch if is_small else self._pixels
        if colour >= 0:
            (self._scratch_bitmap if is_small else self.bitmap).fill(colour)
        most = len(pixels) // width
        while y < end:
            rows = end - y if end - y < most else most
            part = pixels[: rows * width]
            if colour < 0:
                self.art.file.readinto(part)
            self._panel.send(x, y, width, rows, part)
            y += rows

    def _compose(self, items: list[Any], y: int, bottom: int, left: int, right: int) -> None:
        """Paints in the strip, a few rows at a time."""
        left, right = left & ~1, right + (right & 1 and right < self.width)  # whole words are copied faster
        self.left, self.right, most = left, right, len(self._rows) - (right - left < len(self._rows[0]))
        while y < bottom and left < right:
            rows = bottom - y if bottom - y < most else most
            self.top, self.bottom = y, y + rows
            if 2 * rows > most and right - left > _PIXELS_A_ROW:
                self.bitmap.fill(self.art.colours[PAPER])
            else:
                self.box(y, bottom, left, right, PAPER)
            self.paint(items)
            self._panel.send_strip(left, y, right - left, rows)
            y += rows

    def __getitem__(self, columns: slice) -> slice:
        """The only way to make a slice on a board. One that is written out in a loop is garbage at every turn."""
        return columns

    def box(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        first, end = self.top, self.bottom
        if top >= end or bottom <= first or left >= self.right or right <= self.left:
            return
        top, bottom = top - first if top > first else 0, (bottom if bottom < end else end) - first
        left, right = left if left > self.left else self.left, right if right < self.right else self.right
        if (right - left - _PIXELS_A_ROW) * (bottom - top) > 100:  # getting ready to copy takes as long as these
            self._scratch_bitmap.fill(self.art.colours[colour])
            views, columns, line = self._rows, self[left:right], self._scratch[: right - left]
            for row in range(top, bottom):
                views[row][columns] = line
        elif left < right and top < bottom:
            self.fill_region(self.bitmap, left, top, right, bottom, self.art.colours[colour])

    def sprite(self, top: int, bottom: int, left: int, right: int, start: int, solid_rows: int) -> None:
        """Reads the rows that lie in the strip, as many at a time as there is room for."""
        file, scratch, width, first = self.art.file, self._scratch, right - left, self.top
        y, end = top - first if top > first else 0, (bottom if bottom < self.bottom else self.bottom) - first
        if start < 0:
            return self._pieces(y + first - top, end + first - top, left, top - first, -start)
        file.seek(start + 2 * width * (first + y - top))
        if solid_rows and (width > 3 * _PIXELS_A_ROW // 2 or solid_rows != bottom - top):
            views, columns, read, line = self._rows, self[left:right], file.readinto, scratch[:width]
            is_squashed, top = solid_rows != bottom - top, top - first
            for row in range(y, end):
                if is_squashed:
                    file.seek(start + 2 * width * ((2 * (row - top) + 1) * solid_rows // (2 * (bottom - first - top))))
                read(line)
                views[row][columns] = line
            return
        while y < end:
            rows = end - y if (end - y) * width < SCRATCH_PIXELS else SCRATCH_PIXELS // width
            file.readinto(scratch[: rows * width])
            self.arrayblit(self.bitmap, scratch, left, y, right, y + rows, CLEAR)
            y += rows

    def _pieces(self, first: int, end: int, x: int, y: int, start: int) -> None:
        """Paints a frame's rows from `first` to `end`, with its corner at this place in the strip."""
        file, scratch = self.art.file, self._scratch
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
        data = self._scratch[INFLATED_PIXELS : INFLATED_PIXELS + words]
        self.art.file.readinto(data)
        for _ in range(2 - self._is_tight):
            if self._is_tight:
                self._reserve.clear()  # which frees it at once
            try:
                pack_into("512s", self._scratch, 0, decompress(data, -15))  # type: ignore[arg-type]
                return self._hold() if self._is_tight else None
            except MemoryError:
                self._is_tight = True
        self._hold()
        self._inflate_slowly(self._scratch, INFLATED_PIXELS)

    def _hold(self) -> None:
        """In one step, and with no new object, as anything smaller could settle in the middle of the hole."""
        for _ in range(2):  # a failure collects zlib's answer, which may have been in the way
            try:
                if not self._reserve:
                    self._reserve.extend(self._filling)
            except MemoryError:
                pass
