"""A simulated handheld whose panel has any size, for trying a layout before a board has it."""

from typing import Any

import numpy as np
from PIL import Image

from tools.build.art import art_files
from tools.sim import Handheld


class Resized(Handheld):
    def __init__(self, board_id: str, size: tuple[int, int], seed: int = 0, lean: bool = False) -> None:
        """With `lean`, it has only the art that a small drive would get."""
        self._size, self._lean = size, lean
        self._glass = np.zeros((size[1], size[0]), ">u2")
        super().__init__(board_id, seed)

    def picture(self) -> Image.Image:
        if self.board.eink:
            return Image.fromarray(self._bitmap.pixels * np.uint8(255)).convert("RGB")
        channels = [(self._glass >> 11) << 3, (self._glass >> 5 & 63) << 2, (self._glass & 31) << 3]
        return Image.fromarray(np.dstack(channels).astype(np.uint8))

    def _watch(self, device: Any) -> Any:  # noqa: ANN401
        panel = device.panel
        panel.width, panel.height = self._size
        if self._lean:
            paths = [path.removeprefix("firmware/") for path in art_files(*self._size, panel.eink, lean=True)]
            self.module("firmware.layouts.frame").art_files = lambda *_: paths
        if panel.eink:
            panel.bitmap = self._bitmap = panel.new_bitmap(*self._size, 2)
        else:
            panel.bitmap, panel.send = panel.new_bitmap(panel.width, 3600 // panel.width, 65536), self._send
            panel.pixels, stride = memoryview(panel.bitmap), (panel.width + 1) // 2 * 2
            panel.rows = [panel.pixels[y * stride : (y + 1) * stride] for y in range(panel.bitmap.height)]
        return super()._watch(device)

    def _send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        self._glass[y : y + height, x : x + width] = np.frombuffer(pixels, ">u2").reshape(height, width)
