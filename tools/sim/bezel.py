"""The frame of a handheld that has the window to itself: all glass, over one slim row of buttons."""

from PIL import Image, ImageDraw, ImageFont

from ..boards import Board
from .case import ARROWS, Case, case_for, shade

FULL_SCREEN = "F: full screen"
_SMOOTHING = 2
_ORDER = ("left", "up", "down", "right")


def _pitch(width: int, height: int) -> float:
    """The room for a button. It goes with the glass, so that the row looks the same in any window."""
    return min(width / 11.5, height / 8)


def bezel_for(board: Board) -> Case:
    (width, height), case = board.size, case_for(board)
    names = [name for name in _ORDER if name in board.buttons]
    names += [name for name in board.buttons if name not in names]
    pitch = _pitch(width, height)
    places = {name: (pitch * (at + 0.6), height + 0.42 * pitch, 0.3 * pitch) for at, name in enumerate(names)}
    led = (width - 0.3 * pitch, height + 0.28 * pitch, 0.09 * pitch)
    size = width, round(height + 1.1 * pitch)
    return Case(size, (0, 0, width, height), places, case.body, case.keys, case.lettering, led, margin=0)


def draw(case: Case, captions: dict[str, str], scale: float, pressed: bool) -> Image.Image:
    """With every button up or every button down, and each one's key under it."""
    _, _, width, height = case.screen
    unit, pitch = scale * _SMOOTHING, _pitch(width, height)
    whole = Image.new("RGB", (round(width * scale), round(case.size[1] * scale)), case.body)
    top = round(height * scale)
    row = Image.new("RGB", (whole.width * _SMOOTHING, max(1, whole.height - top) * _SMOOTHING), case.body)
    pen = ImageDraw.Draw(row)

    def write(x: float, y: float, text: str, size: float, colour: str, anchor: str = "mm") -> None:
        pen.text((x * unit, (y - height) * unit), text, colour, ImageFont.load_default(max(1, size * unit)), anchor)

    for name, (x, y, radius) in case.buttons.items():
        centre = x * unit, (y - height) * unit
        pen.circle(centre, radius * unit, shade(case.keys, 0.4 if pressed else 0), shade(case.keys, 0.2), _SMOOTHING)
        if name in ARROWS:
            turn = {"up": 0, "left": 90, "down": 180, "right": 270}[name]
            pen.regular_polygon((*centre, max(1, radius * unit / 2)), 3, turn, "white")
        else:
            write(x, y, name.upper(), radius * (1.1 if len(name) == 1 else 0.48), "white")
            write(x, y + 0.48 * pitch, captions[name], 0.21 * pitch, case.lettering)
    write(width - 0.2 * pitch, height + 0.9 * pitch, FULL_SCREEN, 0.21 * pitch, case.lettering, "rm")
    whole.paste(row.reduce(_SMOOTHING), (0, top))
    return whole
