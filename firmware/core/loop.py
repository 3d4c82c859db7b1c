"""The one loop: keys go to the screen, the screen describes its picture, and the painter shows it."""

import gc

from firmware.core.app import BACK_ONE, BAD_SAVE, OPEN, SWITCH, VISIT, App
from firmware.core.screen import BadSave, Screen
from firmware.core.stack import Stack
from firmware.device import Device
from firmware.typedefs import Any, Route

# Each press and picture leaves garbage. Collecting it takes 10 to 20 ms, which is least felt just after a press has
# been answered. So they are counted: asking gc.mem_free() would itself take 5 ms.
_COLLECT_AFTER = 6
# Against the clock, a quick thumb's next press comes this long after its last. Other work keeps out of its way.
_NEXT_PRESS_FROM_MS, _NEXT_PRESS_TO_MS = 90, 400
_STEPS_A_TIDY = 4  # in a small heap, so that what long work keeps is not scattered among its garbage
_HEAP_FOR_MOTION = 126_000  # bytes free at the start
FILE_ERRORS = OSError, ImportError


class Loop(App):
    parts: Any = None
    _collector: Any = gc

    def __init__(self, device: Device, home: Route[[int]], asleep: Route[[bool]], crash: Route[[str, bool]]) -> None:
        panel, moves = device.panel, False
        if panel.eink:
            from firmware.ui.codes import Codes
            from firmware.ui.ink import InkPainter
        else:
            if len(device.buttons) - ("press" in device.buttons) < 8:
                from firmware.ui.few_buttons import FewButtons as Pad
            else:
                from firmware.ui.pad import Pad  # type: ignore[assignment]
            from firmware.ui.edges import EdgePainter as ColourPainter

            try:
                if panel.free_at_start > _HEAP_FOR_MOTION:
                    from firmware.core.collector import Collector
                    from firmware.ui.motion import Motion
                    from firmware.ui.overlay import OverlayPainter as ColourPainter
                    from firmware.ui.parts import Parts

                    moves = True
            except ImportError:  # a small drive has no room for them
                pass
        self.stack = Stack(device.has_spare_heap)  # what is imported next is needed only for starting
        from firmware.layouts.frame import canvas_for

        super().__init__(device, canvas_for(panel), home)
        self.stack.close_to(0)
        self.painter = InkPainter(panel, self.canvas.art) if panel.eink else ColourPainter(panel, self.canvas.art)
        if moves:
            self.motion = Motion(self.painter, device)  # type: ignore[arg-type]
            self.parts = Parts(self.canvas, device.has_spare_heap)
            self._collector = Collector(self)
        self.stack.keep_modules()  # a painter imports what its kind of art needs
        self.controls = Codes(self, panel) if panel.eink else Pad(self)
        Screen.app, self._asleep, self._crash = self, asleep, crash
        self._on_its_way: object = None  # what the picture that has yet to reach the glass asks
        self.visits = self.frames = self._garbage = self._pressed_at = self._ticked_at = self._steps_of_work = 0
        self.unpainted = self._crashed = False

    @property
    def screen(self) -> Screen:
        return self.stack.screens[-1]

    def turn(self) -> int:
        """Like step(), but an unexpected error leads to the crash screen. Only if that fails too does it raise."""
        try:
            return self.step()
        except Exception as error:  # Ctrl-C and a reload are not Exceptions, so they pass
            if self._crashed:
                raise
            self.device.report(error)
            cause = type(error).__name__ + ": " + str(error)
            of_a_file = isinstance(error, FILE_ERRORS)
        try:
            self.stack.screens[0].print_history()  # a game is always the lowest screen
        except Exception as error:
            why = repr(error)  # apart, as this frame lies under all others and must be small
            print("No history:", why)
        self.show_crash(cause, of_a_file)
        return 0

    def show_crash(self, cause: str, of_a_file: bool = False) -> None:
        """The error may have been a full heap, so every screen is dropped first, and none is asked anything."""
        self._unlink()
        self.stack.close_to(0)
        self.steps, self._crashed = [(OPEN, self._crash, (cause, of_a_file))], True

    def _unlink(self) -> None:
        if self.link:
            self.link = None
            self.device.link(False)

    def step(self) -> int:
        """Does what is due, and never waits. Returns the milliseconds until the next step, unless a key comes first."""
        keys = self.device.keys
        self._catch_up()
        while keys.poll():
            self.power.wake_up()
            self.controls.tick(self.screen, keys.time)
            self._catch_up()
            self.time = keys.time
            if keys.action != "release":
                self._garbage, self._pressed_at = self._garbage + _COLLECT_AFTER - 1, keys.time
                if self.motion and self.motion.length and keys.button not in self.directions:
                    self.motion.stop()
                    self.unpainted = True
            if not self.screen.raw_key(keys.button, keys.action):
                self.unpainted |= self.controls.key(self.screen, keys.button, keys.action)
            self._catch_up()
        now = self.device.now()
        self.controls.tick(self.screen, now)
        self._catch_up()
        if self.link:
            if now >= self.link.due:  # each beat leaves garbage too, whichever board it is from
                self._garbage += self.link.beats
            self.link.serve()
            self._catch_up()
            if now < self.hushed_until:
                return 2
        if self.animates:
            self._present(None)  # a press is answered before the bots have their turn
        may_give_way = self.motion and not self.unpainted and (not self.link or self.painter.backlog)
        self._tick_screen(now)
        if self.screen.working and not self.stale and keys.waiting():
            return 0
        self._catch_up()
        self._present(may_give_way and not self.afresh)
        self._catch_up()
        return self._do_chores()

    def _tick_screen(self, now: int) -> None:
        screen, self.time = self.screen, now
        if now >= self._tick_due(now):
            self._steps_of_work = self._steps_of_work + 1 if screen.wake == self._ticked_at else 0
            self._ticked_at, screen.wake = now, None
            self.stack.tidy(not self._steps_of_work % _STEPS_A_TIDY and (screen.working or not screen.timed))
            screen.tick(now)
            if self.motion and self._steps_of_work and screen.wake != now and not screen.timed:
                self._garbage = 12 * _COLLECT_AFTER  # long work has ended, and its result is yet to be described
        power = self.power
        if power.tick(now, screen.timed) and self.settled():
            power.sleeping = True
            self.open(self._asleep, all([each.survives_restart for each in self.stack.screens]))
        if self.canvas.low_battery != power.low_battery:
            self.canvas.low_battery, self.stale = power.low_battery, True

    def _tick_due(self, now: int) -> int:
        wake = now + 1000 if self.screen.wake is None else self.screen.wake
        if self.motion and self.motion.length and not self.screen.timed:  # a race's bots must not depend on it
            return now + 1000
        is_in_the_way = self.screen.timed and max(wake, now) > self._pressed_at + _NEXT_PRESS_FROM_MS
        return max(wake, self._pressed_at + _NEXT_PRESS_TO_MS) if is_in_the_way else wake

    def _catch_up(self) -> None:
        """Each part is a call of its own, so that no frame still points at a closed screen while the next loads."""
        while self.steps:
            self.device.tone(0)
            self.start_motion()
            self.canvas.clear()
            if self.parts and (self.steps[0][0] == SWITCH or not self.device.has_spare_heap):
                self.parts.kept.clear()
            if self.stack.screens:
                self.screen.leave()
            self._go()
            self.visits += 1
            self.stale = self.afresh = True
        if self.stale:
            self._describe()

    def _go(self) -> None:
        stack, (how, route, arguments) = self.stack, self.steps.pop(0)
        focus, visitor = None, (self.screen.opened_by, self.screen.focus) if how == VISIT else None
        if how == BACK_ONE and not self.steps and self.screen.opened_by[2]:
            how, ((route, arguments, visitor), focus) = VISIT, self.screen.opened_by[2]
        if how == SWITCH and self.link:
            self.link.close()
            self._unlink()
        if how != OPEN:
            stack.close_to(0 if how == SWITCH else max(1, len(stack.screens) - 1))
        if self.motion and (self.link or how == SWITCH):  # a link needs the heap
            self.painter.hold_lettering(not self.link)  # type: ignore[attr-defined, union-attr, unused-ignore]
        if how == BACK_ONE:
            return None if self.steps else self.screen.resume()
        try:
            kind = stack.load(route)
            self.time = self.device.now()  # loading takes a while
            stack.push(kind(*arguments))
            self.screen.opened_by, self.screen.focus = (route, arguments, visitor), focus or self.screen.focus
        except BadSave:
            self.link.refuse() if self.link else self.home(BAD_SAVE)

    def _describe(self) -> None:
        screen = self.screen
        self.canvas.clear()
        # The picture then fills small holes instead of breaking up large ones. E-ink has the time, and a link the need.
        if not self.animates or (self.link and not (screen.timed or self.device.has_spare_heap)):
            gc.collect()
        else:
            self.stack.tidy()
        screen.draw(self.canvas)
        self.asking = (self.visits, screen.stage, self.controls.adopt(screen))
        self.stale, self.unpainted = False, True

    def _present(self, gives_way: object) -> None:
        """A picture that answers no press may give way to one, and is then finished after that has been answered."""
        painter, controls, keys = self.painter, self.controls, self.device.keys
        motion = self.motion if self.motion and self.motion.length else None
        self._notice_arrival()
        if not (self.unpainted or (gives_way and painter.backlog)):
            if not motion or painter.backlog or keys.waiting():
                pass
            elif motion.began is None:  # now, as either would make it stutter
                self.profile.write_if_due()
                motion.after_picture(self._collect_if_due())
            elif motion.advance():
                self.frames, self._garbage = self.frames + 1, self._garbage + 3
        # A key that came while the screen was describing an answer goes first, and one picture shows both.
        elif (gives_way or not keys.waiting()) and not painter.busy() and controls.may_show(self.screen):
            if motion:
                motion.before_picture()
            painter.interrupts = gives_way and keys.waiting
            if painter.show(controls.picture(), self.afresh):
                self.unpainted = self.afresh = False
                self._on_its_way, is_news = self.asking, self.asking != self.seen
                self._garbage += 1
                self._notice_arrival()
                if motion and not (is_news or painter.backlog):
                    motion.after_picture(self._collect_if_due())

    def _notice_arrival(self) -> None:
        if self._on_its_way is None or self.painter.backlog or self.painter.busy():
            return
        arrived, self._on_its_way = self._on_its_way, None
        if arrived != self.seen:
            # Nobody answers a new question at once, so this is a good time to collect.
            self.seen, self.seen_at, self._garbage = arrived, self.device.now(), 12 * _COLLECT_AFTER
            if arrived == self.asking:
                self.screen.shown(self.seen_at)

    def _collect_if_due(self) -> int:
        """Returns the time."""
        device = self.device
        most = _COLLECT_AFTER * (1 + 3 * device.has_spare_heap)
        if _NEXT_PRESS_FROM_MS < device.now() - self._pressed_at < _NEXT_PRESS_TO_MS:
            most *= 3
        elif self.link:  # which leaves room for the garbage of only one motion
            most = _COLLECT_AFTER
        if self.animates and self._garbage >= most and not device.keys.waiting():
            self._garbage = 0
            self._collector.collect()
        return device.now()

    def settled(self) -> bool:
        """Whether the glass shows all that there is to show."""
        return not (self.steps or self.unpainted or self._on_its_way or self.screen.working)

    def _do_chores(self) -> int:
        """Saves and collects while the player looks at the new picture."""
        device, screen = self.device, self.screen
        if self.animates and (self.unpainted or self.painter.backlog):
            return 0
        is_moving = self.motion and self.motion.length
        if not (screen.timed or is_moving or self.sound.is_sounding):
            self.profile.write_if_due()
        now = device.now()
        until = min(self.sound.tick(now), self.controls.due(now), now + (500 if self.settled() else 30))
        if is_moving:
            until = min(until, self.motion.due)
        elif not self.sound.is_sounding:
            now = self._collect_if_due()
        return max(0, min(until, self._tick_due(now), self.link.due if self.link else until) - now)
