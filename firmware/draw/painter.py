"""What painting has in common on every panel: items become boxes, glyphs and sprites in a bitmap."""

from __future__ import annotations

from firmware.draw.canvas import FILL, FRAME, ROUNDED, SPRITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.device import Panel
    from firmware.draw.art import Art
    from firmware.draw.canvas import Item


class Painter:
    """The bitmap holds the screen's rows from `top` to `bottom`. Only columns `left` to `right` need be right."""

    def __init__(self, panel: Panel, art: Art, bitmap: Any) -> None:  # noqa: ANN401
        self.art = art
        self.bitmap = bitmap
        self.blit = panel.blit
        self.fill_region = panel.fill_region
        self.top, self.bottom, self.left, self.right = 0, panel.height, 0, panel.width

    def show(self, items: list[Item], afresh: bool) -> bool:
        """Starts the picture on its way. False means that the panel cannot take it yet."""
        raise NotImplementedError

    def busy(self) -> bool:
        return False

    def sprite(self, item: Item) -> None:
        raise NotImplementedError

    def paint(self, items: list[Item]) -> None:
        first_row, end_row = self.top, self.bottom
        for item in items:
            if item[0] >= end_row or item[1] <= first_row:
                continue
            if item[4] == SPRITE:
                self.sprite(item)
            elif item[4] < SPRITE:
                self.text(item)
            else:
                self.shape(item)

    def shape(self, item: Item) -> None:
        top, bottom, left, right, kind, colour = item
        box = self.box
        if kind == FILL:
            box(top, bottom, left, right, colour)
        elif kind == ROUNDED:
            box(top + 2, bottom - 2, left, right, colour)
            for row in (0, 1):
                box(top + row, top + row + 1, left + 2 - row, right - 2 + row, colour)
                box(bottom - row - 1, bottom - row, left + 2 - row, right - 2 + row, colour)
        elif kind == FRAME:
            colour, thick = colour >> 2, colour & 3
            box(top, top + thick, left + 1, right - 1, colour)
            box(bottom - thick, bottom, left + 1, right - 1, colour)
            box(top + 1, bottom - 1, left, left + thick, colour)
            box(top + 1, bottom - 1, right - thick, right, colour)

    def box(self, top: int, bottom: int, left: int, right: int, colour: int) -> None:
        self.fill_region(self.bitmap, left, top, right, bottom, self.art.colours[colour])

    def text(self, item: Item) -> None:
        top, _, x, _, font_number, text = item
        font = self.art.fonts[font_number]
        sheet, lefts, widths, tops, bottoms = font.sheet, font.lefts, font.widths, font.tops, font.bottoms
        blit, bitmap, left, right = self.blit, self.bitmap, self.left, self.right
        first, end = self.top - top, self.bottom - top
        for code in text.encode():
            code -= 32
            width, y1, y2 = widths[code], tops[code], bottoms[code]
            if y1 < first:
                y1 = first
            if y2 > end:
                y2 = end
            if y1 < y2 and x < right and x + width > left:
                x1 = lefts[code]
                blit(bitmap, sheet, x, y1 - first, x1=x1, y1=y1, x2=x1 + width, y2=y2, skip_source_index=1)
            x += width + 1
