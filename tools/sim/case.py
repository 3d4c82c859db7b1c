"""Draws the case of one of several handhelds. Lengths are in the panel's pixels, from the case's top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageColor, ImageDraw, ImageFont

from ..boards import Board

MARGIN = 12
_SMOOTHING = 2
DESK = "#e9e4da"
_TAG, _TAG_EDGE, _TAG_INK = "#fffdf7", "#77736b", "#1d1f26"
ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

Place = tuple[float, float, float]  # a button's centre and radius


@dataclass(frozen=True)
class Case:
    size: tuple[int, int]
    screen: tuple[int, int, int, int]  # left, top, width and height
    buttons: dict[str, Place]
    body: str
    keys: str
    lettering: str
    led: Place
    margin: int = MARGIN  # of desk, all round

    def button_at(self, x: float, y: float) -> str | None:
        name, (left, top, radius) = min(self.buttons.items(), key=lambda b: (b[1][0] - x) ** 2 + (b[1][1] - y) ** 2)
        return name if (left - x) ** 2 + (top - y) ** 2 <= (radius + 4) ** 2 else None


def _around(x: int, y: int, reach: int, radius: int, names: str = "up down left right") -> dict[str, Place]:
    ways = zip(names.split(), ARROWS.values())
    return {name: (x + dx * reach, y + dy * reach, radius) for name, (dx, dy) in ways}


def _column(x: int, middle: int, step: int, radius: int, names: Sequence[str]) -> dict[str, Place]:
    first = middle - step * (len(names) - 1) // 2
    return {name: (x, first + step * place, radius) for place, name in enumerate(names)}


def _ink_places(board: Board) -> tuple[tuple[int, int], int, dict[str, Place]]:
    """Letters under the panel, and arrows beside it."""
    width, height = board.size
    letters = [name for name in board.buttons if name not in ARROWS]
    arrows = [name for name in board.buttons if name in ARROWS]
    step = width // len(letters)
    front = {name: (22 + step // 2 + step * place, height + 61, 13) for place, name in enumerate(letters)}
    side = _column(width + 56, 32 + height // 2, height // 2, 13, arrows)
    return (width + (84 if arrows else 44), height + 94), 22, front | side


def _colour_places(board: Board) -> tuple[tuple[int, int], int, dict[str, Place]]:
    """A pad on the left and the rest on the right, or else half on each side."""
    (width, height), names = board.size, board.buttons
    is_large = height >= 200
    radius, reach = (17, 40) if is_large else (12, 28)
    if "left" not in names:
        side, half, middle = 4 * radius + 16, len(names) // 2, 28 + height // 2
        step = (height + 10) // half
        places = _column(side // 2 - 3, middle, step, radius, names[:half])
        places |= _column(width + side + side // 2 + 3, middle, step, radius, names[half:])
        return (width + 2 * side, height + 52), side, places
    side = 2 * (reach + radius) + 32
    small = [name for name in ("select", "start", "menu") if name in names]
    left, right, middle = side // 2 - 3, width + side + side // 2 + 3, 26 + height // 2 + 12 * bool(small)
    has_press = board.stick_press in names
    places = _around(left, middle, reach if has_press else reach * 4 // 5, radius - has_press)
    places |= {board.stick_press: (left, middle, radius - 3)} if has_press else {}
    face = [name for name in "abxy" if name in names and name not in places]
    if "z" in names:
        places["z"] = (right - radius - 5, middle - 3 * radius, radius * 2 // 3)
    if len(face) == 2:
        places |= {
            face[1]: (right - radius - 5, middle + 10, radius + 2),
            face[0]: (right + radius + 5, middle - 10, radius + 2),
        }
    else:
        places |= {name: at for name, at in _around(right, middle, reach, radius, "x b y a").items() if name in face}
    places |= {name: (right if name == "start" else left, 26, 9) for name in small}
    return (width + 2 * side, height + 52), side, places


def case_for(board: Board) -> Case:
    size, left, places = (_ink_places if board.eink else _colour_places)(board)
    is_pale = sum(ImageColor.getrgb(board.body)) > 500
    lettering, led = "#2b2d35" if is_pale else "#f2efe8", (left + board.size[0] - 4, 15, 3)
    return Case(size, (left, 32, *board.size), places, board.body, board.caps, lettering, led)


def shade(colour: str, by: float) -> tuple[int, ...]:
    """Towards white if `by` is positive, and towards black if not."""
    return tuple(round(part + ((255 - part) if by > 0 else part) * by) for part in ImageColor.getrgb(colour))


def notice(text: str, size: tuple[int, int]) -> Image.Image:
    """A line of writing on the desk."""
    image, (width, height) = Image.new("RGB", size, DESK), size
    fitting = 15 * min(1, 0.96 * width / ImageFont.load_default(15).getlength(text))
    ImageDraw.Draw(image).text((width / 2, height * 0.4), text, _TAG_INK, ImageFont.load_default(max(4, fitting)), "mm")
    return image


def _tag_place(case: Case, name: str) -> tuple[float, float]:
    """Under a button, beside one whose name is there, and on the outer side of a pad."""
    x, y, radius = case.buttons[name]
    if len(name) > 1 and name not in ARROWS:
        return (x, y) if name == "press" else (x + radius + 9, y)
    reach = radius + 4
    if name in ARROWS and "left" in case.buttons:
        return x + ARROWS[name][0] * (reach - 2), y + ARROWS[name][1] * reach
    return x, y + reach


def draw(case: Case, title: str, captions: dict[str, str], scale: float, pressed: bool, player: int) -> Image.Image:
    """The case on its desk, with every button up or every button down, its player's number, and its keys on tags."""
    unit = scale * _SMOOTHING
    width, height = case.size
    image = Image.new("RGB", (round((width + 2 * MARGIN) * unit), round((height + 2 * MARGIN) * unit)), DESK)
    pen = ImageDraw.Draw(image)

    def at(*lengths: float) -> list[float]:
        return [(length + MARGIN) * unit for length in lengths]

    def write(x: float, y: float, text: str, size: float, colour: str, anchor: str = "mm") -> None:
        left, top = at(x, y)
        pen.text((left, top), text, colour, ImageFont.load_default(size * unit), anchor)

    def disc(x: float, y: float, radius: float, colour: str | tuple[int, ...]) -> None:
        pen.ellipse(at(x - radius, y - radius, x + radius, y + radius), colour)

    def arrow(x: float, y: float, way: str, length: float, colour: str) -> None:
        dx, dy = (part * length for part in ARROWS[way])
        back_x, back_y = x - 0.7 * dx, y - 0.7 * dy
        pen.polygon(at(x + dx, y + dy, back_x + dy, back_y + dx, back_x - dy, back_y - dx), colour)

    def tag(x: float, y: float, key: str) -> None:
        size = 13 if case.screen[3] >= 200 else 10  # a small case is enlarged more
        across, up = size * (0.65 if len(key) == 1 or key in ARROWS else 1.45), size * 0.62
        pen.rounded_rectangle(at(x - across, y - up, x + across, y + up + 1.5), 3 * unit, _TAG_EDGE)
        pen.rounded_rectangle(at(x - across + 0.5, y - up + 0.5, x + across - 0.5, y + up), 2.5 * unit, _TAG)
        if key in ARROWS:
            arrow(x, y, key, size * 0.36, _TAG_INK)
        elif key in ",.":  # which would be specks at the size of a letter
            write(x, y - size * 0.55, key, size * 1.9, _TAG_INK)
        else:
            write(x, y, key, size, _TAG_INK)

    pen.rounded_rectangle(at(-1, 2, width + 1, height + 6), 23 * unit, shade(DESK, -0.12))
    pen.rounded_rectangle(at(0, 2, width, height + 3), 22 * unit, shade(case.body, -0.35))
    pen.rounded_rectangle(at(0, 0, width, height), 22 * unit, case.body, shade(case.body, 0.14), round(unit))
    left, top, wide, high = case.screen
    pen.rounded_rectangle(at(left - 7, top - 7, left + wide + 7, top + high + 7), 6 * unit, "#0e0f12")
    disc(left + 2, top - 19, 9, case.lettering)
    write(left + 2, top - 19, str(player), 14, case.body)
    room = (wide - 27) / ImageFont.load_default(11).getlength(title)
    write(left + 16, top - 18.5, title, 11 * min(1, room), case.lettering, "lm")
    disc(*case.led, shade(case.body, -0.4))

    for name, (x, rest, radius) in case.buttons.items():
        y = rest + (0.5 if pressed else -1.5)
        disc(x, rest, radius + 2, shade(case.body, -0.3))
        disc(x, rest + 0.5, radius, shade(case.keys, -0.45))
        disc(x, y, radius, shade(case.keys, 0.35 if pressed else 0.16))
        disc(x, y + 0.3, radius - 1.2, shade(case.keys, 0.25 if pressed else 0))
        if name in ARROWS:
            arrow(x, y, name, radius / 2.8, "white")
        elif len(name) == 1:
            write(x, y, name.upper(), radius * 1.05, "white")
        elif name == "press":
            write(x, y, captions[name], 8, "white")
        else:
            write(x, rest + radius + 9, name.upper(), 7.5, case.lettering)
    for name in case.buttons:
        tag(*_tag_place(case, name), captions[name])
    return image.reduce(_SMOOTHING)
