"""Two yardsticks on the same board, keys and bus: the least that the chip allows, and plain displayio."""

import random
from collections.abc import Callable

from .board import Board, as_built, marked
from .figures import KEY, MOVE, Figure, Yardsticks, percentile
from .stopwatch import uneven_taps

# The build may give two of the firmware's names one short name, so variables here must not clash once renamed.
# In both programs these buttons do this work, on tiles of 56x56.
_BUTTONS = {"cursor": "right", "tile": "a", "swap": "left", "screen": "b"}
_GAME_BUTTONS = {"lives": "up", "tiles": "down"}
_ANSWERING = b"""
def main(keys=device.keys):
    mark.value = False
    mark.value = True
    while True:
        device.nap(500)
        while keys.poll():
            if keys.action == "press":
                mark.value = False
                mark.value = True
                answer(keys.button)
main()
"""
# Sends pixels that are ready in RAM, after importing the same modules where the firmware has any to load.
_LEAST = b"""
import hw
device = hw.open_device()
import firmware.main
from firmware.core.stack import Stack
from firmware.menus.home import Home
from firmware.ui.pad import Pad
from firmware.ui.edges import EdgePainter
panel, send = device.panel, device.panel.send
rows = 16
whole = memoryview(panel.new_bitmap(max(200, panel.width), rows, 65536))
tile, edge_pixels = whole[: 56 * 56], whole[: 56 * 3]
def whole_screen():
    for y in range(0, panel.height, rows):
        high = min(rows, panel.height - y)
        send(0, y, panel.width, high, whole[: panel.width * high])
whole_screen()
open_screens = Stack(False)
ROUTES = {"up": "firmware.games.lives.table.Table", "down": "firmware.games.tiles.race_screen.RaceScreen"}
def answer(button):
    if button == "a":
        send(0, 0, 56, 56, tile)
    elif button == "left":
        send(0, 0, 56, 56, tile)
        send(60, 0, 56, 56, tile)
    elif button == "right":
        for x in (0, 60):
            send(x, 0, 56, 3, edge_pixels)
            send(x, 53, 56, 3, edge_pixels)
            send(x, 0, 3, 56, edge_pixels)
            send(x + 53, 0, 3, 56, edge_pixels)
    else:
        if button in ROUTES:
            open_screens.load(ROUTES[button])
        whole_screen()
        open_screens.close_to(0)
"""
# Nine tiles from a sheet of 16 colours, under a cursor. It refreshes at once, which is quicker than auto_refresh.
_DISPLAYIO = b"""
import bitmaptools, displayio, hw
device = hw.open_device()
screen = device.panel._display
palette, see_through = displayio.Palette(16), displayio.Palette(2)
for number in range(16):
    palette[number] = 0x0F0D0B * number
see_through[1] = 0xFFFFFF
see_through.make_transparent(0)
def tile_grid(bitmap, shader, x=0, y=0, across=1):
    return displayio.TileGrid(
        bitmap, pixel_shader=shader, width=across, height=across, tile_width=56, tile_height=56, x=x, y=y
    )
sheet, ring, cloth = [displayio.Bitmap(56 * faces, 56, 16) for faces in (2, 1, 1)]
sheet.fill(5)
bitmaptools.fill_region(sheet, 56, 0, 112, 56, 9)
ring.fill(1)
bitmaptools.fill_region(ring, 3, 3, 53, 53, 0)
cloth.fill(2)
tiles = [tile_grid(sheet, palette, 60 * (number % 3), 60 * (number // 3)) for number in range(9)]
cursor, scene = tile_grid(ring, see_through), displayio.Group()
for layer in [tile_grid(cloth, palette, across=6)] + tiles + [cursor]:
    scene.append(layer)
screen.root_group = scene
screen.refresh()
device.panel.wake()
def answer(button):
    if button == "right":
        cursor.x = 60 - cursor.x
    elif button == "b":
        screen.root_group = None
        screen.root_group = scene
    else:
        for tile in tiles[: 1 if button == "a" else 2]:
            tile[0] = 1 - tile[0]
    screen.refresh()
"""

SwitchOn = Callable[[dict[str, bytes]], Board]


class _Trial:
    def __init__(self, switch_on: SwitchOn, files: dict[str, bytes], board_id: str, program: bytes) -> None:
        files = marked(files | {"code.py": program + _ANSWERING}, board_id)
        self._board = board = switch_on(files | {"code.py": as_built(files["code.py"])})
        self._rng = random.Random(0)
        self.to_event: list[float] = []
        while len(board.marks) < 2:
            board.run(100)
        self.start = board.last_pixel_ms - board.marks[0]
        board.wait(200)

    def times(self, buttons: dict[str, str], count: int, share: float = 1) -> dict[str, float]:
        return {work: percentile([self._answer(each) for _ in range(count)], share) for work, each in buttons.items()}

    def presses(self, count: int) -> dict[str, float]:
        buttons = dict(_BUTTONS)
        return self.times({"screen": buttons.pop("screen")}, 2) | self.times(buttons, count, MOVE.share)

    def _answer(self, button: str) -> float:
        board, [(at, _, held)] = self._board, uneven_taps([button], 40, self._rng)
        pressed = board.now + at
        board.run(at + held + 15, [(at, button, held)])
        self.to_event.append(board.marks[-1] - pressed)
        board.wait(0)
        return board.last_pixel_ms - pressed


def measure(switch_on: SwitchOn, files: dict[str, bytes], board_id: str) -> tuple[Yardsticks, Yardsticks, Figure]:
    """The floors, displayio's times, and the key scan's own share of both."""
    least = _Trial(switch_on, files, board_id, _LEAST)
    floors = least.presses(60) | least.times(_GAME_BUTTONS, 1) | {"start": least.start}
    displayio = _Trial(switch_on, files, board_id, _DISPLAYIO).presses(20)
    return floors, displayio, Figure(KEY, "From a nap, with 5 ms of bounce", least.to_event)
