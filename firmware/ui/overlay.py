"""Lays what is moving over the picture, and repaints only what each frame uncovers."""

from firmware.device import ColourPanel
from firmware.typedefs import Any
from firmware.ui.canvas import HIDING, KIND, PAPER, SQUASHED, Y_SHIFT, Art
from firmware.ui.changes import add_area, push_area
from firmware.ui.mosaic import MosaicPainter


class OverlayPainter(MosaicPainter):
    def __init__(self, panel: ColourPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._laid: list[Any] = []
        self._to_stamp: list[Any] = []  # solid movers, which count as above the picture once they have been sent
        self._trails: list[Any] = []  # what has come or gone
        self._shown_again: list[Any] = []  # those of them that hid something

    def lay(self, items: list[Any]) -> None:
        """They show with the next picture, or the next repaint(True)."""
        laid, solid = self._laid, self.art.solid
        for item in laid:
            if item not in items:
                self._trails.append(item)
        whole = self.everything
        del self.hiding[whole], self.above[whole], self._to_stamp[whole]
        for item in items:
            kind = 0 if type(item) is int else item[KIND]
            if kind == SQUASHED or (not kind and solid >> (item >> 6 & 31) & 1 and not self.above):
                self._to_stamp.append(item)
                continue
            (self.hiding if kind else self.above).append(item)
            if item not in laid:
                self._trails.append(item)
        laid[whole] = items

    def cut_short(self) -> None:
        """The hidden places show with the next picture. What was on its way is wiped just after, as that takes long."""
        whole = self.everything
        self._shown_again += self.hiding
        for item in self._laid:
            if item not in self.hiding:
                self._uncover(item)
        self.backlog += self.slivers + self.areas
        self._laid[whole] = self.hiding
        del self.slivers[whole], self.areas[whole], self._shown_again[whole]
        self.lay(self._shown_again)

    def repaint(self, with_frames: bool) -> None:
        """Tiles that start to move with a picture go first. A frame that has come or gone follows, in 2 ms."""
        movers = self._to_stamp
        if self._trails:
            self._note_trails()
        super().repaint(with_frames or not movers)
        if movers:
            for item in movers:
                self.stamp(item, 0, 512, 0, 512)
            self.above[:0] = movers
            del movers[self.everything]

    def _note_trails(self) -> None:
        trails, again = self._trails, self._shown_again
        for item in trails:
            if type(item) is not int and item[KIND] == HIDING and item not in self.hiding:
                again.append(item)
        for item in trails:
            push_area(self.slivers, *item[:4]) if item in again else self._uncover(item)
        del trails[self.everything], again[self.everything]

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
                is_paper = self._to_stamp and type(item) is not int and item[KIND] == HIDING and not self.above
                if top < t:
                    self._sliver(top, t, left, right, is_paper)
                if b < bottom:
                    self._sliver(b, bottom, left, right, is_paper)
                if left < l:
                    self._sliver(t, b, left, l, is_paper)
                if r < right:
                    self._sliver(t, b, r, right, is_paper)
                return
        add_area(self.areas, top, bottom, left, right)

    def _sliver(self, top: int, bottom: int, left: int, right: int, is_paper: object) -> None:
        """A solid mover has paper in its corners, so there can only be paper under its place."""
        if is_paper:
            self.send_plain(top, bottom, left, right, self.filled((bottom - top) * (right - left), PAPER))
        else:
            push_area(self.slivers, top, bottom, left, right)
