"""What both kinds of panel offer the painter."""

from __future__ import annotations

import bitmaptools
import displayio


class Panel:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.new_bitmap = displayio.Bitmap
        self.arrayblit = bitmaptools.arrayblit
        self.blit = bitmaptools.blit
        self.fill_region = bitmaptools.fill_region
        self.readinto = bitmaptools.readinto
