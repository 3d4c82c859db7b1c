"""Sends what is solid straight to the glass: a tile, a plain patch, a cursor's edges. A strip takes far longer."""

from struct import pack_into

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import (
    BOTTOM,
    DATA,
    FILL,
    FRAME,
    FROM_X,
    GROUP,
    HIDING,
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
from firmware.ui.changes import add_area, compare, push_area
from firmware.ui.strips import CLEAR, SCRATCH_PIXELS, StripPainter

_HOLLOW_PIXELS = 600  # a smaller frame is painted whole


class DirectPainter(StripPainter):
    """It also lays what is moving over the picture."""

    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._frames: list[Item] = []
        self._laid: list[Any] = []
        # What was laid, in three parts: boxes that hide sprites, what is above the picture, and solid movers,
        # which join those once they have been sent.
        self._hiding: list[Item] = []
        self._above: list[Any] = []
        self._to_stamp: list[Any] = []
        self._trails: list[Any] = []  # what has come or gone
        self._shown_again: list[Any] = []  # those of them that hid something
        self._slivers: list[int] = []  # areas that are best not joined to others
        self._both_kinds = self._slivers, self.areas
        self._glyphs: list[memoryview] = []
        if panel.roomy:
            font = art.fonts[TEXT]
            art.file.seek(font.place)
            pixels = memoryview(art.file.read(font.starts[-1] + len(font.pixels)))
            self._glyphs = [pixels[at:] for at in font.starts]

    def show(self, items: list[Any], afresh: bool) -> bool:
        if not afresh:
            compare(self.on_glass, items, self.note)
        early, late = self._parted(items) if afresh and not self._laid else (items, ())
        self.on_glass[:] = early
        if afresh:
            add_area(self.areas, 0, self.panel.height, 0, self.width)
        self.repaint()
        for item in late:
            self._stamp(item, 0, 512) if type(item) is int else self._send_edges(item, item[DATA] >> 2)
        if late:
            self.on_glass[:] = items
        return True

    def _parted(self, items: list[Any]) -> tuple[list[Any], list[Any]]:
        """Large solid sprites can follow a whole picture's strips, if only their like and frames lie over them."""
        early, art = items[:], self.art
        late: list[Any] = []
        ceiling, floor, third = 0, 512, self.panel.height // 3  # between these, nothing lies over an item
        for at in range(len(items) - 1, -1, -1):
            top, bottom, left, right, kind, _ = art.unpacked(items[at])
            is_large = ceiling <= top and bottom <= floor and (bottom - top) * (right - left) > SCRATCH_PIXELS
            if is_large and (kind == FRAME or (kind == SPRITE and art.solid >> (items[at] >> 6 & 31) & 1)):
                late.insert(0, early.pop(at))
            elif bottom < third:
                ceiling = max(ceiling, bottom)
            else:
                floor = min(floor, top)
            if floor - ceiling < third or (kind == SPRITE and not late):
                break
        return early, late

    def lay(self, items: list[Any]) -> None:
        """They show with the next picture, or the next repaint()."""
        laid, solid = self._laid, self.art.solid
        for item in laid:
            if item not in items:
                self._trails.append(item)
        del self._hiding[:], self._above[:], self._to_stamp[:]
        for item in items:
            kind = 0 if type(item) is int else item[KIND]
            if kind == SQUASHED or (not kind and solid >> (item >> 6 & 31) & 1 and not self._above):
                self._to_stamp.append(item)
                continue
            (self._hiding if kind else self._above).append(item)
            if item not in laid:
                self._trails.append(item)
        laid[:] = items

    def _is_hidden(self, sprite: int) -> bool:
        for top, bottom, left, right, _, _ in self._hiding:
            if top <= sprite >> Y_SHIFT < bottom and left <= sprite >> 11 & 511 < right:
                return True
        return False

    def note(self, item: Any) -> None:  # noqa: ANN401
        if type(item) is int:
            if not (self._hiding and self._is_hidden(item)):
                w, h, _, _ = self.art.families[item >> 6 & 31]
                top, left = item >> Y_SHIFT, item >> 11 & 511
                add_area(self.areas, top, top + h, left, left + w)
            return
        top, bottom, left, right, kind, _ = item
        if kind == FRAME and (bottom - top) * (right - left) > _HOLLOW_PIXELS:
            self._frames.append(item)
        else:
            add_area(self.areas, top, bottom, left, right)

    def repaint(self) -> None:
        frames, trails, movers = self._frames, self._trails, self._to_stamp
        for frame in frames:
            self._repaint_edges(frame)
        for item in trails:
            if type(item) is not int and item[KIND] == HIDING and item not in self._hiding:
                self._shown_again.append(item)
        for item in trails:
            push_area(self._slivers, *item[:4]) if item in self._shown_again else self._uncover(item)
        for areas in self._both_kinds:
            for at in range(0, len(areas), 4):
                top, bottom, left, right = areas[at], areas[at + 1], areas[at + 2], areas[at + 3]
                right = right if right < self.width else self.width
                if not self._send_if_solid(top, bottom, left, right):
                    self.refresh(top, bottom, left, right)
            del areas[:]
        self.hold_reserve()
        for item in movers:
            self._stamp(item, 0, 512)
        self._above[:0] = movers
        del frames[:], trails[:], movers[:], self._shown_again[:]

    def _uncover(self, item: Any) -> None:  # noqa: ANN401
        """Repaints an item's place, but for what a solid mover is about to cover."""
        families = self.art.families
        if type(item) is int:  # Art.unpacked, with no tuple to be collected in the middle of a motion
            w, h, _, _ = families[item >> 6 & 31]
            top, left = item >> Y_SHIFT, item >> 11 & 511
            bottom, right = top + h, left + w
        else:
            top, bottom, left, right, _, _ = item
        for mover in self._to_stamp or self._shown_again:
            if type(mover) is int:
                if type(item) is int and (item ^ mover) & 2047:  # another sprite, which it is only passing
                    continue
                w, h, _, _ = families[mover >> 6 & 31]
                t, l = mover >> Y_SHIFT, mover >> 11 & 511  # noqa: E741
                b, r = t + h, l + w
            else:
                t, b, l, r, _, _ = mover  # noqa: E741
            t, b = t if t > top else top, b if b < bottom else bottom
            l, r = l if l > left else left, r if r < right else right  # noqa: E741
            if t < b and l < r and 3 * (b - t) * (r - l) > (bottom - top) * (right - left):
                if top < t:
                    push_area(self._slivers, top, t, left, right)
                if b < bottom:
                    push_area(self._slivers, b, bottom, left, right)
                if left < l:
                    push_area(self._slivers, t, b, left, l)
                if r < right:
                    push_area(self._slivers, t, b, r, right)
                return
        add_area(self.areas, top, bottom, left, right)

    def _uppermost(self, items: list[Any], top: int, bottom: int, left: int, right: int, inset: int) -> Any:  # noqa: ANN401
        """The last item that shows in an area, or None. With an inset, the area is only a border that wide."""
        families, type_of, packed = self.art.families, type, int  # built-in names are slow to look up
        for at in range(len(items) - 1, -1, -1):
            item = items[at]
            if type_of(item) is packed:
                t = item >> Y_SHIFT
                if t >= bottom or item >> 11 & 511 >= right:
                    continue
                w, h, _, _ = families[item >> 6 & 31]
                b, l, kind = t + h, item >> 11 & 511, -1  # noqa: E741
                r = l + w
            else:
                t, b, l, r, kind, data = item  # noqa: E741
            if b <= top or t >= bottom or l >= right or r <= left:
                continue
            if inset and t >= top + inset and b <= bottom - inset and l >= left + inset and r <= right - inset:
                continue
            if kind < 0:
                if self._hiding and items is not self._above and self._is_hidden(item):
                    continue
            elif kind == GROUP:
                item = self._uppermost(data, top, bottom, left, right, inset)
            elif kind == FRAME:
                data &= 3
                if top >= t + data and bottom <= b - data and left >= l + data and right <= r - data:
                    continue
            if item is not None:
                return item
        return None

    def _repaint_edges(self, frame: Item) -> None:
        top, bottom, left, right, _, thick = frame
        thick &= 3
        item = self._above and self._uppermost(self._above, top, bottom, left, right, thick)
        item = item or self._uppermost(self.on_glass, top, bottom, left, right, thick)
        colour = -1 if item else PAPER
        if type(item) is tuple:
            t, b, l, r, kind, data = item  # noqa: E741
            if kind == FRAME and t == top and b == bottom and l == left and r == right and data & 3 == thick:
                colour = data >> 2
            elif (
                (kind == FILL or (kind == ROUNDED and thick > 2))
                and t <= top
                and bottom <= b
                and l <= left
                and right <= r
            ):
                colour = data
        if colour < 0:
            add_area(self.areas, top, bottom, left, right)
        else:
            self._send_edges(frame, colour)

    def _send_edges(self, frame: Item, colour: int) -> None:
        top, bottom, left, right, _, thick = frame
        thick &= 3
        cut, send = thick - 1 or 1, self.panel.send
        across, down = right - left - 2 * cut, bottom - top - 2 * cut
        pixels = self._filled(thick * (across if across > down else down), colour)
        edge, side = pixels[: across * thick], pixels[: down * thick]
        send(left + cut, top, across, thick, edge)
        send(left + cut, bottom - thick, across, thick, edge)
        send(left, top + cut, thick, down, side)
        send(right - thick, top + cut, thick, down, side)

    def _send_if_solid(self, top: int, bottom: int, left: int, right: int) -> bool:
        item = self._above and self._uppermost(self._above, top, bottom, left, right, 0)
        item = item or self._uppermost(self.on_glass, top, bottom, left, right, 0)
        if type(item) is int:
            w, h, _, _ = self.art.families[item >> 6 & 31]
            is_solid = self.art.solid >> (item >> 6 & 31) & 1 and item >> 11 & 511 == left and w == right - left
            if is_solid and item >> Y_SHIFT <= top and bottom <= (item >> Y_SHIFT) + h:
                self._stamp(item, top, bottom)
                return True
        elif not item or (
            item[KIND] == FILL
            and item[TOP] <= top
            and bottom <= item[BOTTOM]
            and item[FROM_X] <= left
            and right <= item[TO_X]
        ):
            count = (bottom - top) * (right - left)
            if count <= len(self.panel.pixels):
                pixels = self._filled(count, item[DATA] if item else PAPER)
                self.panel.send(left, top, right - left, bottom - top, pixels[:count])
                return True
        return False

    def _filled(self, count: int, colour: int) -> memoryview:
        """At least so many pixels of one colour."""
        (self.scratch_bitmap if count <= SCRATCH_PIXELS else self.bitmap).fill(self.art.colours[colour])
        return self.scratch if count <= SCRATCH_PIXELS else self.panel.pixels

    def within(self, top: int, bottom: int, left: int, right: int) -> list[Any]:
        """Whole groups are taken or left here, and paint() looks at each item."""
        found, hiding, type_of, packed = self.found, self._hiding, type, int
        del found[:]
        for item in self.on_glass:
            if type_of(item) is packed:
                if item >> Y_SHIFT < bottom and not (hiding and self._is_hidden(item)):
                    found.append(item)
            elif item[TOP] < bottom and item[BOTTOM] > top and item[FROM_X] < right and item[TO_X] > left:
                if item[KIND] != GROUP:
                    found.append(item)
                elif hiding and self._meets_hiding(item):
                    for each in item[DATA]:
                        if type_of(each) is not packed or not self._is_hidden(each):
                            found.append(each)
                else:
                    found += item[DATA]
        found += self._above
        return found

    def _meets_hiding(self, group: Item) -> bool:
        for top, bottom, left, right, _, _ in self._hiding:
            if group[TOP] < bottom and group[BOTTOM] > top and group[FROM_X] < right and group[TO_X] > left:
                return True
        return False

    def paint(self, items: list[Any]) -> None:
        """Painter's, with the usual sprite written out."""
        first, end, left, right, art = self.top, self.bottom, self.left, self.right, self.art
        families, file, scratch, in_scratch = art.families, art.file, self.scratch, 0
        blit, bitmap = self.arrayblit, self.bitmap
        type_of, packed = type, int  # built-in names are slow to look up
        for item in items:
            if type_of(item) is not packed:
                if item[TOP] < end and item[BOTTOM] > first and item[FROM_X] < right and item[TO_X] > left:
                    kind, in_scratch = item[KIND], 0
                    if kind == SQUASHED:
                        self._copy_rows(item[TOP], item[BOTTOM], item[FROM_X], item[TO_X], item[DATA], 0)
                    else:
                        self.text(item) if kind < SPRITE else self.shape(item)
                continue
            y = item >> Y_SHIFT
            if y >= end:
                continue
            w, h, start, stride = families[item >> 6 & 31]
            x, bottom = item >> 11 & 511, y + h
            if bottom <= first or x >= right or x + w <= left:
                continue
            start += (item & 63) * stride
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

    def _copy_rows(self, top: int, bottom: int, left: int, right: int, start: int, height: int) -> None:
        """Reads a solid sprite straight into the strip. With no height, it is a square one that is squashed to fit."""
        file, views, columns, width, first = self.art.file, self.panel.rows, self[left:right], right - left, self.top
        y, end = top if top > first else first, bottom if bottom < self.bottom else self.bottom
        file.seek(start + 2 * width * (y - top))
        for row in range(y - first, end - first):
            if not height:
                file.seek(start + 2 * width * ((2 * (row + first - top) + 1) * width // (2 * (bottom - top))))
            file.readinto(views[row][columns])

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
            if is_whole:
                blit(bitmap, glyphs[code], x, top + tops[code], end, top + bottoms[code], 1)
            elif x < right and left < end:
                y1, y2, pixels = top + tops[code], top + bottoms[code], glyphs[code]
                if y2 > 0 and y1 < rows:
                    if y1 < 0:
                        pixels, y1 = pixels[-y1 * (end - x) :], 0
                    blit(bitmap, pixels, x, y1, end, y2 if y2 < rows else rows, 1)
            x = end + 1

    def _stamp(self, item: Any, y: int, end: int) -> None:  # noqa: ANN401
        """Sends a solid sprite's rows between two heights."""
        file, pixels = self.art.file, self.panel.pixels
        if type(item) is int:
            width, height, start, stride = self.art.families[item >> 6 & 31]
            top, left, start, stored = item >> Y_SHIFT, item >> 11 & 511, start + (item & 63) * stride, height
        else:
            top, height, left, width, _, start = item
            height, width = height - top, width - left
            stored = width
        y, end, most = y if y > top else top, end if end < top + height else top + height, len(pixels) // width
        while y < end:
            rows = end - y if end - y < most else most
            part = pixels[: rows * width]
            if stored == height:
                file.seek(start + 2 * width * (y - top))
                file.readinto(part)
            else:
                line, layout, pack, at = self.scratch[:width], b"%ds" % (2 * width), pack_into, 0
                for row in range(2 * (y - top) + 1, 2 * (y - top + rows), 2):  # the middle of each, doubled
                    file.seek(start + 2 * width * (row * stored // (2 * height)))
                    file.readinto(line)
                    pack(layout, pixels, at, line)
                    at += 2 * width
            self.panel.send(left, y, width, rows, part)
            y += rows
