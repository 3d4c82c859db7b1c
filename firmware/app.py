"""The one loop: keys go to the screen, the screen describes its picture, and the painter shows it."""

from __future__ import annotations

import gc

from firmware.draw.art import Art
from firmware.draw.canvas import LAYOUTS, Canvas
from firmware.power import Power
from firmware.saves.profile import Profile
from firmware.screen import CannotOpen
from firmware.sound import Sound
from firmware.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.controls.scheme import Scheme
    from firmware.device import Device
    from firmware.draw.painter import Painter
    from firmware.screen import Screen

FOLDER = __file__[: __file__.rfind("app.")]
# A collection takes 20 ms, and the best time for one is just after a press has been answered. gc.mem_free() cannot
# say when one is due, because asking takes 5 ms.
_MOST_LITTER = 3
_BACK, _CLOSE_ALL = range(2)


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        panel = device.panel
        self.eink: bool = panel.eink
        layout = 2 if panel.eink else 0 if panel.height >= 240 else 1
        art = Art(FOLDER + "art/" + LAYOUTS[layout] + ".bin", panel)
        self.canvas = Canvas(art, layout)
        if panel.eink:
            from firmware.controls.codes import Codes
            from firmware.draw.ink import InkPainter

            self.painter: Painter = InkPainter(panel, art)
            self.controls: Scheme = Codes(self)
        else:
            from firmware.controls.pad import Pad
            from firmware.draw.strips import StripPainter

            self.painter = StripPainter(panel, art)
            self.controls = Pad(self)
        self.profile = Profile(device)
        self.sound = Sound(device, self.profile)
        self.power = Power(self)
        self.stack = Stack()
        self.time = device.now()  # of the press or tick that is being handled
        self.seed = device.seed  # from which the next game's seed is drawn
        self.notice = ""  # a line for the home screen, about the saves
        self.playing = 0  # the save section of the game that is open
        # What the screen is asking, what the picture on its way asks, and what the glass has asked since when.
        self.asking: object = None
        self._on_its_way: object = None
        self.seen: object = None
        self.seen_at = 0
        self._visits = 0
        self._steps: list[Any] = []
        self._stale = self._unpainted = self._afresh = False
        self._litter = 0  # pictures and presses since the last collection
        self.open("menus.home.Home", True)

    @property
    def screen(self) -> Screen:
        return self.stack.screens[-1]

    # Screens say where to go with these. The loop goes there afterwards, so that imports start from a shallow stack.
    def open(self, path: str, *arguments: object) -> None:
        self._steps.append((path, arguments, None))

    def back(self) -> None:
        self._steps.append(_BACK)

    def visit(self, path: str, *arguments: object) -> None:
        """Like open(), but this screen gives up its heap meanwhile, and is made anew on the way back."""
        self._steps += [_BACK, (path, arguments, self.screen.opened_by)]

    def switch(self, path: str, *arguments: object) -> None:
        """Closes every screen first, so that this one has the heap to itself."""
        self._steps += [_CLOSE_ALL, (path, arguments, None)]

    def home(self) -> None:
        self.switch("menus.home.Home")

    def start_over(self, path: str, *arguments: object) -> None:
        """Drops every screen without asking it anything, and opens another."""
        self.stack.close_to(0)
        self.canvas.clear()
        self._steps = [(path, arguments, None)]

    def redraw(self) -> None:
        self._stale = True

    def pace(self, ms: int) -> int:
        """How long to dwell on something for the eye's sake. A slow panel does not dwell."""
        return 0 if self.eink else ms

    def step(self) -> None:
        device, keys = self.device, self.device.keys
        self._catch_up()
        while keys.poll():
            self.power.wake_up()
            self.controls.tick(keys.time)
            self._catch_up()
            self.time = keys.time
            if keys.action != "release":
                self._litter += _MOST_LITTER - 1
            if self.controls.key(keys.button, keys.action):
                self._unpainted = True
            self._catch_up()
        now = device.now()
        self.controls.tick(now)
        self._catch_up()
        self._tick_screen(now)
        self.power.tick(now)
        self._catch_up()
        self._present()
        self._catch_up()
        self._rest()

    def _tick_screen(self, now: int) -> None:
        screen, self.time = self.screen, now
        if screen.timed:
            self._present()  # against the clock, a press is answered before the bots have their turn
        if screen.wake is not None and now >= screen.wake:
            screen.wake = None
            screen.tick(now)

    def _catch_up(self) -> None:
        """Goes where the screen asked, and has the screen there describe itself.

        Each part is a call of its own, so that no frame still points at a closed screen while the next one loads.
        """
        while self._steps:
            self._leave()
            self._go(self._steps.pop(0))
            self._visits += 1
            self._stale = self._afresh = True
        if self._stale:
            self._describe()

    def _leave(self) -> None:
        self.device.tone(0)
        self.canvas.clear()
        if self.stack.screens:
            self.screen.leave()

    def _go(self, step: Any) -> None:  # noqa: ANN401
        stack = self.stack
        if isinstance(step, int):
            came_from = self.screen.opened_by[2] if step == _BACK and not self._steps else None
            stack.close_to(max(1, len(stack.screens) - 1) if step == _BACK else 0)
            if came_from:
                self._steps.append(came_from)
            elif not self._steps:
                self.screen.resume()
            return
        try:
            kind = stack.load(step[0])
            self.time = self.device.now()  # loading takes a while
            stack.screens.append(kind(self, *step[1]))
            self.screen.opened_by = step
        except CannotOpen:
            self.home()

    def _describe(self) -> None:
        screen = self.screen
        self.canvas.clear()
        if self.eink:
            gc.collect()  # there is time, and the picture then fills small holes instead of breaking up large ones
        screen.draw(self.canvas)
        self.asking = (self._visits, screen.stage, self.controls.adopt(screen))
        self._stale, self._unpainted = False, True

    def _present(self) -> None:
        painter = self.painter
        self._notice_arrival()
        # A key that came while the screen was describing itself goes first, and one picture shows both.
        if self._unpainted and not self.device.keys.waiting() and not painter.busy() and self.controls.may_show():
            if painter.show(self.controls.picture(), self._afresh):
                self._unpainted = self._afresh = False
                self._on_its_way = self.asking
                self._litter += 1
                self._notice_arrival()

    def _notice_arrival(self) -> None:
        if self._on_its_way is None or self.painter.busy():
            return
        arrived, self._on_its_way = self._on_its_way, None
        if arrived != self.seen:
            self.seen, self.seen_at = arrived, self.device.now()
            if arrived == self.asking:
                self.screen.shown(self.seen_at)

    def settled(self) -> bool:
        """Whether the glass shows all that there is to show."""
        return not (self._steps or self._unpainted or self._on_its_way or self.screen.working)

    def _rest(self) -> None:
        """Does the chores while the player looks at the new picture, then sleeps until something is due."""
        device, screen = self.device, self.screen
        if not screen.timed and not self.sound.is_sounding:
            self.profile.write_if_due()
        if self._litter >= _MOST_LITTER and not (self.eink or self._unpainted or device.keys.waiting()):
            self._litter = 0
            gc.collect()
        now = device.now()
        until = min(self.sound.tick(now), self.controls.due(now), now + (500 if self.settled() else 30))
        if screen.wake is not None:
            until = min(until, screen.wake)
        device.nap(0 if self._unpainted and not self.eink else max(until - now, 0))
