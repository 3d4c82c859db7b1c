"""Sends what is solid straight to the glass: a tile, or a plain patch. A strip takes far longer."""

from struct import pack_into

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import BOTTOM, DATA, FILL, FRAME, FROM_X, GROUP, KIND, PAPER, SPRITE, TO_X, TOP, Y_SHIFT, Art
from firmware.ui.changes import add_area, compare
from firmware.ui.quick_strips import QuickStrips
from firmware.ui.strips import SCRATCH_PIXELS


class DirectPainter(QuickStrips):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.hiding: list[Item] = []  # boxes in which the picture's sprites do not show
        self.above: list[Any] = []  # items that lie over the picture
        self.slivers: list[int] = []  # areas that are best not joined to others
        self._both_kinds = self.slivers, self.areas

    def show(self, items: list[Any], afresh: bool) -> bool:
        if not afresh:
            compare(self.on_glass, items, self.note)
        early, late = self._parted(items) if afresh and not self.is_overlaid() else (items, ())
        self.on_glass[:] = early
        if afresh:
            add_area(self.areas, 0, self.panel.height, 0, self.width)
        self.repaint()
        for item in late:
            self.stamp(item, 0, 512) if type(item) is int else self.send_edges(item, item[DATA] >> 2)
        if late:
            self.on_glass[:] = items
        return True

    def is_overlaid(self) -> bool: ...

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

    def _is_hidden(self, sprite: int) -> bool:
        for top, bottom, left, right, _, _ in self.hiding:
            if top <= sprite >> Y_SHIFT < bottom and left <= sprite >> 11 & 511 < right:
                return True
        return False

    def note(self, item: Any) -> None:  # noqa: ANN401
        if type(item) is not int:
            super().note(item)
        elif not (self.hiding and self._is_hidden(item)):
            w, h, _, _ = self.art.families[item >> 6 & 31]
            top, left = item >> Y_SHIFT, item >> 11 & 511
            add_area(self.areas, top, top + h, left, left + w)

    def repaint(self) -> None:
        cursor = self.frames and self.repaint_frames(not self.above)
        for areas in self._both_kinds:
            for at in range(0, len(areas), 4):
                top, bottom, left, right = areas[at], areas[at + 1], areas[at + 2], areas[at + 3]
                right = right if right < self.width else self.width
                if not self._send_if_solid(top, bottom, left, right):
                    self.refresh(top, bottom, left, right)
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
            else:
                t, b, l, r, kind, data = item  # noqa: E741
            if b <= top or t >= bottom or l >= right or r <= left:
                continue
            if inset and t >= top + inset and b <= bottom - inset and l >= left + inset and r <= right - inset:
                continue
            if kind < 0:
                if self.hiding and items is not self.above and self._is_hidden(item):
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

    def _send_if_solid(self, top: int, bottom: int, left: int, right: int) -> bool:
        item = self.uppermost(top, bottom, left, right, 0)
        if type(item) is int:
            w, h, _, _ = self.art.families[item >> 6 & 31]
            is_solid = self.art.solid >> (item >> 6 & 31) & 1 and item >> 11 & 511 == left and w == right - left
            if is_solid and item >> Y_SHIFT <= top and bottom <= (item >> Y_SHIFT) + h:
                self.stamp(item, top, bottom)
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
                pixels = self.filled(count, item[DATA] if item else PAPER)
                self.panel.send(left, top, right - left, bottom - top, pixels[:count])
                return True
        return False

    def within(self, top: int, bottom: int, left: int, right: int) -> list[Any]:
        """Whole groups are taken or left here, and paint() looks at each item."""
        found, hiding, type_of, packed = self.found, self.hiding, type, int
        del found[self.everything]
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
        found += self.above
        return found

    def _meets_hiding(self, group: Item) -> bool:
        for top, bottom, left, right, _, _ in self.hiding:
            if group[TOP] < bottom and group[BOTTOM] > top and group[FROM_X] < right and group[TO_X] > left:
                return True
        return False

    def stamp(self, item: Any, y: int, end: int) -> None:  # noqa: ANN401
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
