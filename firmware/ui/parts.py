"""Keeps the parts of a picture that have not changed, which saves describing and comparing them again."""

from firmware.typedefs import Any, Callable, Item
from firmware.ui.canvas import GROUP, Y_SHIFT, Canvas


class Parts:
    def __init__(self, c: Canvas, has_spare_heap: bool) -> None:
        self._canvas, c.part = c, self._part  # type: ignore[method-assign]
        self.kept: dict[int, Any] = {}
        if has_spare_heap:
            c.spare_part = c.part  # type: ignore[method-assign]

    def _part(self, number: int, key: object, widget: Callable[..., object], *arguments: object) -> None:
        c, kept = self._canvas, self.kept.get(number)
        if kept and kept[0] == key:
            c.offers += kept[2]
            c.note_place = kept[3] or c.note_place
        else:
            first, offers, note = len(c.items), len(c.offers), c.note_place
            widget(c, *arguments)
            note = c.note_place is not note and c.note_place  # type: ignore[assignment]
            kept = self.kept[number] = key, _group(c.items[first:], c.art.families), c.offers[offers:], note
            del c.items[first:]
        c.items.append(kept[1])


def _group(items: list[Any], families: list[tuple[int, ...]]) -> Item:
    top = left = 512
    bottom = right = 0
    packed = int
    for item in items:
        if type(item) is packed:
            w, h, _, _ = families[item >> 6 & 31]
            t, l = item >> Y_SHIFT, item >> 11 & 511  # noqa: E741
            b, r = t + h, l + w
        else:
            t, b, l, r, _, _ = item  # noqa: E741
        top, bottom = t if t < top else top, b if b > bottom else bottom
        left, right = l if l < left else left, r if r > right else right
    return top, bottom, left, right, GROUP, items
