"""One handheld as the window shows it: its case, its glass, its LED and the buttons that are down."""

import math

import numpy as np
import pygame
from PIL import Image

from . import bezel
from . import case as cases
from .handheld import Handheld

_PAPER, _INK = np.array([228, 227, 218]), np.array([34, 34, 40])


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


class CaseView:
    """`player` counts from 1, and is 0 for a handheld that has the window to itself."""

    def __init__(self, handheld: Handheld, captions: dict[str, str], player: int) -> None:
        self.handheld, self._captions, self._player = handheld, captions, player
        self.case = (cases.case_for if player else bezel.bezel_for)(handheld.board)
        self.size = self.case.size[0] + 2 * self.case.margin, self.case.size[1] + 2 * self.case.margin
        self.scale: float = 0
        self._title = ""
        self._shown: object = None

    def place(self, centre: tuple[float, float], scale: float, has_gamepad: bool) -> None:
        title = self.handheld.board.name + " + gamepad" * has_gamepad
        if (scale, title) != (self.scale, self._title):
            self.scale, self._title = scale, title
            self._up, self._down = (surface_of(self._draw_case(pressed)) for pressed in (False, True))
        self._origin = math.floor(centre[0] - self._up.width / 2), math.floor(centre[1] - self._up.height / 2)
        self._shown = None

    def _draw_case(self, pressed: bool) -> Image.Image:
        if self._player:
            return cases.draw(self.case, self._title, self._captions, self.scale, pressed, self._player)
        return bezel.draw(self.case, self._captions, self.scale, pressed)

    def on_screen(self, x: float, y: float, width: float = 0, height: float = 0) -> pygame.Rect:
        """Where a part of the case is in the window."""
        scale, margin, (left, top) = self.scale, self.case.margin, self._origin
        corner = left + (x + margin) * scale, top + (y + margin) * scale
        return pygame.Rect(corner, (round(width * scale), round(height * scale)))

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int]:
        """Of the panel. It may lie beyond the edge."""
        left, top = self.on_screen(*self.case.screen).topleft
        return math.floor((point[0] - left) / self.scale), math.floor((point[1] - top) / self.scale)

    def is_on_glass(self, point: tuple[int, int]) -> bool:
        return bool(self.on_screen(*self.case.screen).collidepoint(point))

    def button_at(self, point: tuple[int, int]) -> str | None:
        x, y = ((along - corner) / self.scale for along, corner in zip(point, self.on_screen(0, 0).topleft))
        return self.case.button_at(x, y)

    def draw(self, surface: pygame.Surface) -> bool:
        """False if nothing had changed."""
        handheld = self.handheld
        panel, held = handheld.machine.controller, frozenset(handheld.machine.held)
        state = (panel.changes, panel.busy, handheld.brightness, handheld.led, handheld.asleep, held)
        if state == self._shown:
            return False
        self._shown = state
        surface.blit(self._up, self._origin)
        for name in held:
            x, y, radius = self.case.buttons[name]
            area = self.on_screen(x - radius, y - radius - 2, 2 * radius, 2 * radius + 4)
            surface.blit(self._down, area, area.move(-self._origin[0], -self._origin[1]))
        if handheld.led:
            x, y, radius = self.case.led
            pygame.draw.aacircle(surface, "#ffb52e", self.on_screen(x, y).topleft, radius * self.scale)
        area = self.on_screen(*self.case.screen)
        # Whole pixels first, and only the rest of the way smoothly, so that letters stay both sharp and even.
        glass = pygame.transform.scale_by(surface_of(self._lit_glass()), math.ceil(self.scale))
        surface.blit(glass if glass.size == area.size else pygame.transform.smoothscale(glass, area.size), area)
        return True

    def _lit_glass(self) -> Image.Image:
        panel, brightness = self.handheld.machine.controller, self.handheld.brightness
        pixels = panel.glass()
        if brightness is None:
            ink = (_INK + 2 * _PAPER) // 3 if panel.busy else _INK  # faded, where the real panel would flash
            return Image.fromarray(np.where(pixels, _PAPER, ink).astype(np.uint8))
        # An eye gets used to a dim backlight, but not to a dim patch of a bright monitor.
        return Image.fromarray((pixels * (brightness / 100) ** 0.25).astype(np.uint8))
