"""Finds where one picture differs from the last. It makes no tuple, as those are slow to place in a busy heap."""

from firmware.typedefs import Any, Callable
from firmware.ui.canvas import DATA, GROUP, KIND

# Each rectangle costs about as much to set up as this many pixels cost to paint.
_SPARE_PIXELS = 1200


def compare(old: list[Any], new: list[Any], note: Callable[[Any], None]) -> None:
    """Notes the items that are not in both pictures in the same order."""
    count, at = len(old), 0
    for item in new:
        was = old[at] if at < count else 0
        if was == item:
            at += 1
        elif type(item) is tuple and item[KIND] == GROUP and type(was) is tuple and was[KIND] == GROUP:
            before, after = was[DATA], item[DATA]
            if len(before) > 2 and len(after) > 2 and before[1] != after[1] and before[-1] != after[-1]:
                note(was)  # most of it has moved, so it is not worth going through
                note(item)
            else:
                compare(before, after, note)
            at += 1
        else:
            found = old.index(item) if item in old else -1
            if found < at:
                note(item)
                continue
            for gone in range(at, found):
                note(old[gone])
            at = found + 1
    for gone in range(at, count):
        note(old[gone])


def add_area(areas: list[int], top: int, bottom: int, left: int, right: int) -> None:
    """Each has four places in the list. It is joined to any other where one rectangle costs less than two."""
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
        if (b - t) * (r - l) <= apart + _SPARE_PIXELS:
            top, bottom, left, right = t, b, l, r
            del areas[at : at + 4]
    push_area(areas, top, bottom, left, right)


def push_area(areas: list[int], top: int, bottom: int, left: int, right: int) -> None:
    areas.append(top)
    areas.append(bottom)
    areas.append(left)
    areas.append(right)
