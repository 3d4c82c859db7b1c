"""Tones from a PWM pin."""

from __future__ import annotations

import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut
    from microcontroller import Pin


class Buzzer:
    def __init__(self, pin: Pin, amplifier: DigitalInOut | None = None) -> None:
        self._pwm = pwmio.PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)
        self._amplifier = amplifier

    def tone(self, hertz: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = 0x8000 if hertz else 0
        if self._amplifier:
            self._amplifier.value = hertz > 0
