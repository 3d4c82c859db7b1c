"""Draws each handheld's case. Lengths are in the panel's pixels, from the case's top left corner."""

from dataclasses import dataclass

from PIL import Image, ImageColor, ImageDraw, ImageFont

MARGIN = 12
_SMOOTHING = 2
_DESK = "#e9e4da"
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

Place = tuple[int, int, int]  # a button's centre and radius


@dataclass(frozen=True)
class Case:
    size: tuple[int, int]
    screen: tuple[int, int, int, int]  # left, top, width and height
    buttons: dict[str, Place]
    body: str
    keys: str
    lettering: str = "#f2efe8"

    @property
    def led(self) -> Place:
        return self.screen[0] + self.screen[2] - 4, self.screen[1] - 17, 3

    def button_at(self, x: float, y: float) -> str | None:
        name, (left, top, radius) = min(self.buttons.items(), key=lambda b: (b[1][0] - x) ** 2 + (b[1][1] - y) ** 2)
        return name if (left - x) ** 2 + (top - y) ** 2 <= (radius + 4) ** 2 else None


def _around(x: int, y: int, reach: int, radius: int, names: str = "up down left right") -> dict[str, Place]:
    ways = zip(names.split(), _ARROWS.values())
    return {name: (x + dx * reach, y + dy * reach, radius) for name, (dx, dy) in ways}


def _large(body: str, keys: str, pad: dict[str, Place], face: dict[str, Place]) -> Case:
    return Case((520, 292), (140, 32, 240, 240), pad | face, body, keys)


def _small(body: str, keys: str) -> Case:
    face = {"b": (286, 112, 14), "a": (320, 92, 14), "select": (48, 32, 9), "start": (302, 32, 9)}
    return Case((350, 178), (95, 32, 160, 128), _around(48, 108, 23, 12) | face, body, keys)


def _five_keys(body: str, keys: str, lettering: str) -> Case:
    front = {name: (63 + 107 * place, 189, 13) for place, name in enumerate("abc")}
    side = {"up": (352, 64, 13), "down": (352, 128, 13)}
    return Case((380, 222), (22, 32, 296, 128), front | side, body, keys, lettering)


CASES = {
    "picosystem": _large("#2b2d35", "#50535f", _around(68, 146, 31, 17), _around(452, 146, 40, 18, "x b y a")),
    "pico-st7789": _large(
        "#1d4f8c",
        "#20242e",
        _around(68, 146, 40, 16) | {"press": (68, 146, 14)},
        {name: (452, 62 + 57 * place, 18) for place, name in enumerate("abxy")},
    ),
    "pybadge": _small("#273a73", "#15171f"),
    "pygamer": _small("#202026", "#b8423a"),
    "badger2040": _five_keys("#f7f6f2", "#2b2d35", "#2b2d35"),
    "badger2040w": _five_keys("#f7f6f2", "#2b2d35", "#2b2d35"),
    "magtag": Case(
        (340, 222),
        (22, 32, 296, 128),
        {name: (59 + 74 * place, 189, 13) for place, name in enumerate("abcd")},
        "#23242a",
        "#5a5d69",
    ),
    "pico-ssd1680": _five_keys("#1f6b4a", "#20242e", "#f2efe8"),
}


def _shade(colour: str, by: float) -> tuple[int, ...]:
    """Towards white if `by` is positive, and towards black if not."""
    return tuple(round(part + ((255 - part) if by > 0 else part) * by) for part in ImageColor.getrgb(colour))


def draw(case: Case, title: str, captions: dict[str, str], scale: int, pressed: bool) -> Image.Image:
    """The case on its desk, with every button up or every button down."""
    unit = scale * _SMOOTHING
    width, height = case.size
    image = Image.new("RGB", ((width + 2 * MARGIN) * unit, (height + 2 * MARGIN) * unit), _DESK)
    pen = ImageDraw.Draw(image)

    def at(*lengths: float) -> list[float]:
        return [(length + MARGIN) * unit for length in lengths]

    def write(x: float, y: float, text: str, size: float, colour: str, anchor: str = "mm") -> None:
        left, top = at(x, y)
        pen.text((left, top), text, colour, ImageFont.load_default(size * unit), anchor)

    def disc(x: float, y: float, radius: float, colour: str | tuple[int, ...]) -> None:
        pen.ellipse(at(x - radius, y - radius, x + radius, y + radius), colour)

    pen.rounded_rectangle(at(-1, 2, width + 1, height + 6), 23 * unit, _shade(_DESK, -0.12))
    pen.rounded_rectangle(at(0, 2, width, height + 3), 22 * unit, _shade(case.body, -0.35))
    pen.rounded_rectangle(at(0, 0, width, height), 22 * unit, case.body, _shade(case.body, 0.14), unit)
    left, top, wide, high = case.screen
    pen.rounded_rectangle(at(left - 7, top - 7, left + wide + 7, top + high + 7), 6 * unit, "#0e0f12")
    write(left, top - 17, "NINE", 10, case.lettering, "lm")
    write(left + 29, top - 16.5, title, 7.5, case.lettering, "lm")
    disc(*case.led, _shade(case.body, -0.4))

    for name, (x, rest, radius) in case.buttons.items():
        y = rest + (0.5 if pressed else -1.5)
        disc(x, rest, radius + 2, _shade(case.body, -0.3))
        disc(x, rest + 0.5, radius, _shade(case.keys, -0.45))
        disc(x, y, radius, _shade(case.keys, 0.35 if pressed else 0.16))
        disc(x, y + 0.3, radius - 1.2, _shade(case.keys, 0.25 if pressed else 0))
        if name in _ARROWS:
            dx, dy = (way * radius / 2.8 for way in _ARROWS[name])
            back_x, back_y = x - 0.7 * dx, y - 0.7 * dy
            pen.polygon(at(x + dx, y + dy, back_x + dy, back_y + dx, back_x - dy, back_y - dx), "white")
        elif len(name) == 1:
            write(x, y, name.upper(), radius * 1.05, "white")
            write(x, rest + radius + 9, captions[name], 7.5, case.lettering)
        elif name == "press":
            write(x, y, captions[name], 8, "white")
        else:
            write(x, rest + radius + 9, f"{name.upper()}: {captions[name]}", 7.5, case.lettering)
    return image.reduce(_SMOOTHING)
