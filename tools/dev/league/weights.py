"""A network's weights as one block of floats, which league.c reads, and as the board's file."""

import ctypes

import numpy as np

from engine.lives.bots.network import CHECK, LAYERS, SCORE, WEIGHT_ONE

_ZERO = 128  # as stored
_CACHE_LINE = 64


class Weights:
    """All zero, or those of a weights file."""

    def __init__(self, data: bytes = b"") -> None:
        sizes = [rows * width for rows, width in LAYERS]
        room = np.zeros(sum(sizes) + _CACHE_LINE, np.float32)
        self.flat = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][: sum(sizes)]
        parts = np.split(self.flat, np.cumsum(sizes)[:-1])
        self.layers = [part.reshape(shape) for part, shape in zip(parts, LAYERS)]
        self._as_parameter_ = ctypes.c_void_p(self.flat.ctypes.data)
        start = 0
        for layer, (rows, width) in enumerate(LAYERS if data else ()):
            stored = np.frombuffer(data, np.uint8, rows * (width + 1), start).reshape(rows, -1)
            self.layers[layer][:, _units_by_byte(layer)] = (stored[:, :width] - np.float32(_ZERO)) / WEIGHT_ONE
            start += stored.size

    def clip(self) -> None:
        """To what a byte can hold."""
        np.clip(self.flat, -_ZERO / WEIGHT_ONE, (255 - _ZERO) / WEIGHT_ONE, out=self.flat)

    def pack(self) -> bytes:
        data = bytearray()
        for layer, matrix in enumerate(self.layers):
            for row in np.clip(np.rint(matrix[:, _units_by_byte(layer)] * WEIGHT_ONE) + _ZERO, 0, 255):
                stored = row.astype(np.uint8).tobytes()
                data += stored + bytes([(1 - int.from_bytes(stored, "little")) % CHECK])
        return bytes(data)


def _units_by_byte(layer: int) -> np.ndarray:
    units = np.arange(LAYERS[layer][1])
    return units if layer == SCORE else units.reshape(2, -1).T.ravel()
