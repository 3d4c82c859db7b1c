"""Sprites that lie in rows on bare paper, such as the tiles or a hand, need no strip. Nor does the paper between."""

from firmware.device import ColourPanel
from firmware.typedefs import Any
from firmware.ui.canvas import BOTTOM, DATA, FRAME, FROM_X, GROUP, KIND, PAPER, TO_X, TOP, Y_SHIFT, Art, roomy_list
from firmware.ui.changes import push_area
from firmware.ui.direct import DirectPainter
from firmware.ui.strips import SCRATCH_PIXELS

# Smaller sprites are sooner painted in a strip. So is a somewhat larger one that is in no group, such as a badge.
_LEAST_PIXELS, _LEAST_LONE_PIXELS = 450, 500


class MosaicPainter(DirectPainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._inlaid: list[Any] = roomy_list(24)  # sprites of one size, and frames
        self._across = self._down = self._is_solid = 0  # of each of those sprites

    def send_mosaic(self, top: int, bottom: int, left: int, right: int) -> bool:
        """Says whether the area had one. If so, what lies round it and over it is left as further areas."""
        # What moves over it must be painted again, which is not worth it in a narrow one, and would flicker.
        if bottom - top <= len(self._rows) or (self.above and 3 * (right - left) < self.width):
            return False
        inlaid, others, items = self._inlaid, self.found, self.on_glass
        del inlaid[self.everything], others[self.everything]
        first, end, least, most = self._sort(top, bottom, left, right)
        y, to_y, x, to_x, cursor = top, bottom, left, right, None  # it reaches as far as the nearest other things
        for item in others:
            if item is items[-1] and item[KIND] == FRAME:
                cursor = item
            elif cursor and item[KIND] == FRAME and item[:4] == cursor[:4] and item[DATA] & 3 == cursor[DATA] & 3:
                continue  # the cursor hides it
            elif not inlaid:
                return False
            elif item[BOTTOM] <= first:
                y = item[BOTTOM] if item[BOTTOM] > y else y
            elif item[TOP] >= end:
                to_y = min(to_y, item[TOP])
            elif item[TO_X] <= least:
                x = max(x, item[TO_X])
            elif item[FROM_X] >= most:
                to_x = min(to_x, item[FROM_X])
            elif item[KIND] < 0 and (item[BOTTOM] - item[TOP]) * (item[TO_X] - item[FROM_X]) < SCRATCH_PIXELS:
                push_area(self.for_strips, *item[:4])  # such as a badge, which is then painted again
            else:
                del self.for_strips[self.everything]
                return False
        if not self._send_paper(y, to_y, x, to_x):
            return False
        self._send_inlaid(y, to_y, x, to_x, cursor)
        if top < y:
            push_area(self.for_strips, top, y, left, right)
        if left < x:
            push_area(self.areas, y, to_y, left, x)
        if to_x < right:
            push_area(self.areas, y, to_y, to_x, right)
        if to_y < bottom:
            push_area(self.areas, to_y, bottom, left, right)
        return True

    def _send_inlaid(self, top: int, bottom: int, left: int, right: int, cursor: Any) -> None:  # noqa: ANN401
        """And then the cursor, if it lies over them."""
        for item in self._inlaid:
            self.stamp(item, top, bottom, left, right) if type(item) is int else self.send_edges(item, item[DATA] >> 2)
        if cursor and cursor[TOP] < bottom and cursor[BOTTOM] > top and cursor[FROM_X] < right and cursor[TO_X] > left:
            self.send_edges(cursor, cursor[DATA] >> 2)
            top, bottom = min(top, cursor[TOP]), max(bottom, cursor[BOTTOM])
        for item in self.above:
            item = self.art.unpacked(item)
            if item[TOP] < bottom and item[BOTTOM] > top:
                push_area(self.for_strips, item[TOP], item[BOTTOM], item[FROM_X], item[TO_X])

    def _sort(self, top: int, bottom: int, left: int, right: int) -> tuple[int, int, int, int]:
        """Inlays the last large sprite in the area and those of its size, and returns their bounds."""
        items, families, type_of, packed = self.on_glass, self.art.families, type, int
        first, end, least, most = 512, 0, 512, 0
        for at in range(len(items) - 1, -1, -1):
            item = items[at]
            if type_of(item) is packed:
                w, h, _, _ = families[item >> 6 & 31]
                t, l, kind = item >> Y_SHIFT, item >> 11 & 511, -1  # noqa: E741
                b, r = t + h, l + w
            else:
                t, b, l, r, kind, members = item  # noqa: E741
            if (
                t >= bottom
                or b <= top
                or l >= right
                or r <= left
                or (kind < 0 and self.hiding and self.is_hidden(item))
            ):
                continue
            if kind < 0:
                members = [item]
            elif kind != GROUP or type_of(members[-1]) is not packed or (self.hiding and self.meets_hiding(item)):
                self.found.append(item)
                continue
            if self._inlay(members, top <= t and b <= bottom and left <= l and r <= right):
                first, end = t if t < first else first, b if b > end else end
                least, most = l if l < least else least, r if r > most else most
            else:
                self.found.append((t, b, l, r, kind))
        return first, end, least, most

    def _inlay(self, members: list[Any], is_inside: bool) -> bool:
        """All or none. A frame is sent whole, and a sprite that has clear pixels would wipe it out."""
        art, family = self.art, -1
        if not self._inlaid:
            self._across, self._down, _, _ = art.families[members[-1] >> 6 & 31]
            self._is_solid = art.solid >> (members[-1] >> 6 & 31) & 1
        if self._across * self._down < (_LEAST_PIXELS if len(members) > 1 else _LEAST_LONE_PIXELS):
            return False
        for item in members:
            if type(item) is not int:
                if item[KIND] != FRAME or not is_inside or not self._is_solid:
                    return False
            elif item >> 6 & 31 != family:
                family = item >> 6 & 31
                w, h, start, _ = art.families[family]
                if w != self._across or h != self._down or start < 0 or art.solid >> family & 1 != self._is_solid:
                    return False
        self._inlaid[:0] = members
        return True

    def _send_paper(self, top: int, bottom: int, left: int, right: int) -> bool:
        """Between the sprites. It gives up if they are not in reading order."""
        paper, send = self.filled((bottom - top) * (right - left), PAPER), self.send_plain
        row, row_end, done = -1, top, right
        for item in self._inlaid:
            if type(item) is int:
                y, x = item >> Y_SHIFT, item >> 11 & 511
                if y != row:
                    if row >= 0 and y < row + self._down:
                        return False
                    send(max(row, top), row_end, max(done, left), right, paper)
                    send(row_end, min(y, bottom), left, right, paper)
                    row, row_end, done = y, max(top, min(y + self._down, bottom)), 0
                if x < done:
                    return False
                if x > done:
                    send(max(row, top), row_end, max(done, left), min(x, right), paper)
                done = x + self._across
        send(max(row, top), row_end, max(done, left), right, paper)
        send(row_end, bottom, left, right, paper)
        return True
