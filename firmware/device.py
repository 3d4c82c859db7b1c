"""What the firmware needs from a board. `hw` builds it. This file is for the type checker, and is not shipped."""

from collections.abc import Callable
from typing import Any, Literal, Protocol


class Keys(Protocol):
    # After poll() returns True, these three describe one event, so that none is allocated.
    button: str  # a name from Device.buttons
    action: str  # "press", "repeat" (a held direction, on colour boards) or "release"
    time: int  # when it happened, on the clock of Device.now()

    def poll(self) -> bool: ...
    def waiting(self) -> bool: ...  # whether poll() may have something


class Panel(Protocol):
    width: int
    height: int
    roomy: bool  # the heap has room to spend on speed
    bitmap: Any  # to paint in. On colour it is a strip of a few rows; on e-ink the whole picture, with 0 for black
    spare: memoryview  # 3 KB or more that anything may use between two pictures
    new_bitmap: Callable[[int, int, int], Any]  # displayio.Bitmap, and then four functions of bitmaptools
    arrayblit: Callable[..., None]
    blit: Callable[..., None]
    fill_region: Callable[..., None]
    readinto: Callable[..., None]


class ColourPanel(Panel, Protocol):
    eink: Literal[False]
    free_at_start: int  # bytes of heap
    pixels: memoryview  # the bitmap's
    rows: list[memoryview]  # a view of each, as assigning to a slice moves the whole rest of its view

    def send_strip(self, x: int, y: int, width: int, height: int) -> None:
        """From the bitmap's first rows, at the same `x`. Unless they are whole, its last row must be free."""

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None: ...  # byte-swapped RGB565


class AdjustablePanel(ColourPanel, Protocol):
    turns: int  # 4, or 8 for a square panel
    fitting: int  # 16 bits that stand for what settings.toml says of it
    is_asked_for: bool  # B was held at the start, which asks for the test card

    def adjust(self, turn: int, left: int, top: int, inverted: bool, swapped: bool) -> tuple[int, int]:
        """Mends the picture that settings.toml gives, from the next pixels sent. Returns the move that it made.

        Turn 1 is a half turn, 2 and 3 are mirrors, 4 and 5 are quarter turns, and 6 and 7 are their mirrors. `left`
        and `top` move the picture right and down, as far as the controller's memory goes. `swapped` is red for blue.
        """


class InkPanel(Panel, Protocol):
    eink: Literal[True]
    fast: bool  # whether to use the faster waveform, where there is one

    def busy(self) -> bool: ...  # whether the last picture is still on its way to the glass
    def ready(self) -> bool: ...  # whether a refresh may start now
    def refresh(self) -> bool: ...  # starts showing the bitmap. It never raises: False means "not now, try again"


class Port(Protocol):
    @property
    def in_waiting(self) -> int: ...
    def read(self, most: int, /) -> bytes | None: ...  # neither waits for the other end
    def write(self, line: bytes, /) -> object: ...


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
    has_backlight: bool  # one that dims
    has_spare_heap: bool  # 35 KB more than the game needs
    has_fast_refresh: bool
    dozing: bool
    cable: str  # where a link cable goes, such as "TX is GP0, RX is GP1". Empty if the board has no pins for one
    has_radio: bool
    ports: list[Port]  # while linked. The first is the cable, if it has one
    nvm: Nvm

    @property
    def panel(self) -> ColourPanel | InkPanel: ...
    @property
    def adjustable(self) -> AdjustablePanel | None: ...  # the panel, if it is a colour one that the owner chose
    @property
    def keys(self) -> Keys: ...
    @property
    def has_sound(self) -> bool: ...
    @property
    def wakes_slowly(self) -> bool: ...  # after a doze that may restart, a button must be held for some seconds
    def now(self) -> int: ...  # milliseconds since the start. It never wraps
    def nap(self, ms: int) -> None: ...  # for the driver alone: waits this long, or through a doze, or until a key
    def link(self, is_on: bool) -> None: ...  # opens or closes the ports. While they are open, data ends a nap
    def doze(self, may_restart: bool) -> None: ...  # the next nap lasts until a press, which it swallows
    def ready_speaker(self) -> int: ...  # call before a tune. Returns the time from which a tone can be heard
    def tone(self, hertz: int) -> None: ...  # starts one and returns at once. 0 is silence
    def led(self, lit: bool) -> None: ...
    def set_brightness(self, percent: int) -> None: ...
    def battery(self) -> int | None: ...  # in percent, or None if there is no battery to read
    def restart(self) -> None: ...  # starts the program again, with a clean heap
    def report(self, error: Exception) -> None: ...  # prints a traceback on the console
