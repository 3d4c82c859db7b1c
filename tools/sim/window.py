"""Handhelds in a window, in real time, with keyboard, mouse and gamepads."""

import os
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from . import case as cases
from .case_view import CaseView, surface_of
from .handheld import Handheld
from .keymaps import AXES, GAMEPAD, keymap
from .layout import arrange
from .mouse import Mouse
from .speaker import Speaker

_PUSHED, _LET_GO = 20000, 12000
_DEBOUNCE_MS = 12
_LONGEST_FRAME_MS = 250  # a computer that was asleep has not been playing
_ADVICE = "To play together, open Link on every handheld.   Press the keys on the white tags, click, or use gamepads."
_ADVICE_HEIGHT = 28
_FULL_SCREEN_KEYS = ("f", "f11")


def open_display() -> None:
    try:
        pygame.display.init()
        # With no display, SDL falls back to a driver that shows nothing.
        found = pygame.display.get_driver() not in ("offscreen", "dummy") or "SDL_VIDEODRIVER" in os.environ
    except pygame.error:
        found = False
    if not found:
        raise ValueError('There is no display for a window. Try: nine play --headless --script "a shot:menu.png"')


class Window:
    """Several handhelds must be linked, as time passes for all through the first."""

    def __init__(self, *handhelds: Handheld) -> None:
        self._handhelds, self._is_shared = handhelds, len(handhelds) > 1
        self._keymaps = [keymap(each.board, number, len(handhelds)) for number, each in enumerate(handhelds)]
        self.views = [
            CaseView(each, self._keymaps[number].captions, number + 1 if self._is_shared else 0)
            for number, each in enumerate(handhelds)
        ]
        self._holders: dict[object, tuple[int, str]] = {}  # whose button each key, stick or finger holds, and which
        self._mice = [Mouse(each) for each in handhelds]
        self._touched: int | None = None  # the handheld on whose glass the mouse is down
        self._gamepads: dict[int, controller.Controller] = {}  # by SDL's number for each
        self._owners: dict[int, int] = {}  # the handheld of each gamepad
        self._speaker = Speaker() if any("speaker" in each.machine.parts for each in handhelds) else None
        self._ahead_ms = 0
        self._footer = _ADVICE_HEIGHT * self._is_shared
        controller.init()

        desk_width, desk_height = pygame.display.get_desktop_sizes()[0]
        room = min(int(desk_width * 0.9), 1300), int(desk_height * 0.85)
        if self._is_shared:  # four of the widest just fit a 1366 by 768 screen, with its title bar and task bar
            room = min(int(desk_width * 0.96), 2000), int(desk_height * 0.87) - self._footer
        layout = arrange([view.size for view in self.views], room)
        width, height = layout.size
        if not self._is_shared:  # a whole scale is the sharpest
            width, height = (side * max(1, int(layout.scales[0])) for side in self.views[0].size)
        pygame.display.set_caption(self._title())
        self._windowed_size: tuple[int, int] | None = None  # to go back to, from the full screen
        pygame.display.set_mode((width, height + self._footer), pygame.RESIZABLE)
        self._fit()

    @property
    def scale(self) -> float:
        return self.views[0].scale

    def on_screen(self, x: float, y: float, width: float = 0, height: float = 0) -> pygame.Rect:
        """Where a part of the first case is in the window."""
        return self.views[0].on_screen(x, y, width, height)

    def run(self, each_frame: Callable[[], None]) -> None:
        clock = pygame.time.Clock()
        try:
            while self.frame(min(clock.tick(100), _LONGEST_FRAME_MS)):
                each_frame()
        except KeyboardInterrupt:
            pass
        finally:
            pygame.quit()

    def frame(self, ms: int) -> bool:
        """False once the window is closed."""
        for mouse in self._mice:
            mouse.fit()
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        self._handhelds[0].wait(max(0, ms - self._ahead_ms))
        self._ahead_ms = max(0, self._ahead_ms - ms)
        if self._speaker:
            self._speaker.follow([each.machine.tone for each in self._handhelds])
        surface = pygame.display.get_surface()
        if surface and any([view.draw(surface) for view in self.views]):
            pygame.display.set_caption(self._title())
            pygame.display.flip()
        return True

    def _title(self) -> str:
        names = (each.board.name + " (asleep: press a button)" * each.asleep for each in self._handhelds)
        return "Nine: " + " | ".join(names)

    def _fit(self) -> None:
        width, height = pygame.display.get_window_size()
        layout = arrange([view.size for view in self.views], (width, height - self._footer))
        for number, view in enumerate(self.views):
            has_gamepad = self._is_shared and number in self._owners.values()
            view.place(layout.centres[number], layout.scales[number], has_gamepad)
        if surface := pygame.display.get_surface():
            surface.fill(cases.DESK if self._is_shared else self.views[0].case.body)
            if self._footer:
                surface.blit(surface_of(cases.notice(_ADVICE, (width, self._footer))), (0, height - self._footer))

    def _handle(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN:
            key = pygame.key.name(event.key).strip("[]")
            buttons = [keys.button_for.get(key) for keys in self._keymaps]
            if key in _FULL_SCREEN_KEYS and not any(buttons):
                self._switch_full_screen()
            self._hold_any(event.key, buttons)
        elif kind == pygame.KEYUP:
            self._hold(event.key)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif kind == pygame.MOUSEMOTION and self._touched is not None:
            self._mice[self._touched].slide(*self.views[self._touched].pixel_at(event.pos))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._hold("mouse")
            if self._touched is not None:
                self._mice[self._touched].release(*self.views[self._touched].pixel_at(event.pos))
            self._touched = None
        elif kind == pygame.CONTROLLERDEVICEADDED:
            self._add_gamepad(controller.Controller(event.device_index))
        elif kind == pygame.CONTROLLERDEVICEREMOVED:
            self._remove_gamepad(event.dict.get("instance_id", 0))
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION):
            self._handle_gamepad(event)
        elif kind == pygame.WINDOWFOCUSLOST:  # their releases would never come
            for anyone in list(self._holders):
                self._hold(anyone)
            if self._touched is not None:
                self._mice[self._touched].cancel()
            self._touched = None
        elif kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._fit()

    def _click(self, point: tuple[int, int]) -> None:
        for number, view in enumerate(self.views):
            if view.is_on_glass(point):
                button = self._mice[number].press(*view.pixel_at(point))
                self._touched = None if button else number
                return self._hold("mouse", (number, button) if button else None)
        self._hold_any("mouse", [view.button_at(point) for view in self.views])

    def _switch_full_screen(self) -> None:
        if self._windowed_size:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            self._windowed_size = None
        else:
            self._windowed_size = pygame.display.get_window_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._fit()

    def _add_gamepad(self, gamepad: controller.Controller) -> None:
        """It goes to the first handheld that has none, or has the fewest."""
        pad = gamepad.as_joystick().get_instance_id()
        self._gamepads[pad] = gamepad
        self._owners.setdefault(pad, min(range(len(self.views)), key=list(self._owners.values()).count))
        self._fit()

    def _remove_gamepad(self, pad: int) -> None:
        self._gamepads.pop(pad, None)
        self._owners.pop(pad, None)
        for holder in list(self._holders):
            if isinstance(holder, tuple) and holder[0] == pad:
                self._hold(holder)
        self._fit()

    def _handle_gamepad(self, event: pygame.event.Event) -> None:
        pad = event.dict.get("instance_id", 0)
        owner = self._owners.get(pad, 0)
        buttons = self._handhelds[owner].board.buttons
        if event.type != pygame.CONTROLLERAXISMOTION:
            wanted = GAMEPAD.get(event.button, ()) if event.type == pygame.CONTROLLERBUTTONDOWN else ()
            self._hold((pad, "button", event.button), next(((owner, name) for name in wanted if name in buttons), None))
        elif event.axis in AXES:
            way, holder = AXES[event.axis][event.value > 0], (pad, "axis", event.axis)
            enough = _LET_GO if self._holders.get(holder) == (owner, way) else _PUSHED
            self._hold(holder, (owner, way) if abs(event.value) > enough and way in buttons else None)

    def _hold_any(self, holder: object, buttons: list[str | None]) -> None:
        """`buttons` has, for each handheld, the one that is meant, if any."""
        self._hold(holder, next(((number, name) for number, name in enumerate(buttons) if name), None))

    def _hold(self, holder: object, button: tuple[int, str] | None = None) -> None:
        self._holders.pop(holder, None)
        if button:
            self._holders[holder] = button
        for number, handheld in enumerate(self._handhelds):
            wanted = {name for whose, name in self._holders.values() if whose == number}
            for name in sorted(handheld.machine.held ^ wanted):
                (handheld.down if name in wanted else handheld.up)(name)
                # A press and its release can come in one frame, and must not look like a bounce.
                handheld.wait(_DEBOUNCE_MS)
                self._ahead_ms += _DEBOUNCE_MS
