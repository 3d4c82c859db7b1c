"""Repaints what has changed. Of a large frame, such as the cursor, that is only its four edges."""

from firmware.device import ColourPanel
from firmware.typedefs import Any, Item
from firmware.ui.canvas import DATA, FILL, FRAME, PAPER, ROUNDED, Art, roomy_list
from firmware.ui.changes import add_area, compare
from firmware.ui.strips import SCRATCH_PIXELS, StripPainter

_HOLLOW_PIXELS = 600  # a smaller frame is painted whole


class EdgePainter(StripPainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self.areas: list[int] = roomy_list(16)  # that are yet to be repainted
        self.frames: list[Item] = []  # that have come or gone

    def note(self, item: Any) -> None:  # noqa: ANN401
        top, bottom, left, right, kind, _ = self.art.unpacked(item)
        if kind == FRAME and (bottom - top) * (right - left) > _HOLLOW_PIXELS:
            self.frames.append(item)
        else:
            add_area(self.areas, top, bottom, left, right)

    def show(self, items: list[Any], afresh: bool) -> bool:
        if afresh:
            add_area(self.areas, 0, self.panel.height, 0, self.width)
        else:
            compare(self.on_glass, items, self.note)
        self.on_glass[:] = items
        cursor, areas = self.repaint_frames(True), self.areas
        for at in range(0, len(areas), 4):
            self.refresh(areas[at], areas[at + 1], areas[at + 2], min(areas[at + 3], self.width))
        del areas[:]
        if cursor:
            self.put_back(cursor)
        self.hold_reserve()
        return True

    def repaint_frames(self, is_uncovered: bool) -> Any:  # noqa: ANN401
        """A new cursor lies over all else. So it is taken out of the picture, and returned, to be put back last."""
        frames, items = self.frames, self.on_glass
        cursor = is_uncovered and items and items[-1] in frames and items[-1]
        if cursor:
            del items[-1:]
        for frame in frames:
            if frame != cursor:
                self._repaint_edges(frame)
        del frames[:]
        return cursor

    def put_back(self, cursor: Item) -> None:
        self.on_glass.append(cursor)
        self.send_edges(cursor, cursor[DATA] >> 2)

    def uppermost(self, top: int, bottom: int, left: int, right: int, inset: int) -> Any:  # noqa: ANN401
        """The last item that shows in an area, or None. With an inset, the area is only a border that wide."""
        for item in reversed(self.within(top, bottom, left, right)):
            t, b, l, r, _, _ = self.art.unpacked(item)  # noqa: E741
            if min(t - top, bottom - b, l - left, right - r) < inset:
                return item
        return None

    def _repaint_edges(self, frame: Item) -> None:
        top, bottom, left, right, _, thick = frame
        thick &= 3
        item = self.uppermost(top, bottom, left, right, thick)
        if not item:
            return self.send_edges(frame, PAPER)
        t, b, l, r, kind, data = self.art.unpacked(item)  # noqa: E741
        if kind == FRAME and t == top and b == bottom and l == left and r == right and data & 3 == thick:
            self.send_edges(frame, data >> 2)
        elif (
            (kind == FILL or (kind == ROUNDED and thick > 2)) and t <= top and bottom <= b and l <= left and right <= r
        ):
            self.send_edges(frame, data)
        else:
            add_area(self.areas, top, bottom, left, right)

    def send_edges(self, frame: Item, colour: int) -> None:
        top, bottom, left, right, _, thick = frame
        thick &= 3
        cut, send = thick - 1 or 1, self.panel.send
        across, down = right - left - 2 * cut, bottom - top - 2 * cut
        pixels = self.filled(thick * (across if across > down else down), colour)
        edge, side = pixels[: across * thick], pixels[: down * thick]
        send(left + cut, top, across, thick, edge)
        send(left + cut, bottom - thick, across, thick, edge)
        send(left, top + cut, thick, down, side)
        send(right - thick, top + cut, thick, down, side)

    def filled(self, count: int, colour: int) -> memoryview:
        """At least so many pixels of one colour."""
        (self.scratch_bitmap if count <= SCRATCH_PIXELS else self.bitmap).fill(self.art.colours[colour])
        return self.scratch if count <= SCRATCH_PIXELS else self.panel.pixels
