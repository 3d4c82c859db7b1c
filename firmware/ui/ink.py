"""Paints an e-ink panel: the whole picture, whenever the panel can take one."""

from binascii import crc32

from firmware.device import InkPanel
from firmware.typedefs import Any
from firmware.ui.canvas import Art
from firmware.ui.painter import Painter

_PIECE = 1024  # pixels of a sprite that are read at a time, as a full heap has no large block


class InkPainter(Painter):
    def __init__(self, panel: InkPanel, art: Art) -> None:
        super().__init__(panel, art)
        self._panel = panel
        self._on_glass = -1  # a checksum, as the items themselves would crowd the heap

    def busy(self) -> bool:
        return self._panel.busy()

    def show(self, items: list[Any], afresh: bool) -> bool:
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

    def sprite(self, top: int, bottom: int, left: int, right: int, start: int) -> None:
        self.art.file.seek(start)
        step = _PIECE // (right - left)
        # One bit cannot also say "clear", so the black pixels and the white ones are two planes.
        for clear in (1, 0):
            for y in range(top, bottom, step):
                piece = self._panel.new_bitmap(right - left, min(step, bottom - y), 2)
                self.readinto(piece, self.art.file, 1)
                self._panel.blit(self.bitmap, piece, left, y, skip_source_index=clear)
