"""Paints an e-ink panel: the whole picture, whenever the panel can take one."""

from __future__ import annotations

from binascii import crc32

from firmware.draw.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import InkPanel
    from firmware.draw.art import Art
    from firmware.draw.canvas import Item


class InkPainter(Painter):
    def __init__(self, panel: InkPanel, art: Art) -> None:
        super().__init__(panel, art, panel.bitmap)
        self._panel = panel
        self._on_glass = -1  # a checksum, as the items themselves would crowd the heap

    def busy(self) -> bool:
        return self._panel.busy()

    def show(self, items: list[Item], afresh: bool) -> bool:
        checksum = 0
        for item in items:
            checksum = crc32(repr(item).encode(), checksum)
        if checksum == self._on_glass:
            return True
        if not self._panel.ready():
            return False
        self.bitmap.fill(1)
        self.paint(items)
        if not self._panel.refresh():
            return False
        self._on_glass = checksum
        return True

    def sprite(self, item: Item) -> None:
        top, bottom, left, right, _, start = item
        plane = self._panel.new_bitmap(right - left, bottom - top, 2)
        self.art.file.seek(start)
        # One bit cannot also say "clear", so the black pixels and the white ones are two planes.
        for clear in (1, 0):
            self._panel.readinto(plane, self.art.file, 1)
            self.blit(self.bitmap, plane, left, top, skip_source_index=clear)
