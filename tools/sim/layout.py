"""Where each handheld's case goes in the window, and how large."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Size = tuple[int, int]
_SMALLEST = 0.25
_NEARLY = 0.88  # a whole scale is sharper, and worth being this much smaller for


@dataclass(frozen=True)
class Layout:
    size: Size  # of the part of the room that is used, which is in its middle
    centres: list[tuple[float, float]]
    scales: list[float]


def arrange(cases: Sequence[Size], room: Size) -> Layout:
    if len(cases) == 1:
        (width, height), middle = cases[0], (room[0] / 2, room[1] / 2)
        scale = max(_SMALLEST, min(room[0] / width, room[1] / height))
        return Layout((round(width * scale), round(height * scale)), [middle], [scale])
    grids = [_grid(cases, room, columns) for columns in range(len(cases), 0, -1)]
    return max(grids, key=lambda grid: min(grid.scales))


def _grid(cases: Sequence[Size], room: Size, columns: int) -> Layout:
    """Every player gets the same space, so a small panel is enlarged the most."""
    rows = math.ceil(len(cases) / columns)
    scales = [_tidy(min(room[0] // columns / width, room[1] // rows / height)) for width, height in cases]
    wide, high = (math.ceil(max(case[axis] * scale for case, scale in zip(cases, scales))) for axis in (0, 1))
    centres = []
    for number in range(len(cases)):
        row, column = divmod(number, columns)
        in_row = min(columns, len(cases) - row * columns)
        centres.append((room[0] / 2 + (column - (in_row - 1) / 2) * wide, room[1] / 2 + (row - (rows - 1) / 2) * high))
    return Layout((wide * columns, high * rows), centres, scales)


def _tidy(scale: float) -> float:
    return int(scale) if int(scale) >= _NEARLY * scale > 0 else max(_SMALLEST, math.floor(scale * 16) / 16)
