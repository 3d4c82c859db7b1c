"""Finds where one picture differs from the last. It makes no tuple, as those are slow to place in a busy heap."""

from firmware.typedefs import Any
from firmware.ui.canvas import DATA, FRAME, GROUP, KIND, Y_SHIFT, Art, roomy_list

# Each rectangle costs about as much to set up as this many pixels cost to paint.
_SPARE_PIXELS = 1200
_HOLLOW_PIXELS = 2000  # a larger frame is repainted edge by edge


class Changes:
    def __init__(self, art: Art) -> None:
        self._art = art
        self.areas: list[int] = roomy_list(32)  # the top, bottom, left and right of each in turn
        self._frames: list[Any] = []

    def compare(self, old: list[Any], new: list[Any]) -> None:
        """Notes the items that are not in both pictures in the same order."""
        if old == new:
            return
        count, at = len(old), 0
        for item in new:
            was = old[at] if at < count else 0
            if was == item:
                at += 1
                continue
            found = old.index(item) if item in old else -1
            if found >= at:
                for gone in range(at, found):
                    self._note(old[gone])
                at = found + 1
            elif type(item) is type(was) is tuple and item[KIND] == was[KIND] == GROUP:
                self.compare(was[DATA], item[DATA])
                at += 1
            else:
                self._note(item)
        for gone in range(at, count):
            self._note(old[gone])

    def _note(self, item: Any) -> None:  # noqa: ANN401
        if type(item) is int:
            w, h, _, _ = self._art.families[item >> 6 & 31]
            top, left = item >> Y_SHIFT, item >> 11 & 511
            return self.add(top, top + h, left, left + w, _SPARE_PIXELS)
        top, bottom, left, right, kind, _ = item
        if kind == FRAME and (bottom - top) * (right - left) > _HOLLOW_PIXELS:
            return self._frames.append(item)
        self.add(top, bottom, left, right, _SPARE_PIXELS)

    def add_frames(self) -> None:
        """Last, so that no edge draws its neighbours into one rectangle."""
        while self._frames:
            top, bottom, left, right, _, colour = self._frames.pop()
            thick = colour & 3
            self.add(top, top + thick, left, right, 0)
            self.add(bottom - thick, bottom, left, right, 0)
            self.add(top + thick, bottom - thick, left, left + thick, 0)
            self.add(top + thick, bottom - thick, right - thick, right, 0)

    def add(self, top: int, bottom: int, left: int, right: int, spare: int) -> None:
        """Joins it to any others with which one rectangle would waste no more than `spare` pixels."""
        areas = self.areas
        for at in range(len(areas) - 4, -1, -4):
            t, b = areas[at], areas[at + 1]
            if top > b + 8 or bottom < t - 8:
                continue
            l, r = areas[at + 2], areas[at + 3]  # noqa: E741
            if t <= top and bottom <= b and l <= left and right <= r:
                return
            apart = (bottom - top) * (right - left) + (b - t) * (r - l)
            t, b = t if t < top else top, b if b > bottom else bottom
            l, r = l if l < left else left, r if r > right else right  # noqa: E741
            if (b - t) * (r - l) <= apart + spare:
                top, bottom, left, right = t, b, l, r
                del areas[at : at + 4]
        push(areas, top, bottom, left, right)


def push(areas: list[int], top: int, bottom: int, left: int, right: int) -> None:
    if top < bottom and left < right:
        areas.append(top)
        areas.append(bottom)
        areas.append(left)
        areas.append(right)
