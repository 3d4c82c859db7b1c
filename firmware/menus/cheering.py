"""A winner jumps for joy, and stars fly, in time with the fanfare."""

from firmware.typedefs import Any, Point
from firmware.ui.canvas import Canvas
from firmware.ui.sprites import ICON, PORTRAIT, STAR

_JUMPS, _JUMP_MS = 2, 270  # the fanfare's three short notes, and then its long one
_STARS, _STAR_EVERY_MS, _FLIGHT_MS = 12, 170, 680


def cheer(motion: Any, c: Canvas, portrait: int, place: Point) -> None:  # noqa: ANN401
    (x, y), size, star = place, c.size(PORTRAIT)[0], c.size(ICON)[0]
    motion.hide(PORTRAIT, place, _JUMPS * _JUMP_MS)
    for jump in range(_JUMPS):
        motion.slide(PORTRAIT, portrait, place, place, jump * _JUMP_MS, (jump + 1) * _JUMP_MS, size // 5)
    source = x + (size - star) // 2, y
    for number in range(_STARS):
        # Stepping by seven twelfths of the width scatters them.
        goal = (number * 7 % _STARS) * (c.width - star) // (_STARS - 1), c.bottom - star - number % 3 * size // 2
        start, bow = _JUMPS * _JUMP_MS + number * _STAR_EVERY_MS, size if goal[0] > source[0] else -size
        motion.slide(ICON, STAR, source, goal, start, start + _FLIGHT_MS, bow)
