"""What the firmware needs from a board. `hw` builds it. This file is for the type checker, and is not shipped."""

from collections.abc import Callable
from typing import Any, Protocol


class Keys(Protocol):
    """After poll() returns True, the three attributes describe one event, so that none is allocated."""

    button: str  # a name from Device.buttons
    action: str  # "press", "repeat" (a held direction, on colour boards) or "release"
    time: int  # when it happened, on the clock of Device.now()

    def poll(self) -> bool: ...

    def waiting(self) -> bool:
        """Whether poll() may have something."""


class Panel(Protocol):
    width: int
    height: int
    eink: bool

    # displayio.Bitmap, and four functions of bitmaptools.
    new_bitmap: Callable[[int, int, int], Any]
    arrayblit: Callable[..., None]
    blit: Callable[..., None]
    fill_region: Callable[..., None]
    readinto: Callable[..., None]


class ColourPanel(Panel, Protocol):
    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Puts byte-swapped RGB565 pixels, a memoryview of 16-bit items, on the glass."""


class InkPanel(Panel, Protocol):
    bitmap: Any  # the whole picture, upright: 0 is black and 1 is white
    has_fast_mode: bool
    fast: bool  # whether to use the faster waveform, where there is one

    def busy(self) -> bool:
        """Whether the last picture is still on its way to the glass."""

    def ready(self) -> bool:
        """Whether a refresh may start now."""

    def refresh(self) -> bool:
        """Starts showing the bitmap. It never raises: False means "not now, try again"."""


class Nvm(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, where: slice, /) -> bytearray: ...
    def __setitem__(self, where: slice, data: bytes | memoryview, /) -> None: ...


class Device(Protocol):
    board: str  # such as "picosystem"
    chip: str  # "rp2", "samd51" or "esp32"
    buttons: tuple[str, ...]
    seed: int  # 30 bits, different at each boot
    problems: list[str]  # what is wrong in settings.toml, each naming its key
    has_backlight: bool
    panel: Any  # a ColourPanel or an InkPanel, by its `eink`
    nvm: Nvm

    @property
    def keys(self) -> Keys: ...

    @property
    def has_sound(self) -> bool: ...

    def now(self) -> int:
        """Milliseconds since the start. It never wraps."""

    def nap(self, ms: int) -> None:
        """Sleeps this long at most: a key event ends it within a few milliseconds."""

    def tone(self, hertz: int) -> None:
        """Starts a tone and returns at once. 0 is silence."""

    def led(self, lit: bool) -> None: ...

    def set_brightness(self, percent: int) -> None: ...

    def battery(self) -> int | None:
        """The charge left, in percent, or None if there is no battery to read."""

    def doze(self, may_restart: bool) -> None:
        """Sleeps until a press, which is swallowed. If allowed, it may sleep so deeply that waking is a new boot."""

    def restart(self) -> None:
        """Starts the program again, with a clean heap."""

    def report(self, error: Exception) -> None:
        """Prints a traceback on the console."""
