"""Sends what is solid straight to the glass: a tile, or a plain patch. A strip takes far longer."""

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import BOTTOM, DATA, FILL, FRAME, FROM_X, GROUP, KIND, PAPER, TO_X, TOP, Y_SHIFT, Art
from firmware.ui.changes import add_area, compare, push_area
from firmware.ui.quick_strips import QuickStrips


class DirectPainter(QuickStrips):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.hiding: list[Item] = []  # boxes in which the picture's sprites do not show
        self.above: list[Any] = []  # items that lie over the picture
        self.slivers: list[int] = []  # areas that are best not joined to others
        self.for_strips: list[int] = []  # areas that a mosaic has left
        self.backlog, self.interrupts = [], None
        self._both_kinds = self.slivers, self.areas

    def show(self, items: list[Any], afresh: bool) -> bool:
        if not afresh:
            compare(self.on_glass, items, self.note)
        else:
            add_area(self.areas, 0, self.panel.height, 0, self.width)
        self.on_glass[self.everything] = items
        backlog = self.backlog
        if self.interrupts and backlog:
            for at in range(0, len(backlog), 4):
                add_area(self.areas, *backlog[at : at + 4])
        if self.interrupts or afresh:
            del backlog[self.everything]
        self.repaint(False)
        self.interrupts = None
        return True

    def is_hidden(self, sprite: int) -> bool:
        for top, bottom, left, right, _, _ in self.hiding:
            if top <= sprite >> Y_SHIFT < bottom and left <= sprite >> 11 & 511 < right:
                return True
        return False

    def note(self, item: Any) -> None:  # noqa: ANN401
        if type(item) is not int:
            super().note(item)
        elif not (self.hiding and self.is_hidden(item)):
            w, h, _, _ = self.art.families[item >> 6 & 31]
            top, left = item >> Y_SHIFT, item >> 11 & 511
            add_area(self.areas, top, top + h, left, left + w)

    def repaint(self, with_frames: bool) -> None:
        cursor = with_frames and self.frames and self.repaint_frames(not self.above)
        rest = self.for_strips
        for areas in self._both_kinds:
            at = 0
            while at < len(areas):  # a mosaic may add more
                top, bottom, left, right = areas[at], areas[at + 1], areas[at + 2], areas[at + 3]
                right, at = right if right < self.width else self.width, at + 4
                if self.interrupts and self.interrupts():
                    push_area(self.backlog, top, bottom, left, right)
                elif not (self.send_if_solid(top, bottom, left, right) or self.send_mosaic(top, bottom, left, right)):
                    self.refresh(top, bottom, left, right)
                while rest:  # here, as the stack has no room for it inside the mosaic
                    self.refresh(rest[0], rest[1], rest[2], rest[3])
                    del rest[:4]
            del areas[self.everything]
        if cursor:
            self.put_back(cursor)
        self.hold_reserve()

    def uppermost(self, top: int, bottom: int, left: int, right: int, inset: int) -> Any:  # noqa: ANN401
        item = self.above and self._last_of(self.above, top, bottom, left, right, inset)
        return item or self._last_of(self.on_glass, top, bottom, left, right, inset)

    def _last_of(self, items: list[Any], top: int, bottom: int, left: int, right: int, inset: int) -> Any:  # noqa: ANN401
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
            elif item[BOTTOM] <= top:
                continue
            else:
                t, b, l, r, kind, data = item  # noqa: E741
            if b <= top or t >= bottom or l >= right or r <= left:
                continue
            if inset and t >= top + inset and b <= bottom - inset and l >= left + inset and r <= right - inset:
                continue
            if kind < 0:
                if self.hiding and items is not self.above and self.is_hidden(item):
                    continue
            elif kind == GROUP:
                item = self._last_of(data, top, bottom, left, right, inset)
            elif kind == FRAME:
                data &= 3
                if top >= t + data and bottom <= b - data and left >= l + data and right <= r - data:
                    continue
            if item is not None:
                return item
        return None

    def send_mosaic(self, top: int, bottom: int, left: int, right: int) -> bool: ...

    def send_if_solid(self, top: int, bottom: int, left: int, right: int) -> bool:
        item = self.uppermost(top, bottom, left, right, 0)
        if type(item) is int:
            w, h, _, _ = self.art.families[item >> 6 & 31]
            is_solid = self.art.solid >> (item >> 6 & 31) & 1 and item >> 11 & 511 == left and w == right - left
            if is_solid and item >> Y_SHIFT <= top and bottom <= (item >> Y_SHIFT) + h:
                self.stamp(item, top, bottom, left, right)
                return True
        elif not item or (
            item[KIND] == FILL
            and item[TOP] <= top
            and bottom <= item[BOTTOM]
            and item[FROM_X] <= left
            and right <= item[TO_X]
        ):
            pixels = self.filled((bottom - top) * (right - left), item[DATA] if item else PAPER)
            self.send_plain(top, bottom, left, right, pixels)
            return True
        return False

    def send_plain(self, y: int, bottom: int, left: int, right: int, pixels: memoryview) -> None:
        """From pixels of one colour, which may be fewer than the area's."""
        while y < bottom and left < right:
            rows = len(pixels) // (right - left)
            rows = rows if rows < bottom - y else bottom - y
            self.panel.send(left, y, right - left, rows, pixels[: rows * (right - left)])
            y += rows

    def refresh(self, y: int, bottom: int, left: int, right: int) -> None:
        """StripPainter's, with strips that are as tall as suits what is in them."""
        if 6 * (right - left) > 5 * self.width:
            left, right = 0, self.width
        self.left, self.right = left, right = left & ~1, right + (right & 1 and right < self.width)
        most = len(self._rows) - (right - left < self._stride)
        while y < bottom and left < right:
            self.top, self.bottom = y, bottom if bottom - y < most else y + most
            self.soonest_end = y + most // 2 if self.bottom < bottom else bottom
            items = self._in_strip(self.soonest_end, most)
            self.clear_under(items)
            self.paint(items)
            self.panel.send_strip(left, y, right - left, self.bottom - y)
            y = self.bottom
            if y < bottom and self.interrupts and self.interrupts():
                return push_area(self.backlog, y, bottom, left, right)

    def _in_strip(self, soonest: int, most: int) -> list[Any]:
        """Whole groups are taken or left here, and paint() looks at each item."""
        top, bottom, left, right = self.top, self.bottom, self.left, self.right
        found, hiding, type_of, packed = self.found, self.hiding, type, int
        del found[self.everything]
        for item in self.on_glass:
            if type_of(item) is packed:
                if item >> Y_SHIFT < bottom and not (hiding and self.is_hidden(item)):
                    found.append(item)
            elif item[TOP] < bottom and item[BOTTOM] > top and item[FROM_X] < right and item[TO_X] > left:
                if item[TOP] >= soonest and bottom < item[BOTTOM] <= item[TOP] + most:
                    self.bottom = bottom = item[TOP]
                elif item[KIND] != GROUP:
                    found.append(item)
                elif hiding and self.meets_hiding(item):
                    for each in item[DATA]:
                        if type_of(each) is not packed or not self.is_hidden(each):
                            found.append(each)
                else:
                    found += item[DATA]
        found += self.above
        return found

    def meets_hiding(self, group: Item) -> bool:
        for top, bottom, left, right, _, _ in self.hiding:
            if group[TOP] < bottom and group[BOTTOM] > top and group[FROM_X] < right and group[TO_X] > left:
                return True
        return False

    def stamp(self, item: Any, y: int, end: int, left: int, right: int) -> None:  # noqa: ANN401
        """Sends what lies in an area of a sprite that is solid, or on bare paper."""
        file, pixels = self.art.file, self.panel.pixels
        if type(item) is int:
            width, height, start, stride = self.art.families[item >> 6 & 31]
            top, x, start, stored = item >> Y_SHIFT, item >> 11 & 511, start + (item & 63) * stride, height
        else:
            top, height, x, width, _, start = item
            height, width = height - top, width - x
            stored = width
        y, end = y if y > top else top, end if end < top + height else top + height
        left, right = left if left > x else x, right if right < x + width else x + width
        count = right - left
        while y < end and count > 0:
            most = len(pixels) // count
            rows = end - y if end - y < most else most
            part = pixels[: rows * count]
            if stored == height and count == width:
                file.seek(start + 2 * width * (y - top))
                file.readinto(part)
            else:
                place = start + 2 * (left - x)
                self.copy_rows(place, width, stored, height, y - top, y - top + rows, count, 0, 2 * count)
            self.panel.send(left, y, count, rows, part)
            y += rows
