"""Short tunes, played a note at a time from the loop."""

from firmware.device import Device
from firmware.saves.profile import SOUND, Profile

# Hertz and milliseconds, in turn.
CLICK, REFUSED, CARD, GO = (1568, 12), (196, 110), (659, 25), (1319, 120)
HAPPY, SAD = (784, 70, 1047, 110), (392, 110, 294, 170)
FANFARE = (523, 90, 659, 90, 784, 90, 1047, 220)


class Sound:
    def __init__(self, device: Device, profile: Profile) -> None:
        self._device, self._profile, self._until, self.is_sounding = device, profile, 0, False
        self._notes: tuple[int, ...] = ()

    def play(self, notes: tuple[int, ...]) -> None:
        """A note of 0 hertz is a rest."""
        if self._device.has_sound and self._profile.get(SOUND):
            self._notes, self._until = notes, self._device.ready_speaker()

    def stop(self) -> None:
        self._notes, self.is_sounding = (), False
        self._device.tone(0)

    def is_quiet(self) -> bool:
        return not (self._notes or self.is_sounding)

    def tick(self, now: int) -> int:
        """Returns when it next needs a turn."""
        if self.is_quiet():
            return now + 1000
        if now >= self._until:
            hertz, length = self._notes[:2] or (0, 0)
            self._device.tone(hertz)
            self._notes, self._until, self.is_sounding = self._notes[2:], now + length, hertz > 0
        return self._until
