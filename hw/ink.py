"""An e-ink panel, through displayio."""

from __future__ import annotations

import displayio

from hw.panel import FULL_SPARE, LEAST_SPARE, SHORT_OF_HEAP, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

    from epaperdisplay import EPaperDisplay

# The busy line is what paces a refresh. This is only given because CircuitPython's default is 180.
SECONDS_PER_FRAME = 0.5
_CLEAN_EVERY = 10


class InkPanel(Panel):
    eink: Literal[True] = True

    def __init__(
        self,
        display: EPaperDisplay,
        waveforms: tuple[Any, Any] | None = None,
        load: Callable[[Any], None] | None = None,
    ) -> None:
        """`waveforms` are a clean and a fast one: start sequences, unless `load` takes something else.

        The display keeps only a pointer to a sequence, so they live here.
        """
        super().__init__(display.width, display.height)
        self.fast = waveforms is not None
        self.bitmap: Any = displayio.Bitmap(self.width, self.height, 2)
        self.bitmap.fill(1)
        self.spare = memoryview(bytearray(LEAST_SPARE if self.free_at_start <= SHORT_OF_HEAP else FULL_SPARE))
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self.bitmap, pixel_shader=palette))
        display.root_group = group
        self._display = display
        self._waveforms, self._load = waveforms, load
        self._fast_left = 0  # the first refresh is clean: the old picture may have stood for weeks

    def busy(self) -> bool:
        return self._display.busy

    def ready(self) -> bool:
        return not self._display.busy and self._display.time_to_refresh == 0

    def refresh(self) -> bool:
        if not self.ready():
            return False
        fast = self.fast and self._fast_left > 0
        if self._waveforms and self._load:
            self._load(self._waveforms[1 if fast else 0])
        elif self._waveforms:
            self._display.update_refresh_mode(self._waveforms[1 if fast else 0], SECONDS_PER_FRAME)
        try:
            self._display.refresh()
        except RuntimeError:  # "Refresh too soon" also means that the bus was taken
            return False
        if self._display.busy:  # it is not when nothing had changed
            self._fast_left = self._fast_left - 1 if fast else _CLEAN_EVERY - 1
        return True
