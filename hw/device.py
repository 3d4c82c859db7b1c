"""The object that the firmware is handed. A profile builds one, and then fits the parts that its board has."""

from __future__ import annotations

import os
import time

import microcontroller
import supervisor

from hw.clock import now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from digitalio import DigitalInOut

    from hw.adjustable import AdjustablePanel
    from hw.colour import ColourPanel
    from hw.ink import InkPanel
    from hw.keys import Keys

    Panel = ColourPanel | InkPanel

# An amplifier is mute while it starts, and draws about 4 mA while it is on. The start-up time is our own allowance.
_AMPLIFIER_START_MS, _AMPLIFIER_STAYS_MS = 100, 30_000
# For so long after a key, a nap watches for the next without sleeping; and for so long, the keys are scanned fast.
_ALERT_MS, _PLAYING_MS = 2000, 45_000


class Device:
    def __init__(
        self, board: str, chip: str, buttons: tuple[str, ...], keys: Keys, panel: ColourPanel | InkPanel
    ) -> None:
        self.board, self.chip, self.buttons, self.keys, self.panel = board, chip, buttons, keys, panel
        self.seed = int.from_bytes(os.urandom(4), "little") & 0x3FFFFFFF
        self.nvm: Any = microcontroller.nvm
        self.now = now
        self.problems: list[str] = []
        self.dozing = self._may_restart = False
        self.has_backlight: bool = not panel.eink and panel.levels > 1
        self.adjustable: AdjustablePanel | None = None
        self.has_fast_refresh: bool = panel.eink and panel.fast
        self.has_spare_heap: bool = panel.roomy
        keys.repeats = not panel.eink

        self.speaker: Callable[[int], None] | None = None
        self.amplifier: DigitalInOut | None = None
        self._audible_at = self._amplifier_off_at = 0
        self.light: Any = None  # anything with a `value`
        self.light_is_inverted = False
        self.gauge: Callable[[], int | None] | None = None
        self.wake_pins: Sequence[microcontroller.Pin] = ()  # active low, and able to end a deep sleep
        self.power_latch: DigitalInOut | None = None
        self.should_grow_heap = False
        self.cable, self.has_radio = "", chip == "esp32"
        self.cable_pins: Sequence[microcontroller.Pin] = ()  # TX and RX
        self.ports: list[Any] = []
        # A relay sends on for a while after a link has ended, and a console that is full would miss Ctrl-C.
        self.drop_input: Callable[[], object] = bool

    @property
    def has_sound(self) -> bool:
        return self.speaker is not None

    @property
    def wakes_slowly(self) -> bool:
        return self.power_latch is not None

    def nap(self, ms: int) -> None:
        panel, keys = self.panel, self.keys
        if self.dozing:
            was_linked = bool(self.ports)
            self.link(False)
            self._wait_for_a_press()
            self.link(was_linked)
            return
        if not panel.eink and panel.drawn and not panel.lit:
            panel.wake()
        if not self.ports:
            self.drop_input()
        end = now() + ms
        if self.should_grow_heap and ms:  # it takes 30 ms, for which the first picture need not wait
            from hw.heap import grow_heap

            self._heap_anchor, self.should_grow_heap = grow_heap(), False
        if self._amplifier_off_at and end - ms > self._amplifier_off_at:
            self._rest_amplifier()
        idle = _PLAYING_MS if panel.eink else end - ms - keys.time
        keys.pace(idle < _PLAYING_MS)
        step = 1 if idle < _PLAYING_MS or self.ports else 8
        while not keys.waiting():
            for port in self.ports:
                if port.in_waiting:
                    return
            # Nothing wakes a sleep when a key is queued, so sleep in short steps. The shortest is a millisecond.
            if idle < _ALERT_MS and ms > 0:
                microcontroller.delay_us(150)
            else:
                time.sleep(max(0, min(ms, step)) / 1000)
            ms = end - now()
            if ms <= 0:
                break

    def link(self, is_on: bool) -> None:
        while self.ports:
            self.ports.pop().deinit()
        if is_on:
            from hw.link import open_ports

            open_ports(self)

    def ready_speaker(self) -> int:
        if self.amplifier:
            if not self._amplifier_off_at:
                self.amplifier.value, self._audible_at = True, now() + _AMPLIFIER_START_MS
            self._amplifier_off_at = now() + _AMPLIFIER_STAYS_MS
        return self._audible_at

    def _rest_amplifier(self) -> None:
        if self.amplifier:
            self.amplifier.value, self._amplifier_off_at = False, 0

    def tone(self, hertz: int) -> None:
        if self.speaker:
            self.speaker(hertz)

    def led(self, lit: bool) -> None:
        if self.light:
            self.light.value = lit != self.light_is_inverted

    def set_brightness(self, percent: int) -> None:
        if not self.panel.eink:
            self.panel.set_brightness(percent)

    def battery(self) -> int | None:
        return self.gauge() if self.gauge else None

    def doze(self, may_restart: bool) -> None:
        self.dozing, self._may_restart = True, may_restart

    def _wait_for_a_press(self) -> None:
        panel = self.panel
        self.tone(0)
        self._rest_amplifier()
        self.led(False)
        if not panel.eink:
            panel.sleep()
        while not self.keys.swallow():
            self.keys.pace(False)
            self.drop_input()
            now()  # the clock must be read at least once in each wrap of the ticks
            # With a computer attached, a deep sleep is only pretended: it would save nothing and cost a restart.
            if self._may_restart and not supervisor.runtime.usb_connected and not (panel.eink and panel.busy()):
                self._power_down()
            time.sleep(0.02)
        if self.power_latch:
            self.power_latch.value = True
        if not panel.eink:
            panel.wake()
        self.dozing = False

    def restart(self) -> None:
        self.tone(0)
        self.link(False)
        supervisor.reload()
        time.sleep(1)  # the reload arrives as an exception, a moment later

    def report(self, error: Exception) -> None:
        import traceback

        traceback.print_exception(error)

    def _power_down(self) -> None:
        if self.power_latch:
            self.power_latch.value = False  # on a charger, the power stays on and the doze goes on
        elif self.wake_pins:
            try:
                import alarm
            except ImportError:  # an RP2350 has none before CircuitPython 11
                self.wake_pins = ()
                return
            self.keys.scanner.deinit()
            if not self.panel.eink:
                self.panel.stay_dark = True
            alarms = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in self.wake_pins]
            alarm.exit_and_deep_sleep_until_alarms(*alarms)
