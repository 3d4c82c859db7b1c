"""displayio.Bitmap and part of bitmaptools, on numpy. They refuse what CircuitPython refuses."""

from array import array
from operator import index
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray


class Bitmap:
    """Below 8 bits a value it has no buffer, as a real one's is packed and this one's would not be."""

    pixels: NDArray[Any]

    def __new__(cls, width: int, height: int, value_count: int) -> "Bitmap":
        _check(width, 0, 32767, "width")
        _check(height, 0, 32767, "height")
        _check(value_count, 1, 65536, "value_count")
        if value_count <= 16:
            self = object.__new__(Bitmap)
            self.pixels = np.zeros((height, width), np.uint8)
            return self
        code, per_word = ("H", 2) if value_count > 256 else ("B", 4)
        stride = -(-width // per_word) * per_word  # rows are whole 32-bit words
        buffer = array.__new__(_BufferBitmap, code, bytes(stride * height * 4 // per_word))
        buffer.pixels = np.frombuffer(buffer, code).reshape(height, stride)[:, :width]
        return buffer

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width, self.height = width, height
        self.bits_per_value = next(bits for bits in (1, 2, 4, 8, 16) if value_count <= 1 << bits)
        self.changed = True

    def __getitem__(self, where: Any) -> Any:  # noqa: ANN401
        return int(self.pixels[self._place(where)])

    def __setitem__(self, where: Any, value: Any) -> None:  # noqa: ANN401
        self.pixels[self._place(where)] = self.checked(value)
        self.changed = True

    def fill(self, value: int) -> None:
        self.pixels.fill(self.checked(value))
        self.changed = True

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        self.changed = True

    def checked(self, value: int) -> int:
        return _check(value, 0, (1 << self.bits_per_value) - 1, "value")

    def _place(self, where: int | tuple[int, int]) -> tuple[int, int]:
        y, x = divmod(where, self.width) if isinstance(where, int) else where[::-1]
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return y, x


class _BufferBitmap(Bitmap, array):  # type: ignore[type-arg]
    """Before Python 3.12, only a subclass of a built-in buffer can be given to memoryview()."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def _check(value: int, least: int, most: int, name: str) -> int:
    if not least <= index(value) <= most:
        raise ValueError(f"{name} must be {least}-{most}")
    return value


def _region(bitmap: Bitmap, x1: int, y1: int, x2: int | None, y2: int | None) -> NDArray[Any]:
    width, height = bitmap.width, bitmap.height
    x2, y2 = width if x2 is None else x2, height if y2 is None else y2
    if not (0 <= x1 <= x2 <= width and 0 <= y1 <= y2 <= height):
        _check(x1, 0, width, "x1")
        _check(y1, 0, height, "y1")
        _check(x2, x1, width, "x2")
        _check(y2, y1, height, "y2")
    return bitmap.pixels[y1:y2, x1:x2]


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
) -> None:
    if not (0 <= x <= dest_bitmap.width and 0 <= y <= dest_bitmap.height):
        _check(x, 0, dest_bitmap.width, "x")
        _check(y, 0, dest_bitmap.height, "y")
    if source_bitmap.bits_per_value > dest_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    source = _region(source_bitmap, x1, y1, x2, y2)
    target = dest_bitmap.pixels[y : y + source.shape[0], x : x + source.shape[1]]
    if target.shape != source.shape:  # what passes the right or bottom edge is clipped
        source = source[: target.shape[0], : target.shape[1]]
    if skip_source_index is None:
        target[:] = source
    else:
        np.copyto(target, source, where=source != skip_source_index)
    dest_bitmap.changed = True


def arrayblit(bitmap: Bitmap, data: memoryview, x1: int, y1: int, x2: int, y2: int, skip_index: int | None) -> None:
    target, values = _region(bitmap, x1, y1, x2, y2), np.asarray(data)
    if values.size < target.size:
        raise IndexError("data is too short")
    source = values[: target.size].reshape(target.shape).astype(np.uint16)
    np.copyto(target, source & (1 << bitmap.bits_per_value) - 1, "unsafe", where=source != skip_index)
    bitmap.changed = True


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _region(dest_bitmap, x1, y1, x2, y2).fill(dest_bitmap.checked(value))
    dest_bitmap.changed = True


# For each depth, the pixels in every byte. The first is in the lowest bits.
_UNPACKED = {
    bits: (np.arange(256)[:, None] >> np.arange(0, 8, bits) & (1 << bits) - 1).astype(np.uint8) for bits in (1, 2, 4, 8)
}


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    if bits_per_pixel not in _UNPACKED:
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}: the simulator reads 1, 2, 4 or 8")
    size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
    data = file.read(size)
    if len(data) < size:
        raise EOFError
    if size:
        rows = _UNPACKED[bits_per_pixel].take(np.frombuffer(data, np.uint8), axis=0).reshape(bitmap.height, -1)
        bitmap.pixels[:] = rows[:, : bitmap.width] & min(255, (1 << bitmap.bits_per_value) - 1)
    bitmap.changed = True
