"""Sends what is solid straight to the glass: a tile, a plain patch, a cursor's edges. A strip takes far longer."""

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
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
    SQUASHED,
    TEXT,
    TO_X,
    TOP,
    Y_SHIFT,
    Art,
)
from firmware.ui.changes import add_area
from firmware.ui.strips import SCRATCH_PIXELS, StripPainter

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
        font = art.fonts[TEXT]
        views = [font.pixels[at:] for at in font.starts if not font.place]
        self._glyphs = list(zip(views, font.widths, font.tops, font.bottoms))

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
            self._uncover(item)
        super().repaint()
        for item in movers:
            self._stamp(item, 0, 512)
        self._above[:0] = movers
        del frames[:], trails[:], movers[:]

    def _uncover(self, item: Any) -> None:  # noqa: ANN401
        """Repaints an item's place, but for what a solid mover is about to cover."""
        top, bottom, left, right, _, _ = self.art.unpacked(item)
        for mover in self._to_stamp:
            t, b, l, r, _, _ = self.art.unpacked(mover)  # noqa: E741
            t, b = t if t > top else top, b if b < bottom else bottom
            l, r = l if l > left else left, r if r < right else right  # noqa: E741
            if t < b and l < r and 3 * (b - t) * (r - l) > (bottom - top) * (right - left):
                if top < t:
                    self.refresh(top, t, left, right)
                if b < bottom:
                    self.refresh(b, bottom, left, right)
                if left < l:
                    self.refresh(t, b, left, l)
                if r < right:
                    self.refresh(t, b, r, right)
                return
        add_area(self.areas, top, bottom, left, right)

    def _uppermost(self, items: list[Any], top: int, bottom: int, left: int, right: int, inset: int) -> Any:  # noqa: ANN401
        """The last item that shows in an area, or None. With an inset, the area is only a border that wide."""
        families, type_of, packed = self.art.families, type, int  # built-in names are slow to look up
        for at in range(len(items) - 1, -1, -1):
            item = items[at]
            if type_of(item) is packed:
                t = item >> Y_SHIFT
                if t >= bottom:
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
            return add_area(self.areas, top, bottom, left, right)
        cut, send = thick - 1 or 1, self.panel.send
        across, down = right - left - 2 * cut, bottom - top - 2 * cut
        pixels = self._filled(thick * (across if across > down else down), colour)
        edge, side = pixels[: across * thick], pixels[: down * thick]
        send(left + cut, top, across, thick, edge)
        send(left + cut, bottom - thick, across, thick, edge)
        send(left, top + cut, thick, down, side)
        send(right - thick, top + cut, thick, down, side)

    def refresh(self, top: int, bottom: int, left: int, right: int) -> None:
        item = self._above and self._uppermost(self._above, top, bottom, left, right, 0)
        item = item or self._uppermost(self.on_glass, top, bottom, left, right, 0)
        if type(item) is int:
            w, h, _, _ = self.art.families[item >> 6 & 31]
            is_solid = self.art.solid >> (item >> 6 & 31) & 1 and item >> 11 & 511 == left and w == right - left
            if is_solid and item >> Y_SHIFT <= top and bottom <= (item >> Y_SHIFT) + h:
                return self._stamp(item, top, bottom)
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
                return self.panel.send(left, top, right - left, bottom - top, pixels[:count])
        super().refresh(top, bottom, left, right)

    def _filled(self, count: int, colour: int) -> memoryview:
        """At least so many pixels of one colour."""
        (self.scratch_bitmap if count <= SCRATCH_PIXELS else self.bitmap).fill(self.art.colours[colour])
        return self.scratch if count <= SCRATCH_PIXELS else self.panel.pixels

    def within(self, top: int, bottom: int, left: int, right: int) -> list[Any]:
        found = super().within(top, bottom, left, right)
        for at in range(len(found) - 1, -1, -1) if self._hiding else ():
            if type(found[at]) is int and self._is_hidden(found[at]):
                del found[at : at + 1]
        if self._above:
            self.search(self._above, top, bottom, left, right)
        return found

    def text(self, item: Item) -> None:
        """Twice as fast, where the glyphs are in the heap and none is cut."""
        top, bottom, x, right, font_number, text = item
        glyphs = self._glyphs
        if font_number or not glyphs or top < self.top or bottom > self.bottom or x < self.left or right > self.right:
            return super().text(item)
        blit, bitmap, top = self.arrayblit, self.bitmap, top - self.top
        for code in text.encode():
            pixels, end, y1, y2 = glyphs[code - 32]
            end += x
            blit(bitmap, pixels, x, top + y1, end, top + y2, 1)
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
                seek, read, at = file.seek, file.readinto, 0
                for row in range(2 * (y - top) + 1, 2 * (y - top + rows), 2):  # the middle of each, doubled
                    seek(start + 2 * width * (row * stored // (2 * height)))
                    read(part[at : at + width])
                    at += width
            self.panel.send(left, y, width, rows, part)
            y += rows
