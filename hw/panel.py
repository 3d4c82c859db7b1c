"""What both kinds of panel offer the painter."""

from __future__ import annotations

import bitmaptools
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SHORT_OF_HEAP, ROOMY = 126_000, 159_500  # bytes free at the start
# The journal of saves is no longer than the panel's spare bytes, and a longer one is erased less often.
LEAST_SPARE, FULL_SPARE = 3072, 4096


class Panel:
    free_at_start = 0  # bytes of heap, which the start fills in

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.roomy = self.free_at_start > ROOMY
        self.new_bitmap: Callable[[int, int, int], Any] = displayio.Bitmap
        self.arrayblit: Callable[..., None] = bitmaptools.arrayblit
        self.blit: Callable[..., None] = bitmaptools.blit
        self.fill_region: Callable[..., None] = bitmaptools.fill_region
        self.readinto: Callable[..., None] = bitmaptools.readinto
