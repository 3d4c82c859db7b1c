"""Panels that paint into memory which the page shows, and the CircuitPython bitmaps that painters need, on framebuf."""

from array import array

from framebuf import GS8, MONO_HMSB, RGB565, FrameBuffer
from uctypes import addressof

from firmware.saves.journal import SIZE
from firmware.typedefs import Any, BufferedReader, Callable

_CLEAN_EVERY = 10  # as in hw/ink.py


class Bitmap(array):  # type: ignore[type-arg]
    """A word a pixel for colour, in rows of an even length as on a board. Otherwise a byte a pixel."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        is_colour = value_count > 256
        self.width, self.height, self.format = width, height, RGB565 if is_colour else GS8
        self.stride = width + width % 2 * is_colour
        super().__init__("H" if is_colour else "B", bytes(self.stride * height * (1 + is_colour)))  # type: ignore[call-arg]
        self.frame = FrameBuffer(self, width, height, self.format, self.stride)
        self.fill = self.frame.fill


def blit(
    target: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int = -1,
    y2: int = -1,
    skip_source_index: int = -1,
) -> None:
    width, height = (source.width if x2 < 0 else x2) - x1, (source.height if y2 < 0 else y2) - y1
    if width and height:
        part = memoryview(source)[y1 * source.stride + x1 :]
        target.frame.blit((part, width, height, source.format, source.stride), x, y, skip_source_index)


def arrayblit(target: Bitmap, data: memoryview, x1: int, y1: int, x2: int, y2: int, skip_index: int | None) -> None:
    if x1 < x2 and y1 < y2:
        has_bytes = data.itemsize == 1  # a glyph
        key = -1 if skip_index is None else skip_index
        target.frame.blit((data, x2 - x1, y2 - y1, GS8 if has_bytes else RGB565), x1, y1, key)


def fill_region(target: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    target.frame.fill_rect(x1, y1, x2 - x1, y2 - y1, value)


def readinto(target: Bitmap, file: BufferedReader, bits_per_pixel: int) -> None:
    if bits_per_pixel != 1:
        raise ValueError("the page reads only 1-bit pictures")
    data = file.read((target.width + 7) // 8 * target.height)
    target.frame.blit((data, target.width, target.height, MONO_HMSB), 0, 0)


class _Panel:
    roomy = True

    def __init__(self, facts: dict[str, Any], value_count: int) -> None:
        self.width, self.height = facts["size"]
        self.new_bitmap, self.blit, self.arrayblit = Bitmap, blit, arrayblit
        self.fill_region, self.readinto = fill_region, readinto
        self.spare = memoryview(bytearray(SIZE))  # the journal of saves is no longer than this
        self.bitmap, self._glass = [Bitmap(self.width, self.height, value_count) for _ in range(2)]
        self.has_changed = False

    def glass(self) -> tuple[int, int]:
        """Where its pixels are in memory, and how many make a row."""
        return addressof(self._glass), self._glass.stride


class ColourPanel(_Panel):
    eink, free_at_start = False, 1 << 20

    def __init__(self, facts: dict[str, Any]) -> None:
        super().__init__(facts, 65536)
        self.pixels, stride = memoryview(self.bitmap), self.bitmap.stride
        self.rows = [self.pixels[y * stride : (y + 1) * stride] for y in range(self.height)]

    def send_strip(self, x: int, y: int, width: int, height: int) -> None:
        self._glass.frame.blit((self.pixels[x:], width, height, RGB565, self.bitmap.stride), x, y)
        self.has_changed = True

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        self._glass.frame.blit((pixels, width, height, RGB565), x, y)
        self.has_changed = True


class InkPanel(_Panel):
    """It is as slow as the simulator's, as that is what someone who is choosing a board needs to know."""

    eink = True

    def __init__(self, facts: dict[str, Any], now: Callable[[], int]) -> None:
        super().__init__(facts, 2)
        self.fast, self._now = facts["fastRefresh"], now
        self._times = facts["refreshMs"]  # until it is still and until it is ready, when clean and when fast
        self._still_at = self._ready_at = self._fast_left = 0

    def busy(self) -> bool:
        return self._now() < self._still_at

    def ready(self) -> bool:
        return self._now() >= self._ready_at

    def refresh(self) -> bool:
        if not self.ready():
            return False
        is_fast = bool(self.fast and self._fast_left)
        self._fast_left = self._fast_left - 1 if is_fast else _CLEAN_EVERY - 1
        self._still_at, self._ready_at = [self._now() + ms for ms in self._times[is_fast]]
        blit(self._glass, self.bitmap, 0, 0)
        self.has_changed = True
        return True
