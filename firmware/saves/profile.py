"""The owner's settings, and when the store is written. docs/saves.md has every section's format."""

from firmware.device import Device
from firmware.saves.store import SET_ASIDE, SETTINGS, Store
from firmware.typedefs import Setting

SOUND, BRIGHTNESS, BOT_SPEED, FAST_INK = (0, 2, 1), (1, 5, 3), (2, 3, 1), (3, 2, 1)
MOTION = (47, 2, 1)
LINK_PERSON = (29, 8, 0)  # who plays linked and solo games
# A seat holds one of eight people, or BOT plus a place in LEVEL_OF, where easy, normal and hard come first.
BOT, LEVELS = 8, 10
LEVEL_OF = b"\x03\x06\x09\x01\x02\x04\x05\x07\x08\x0a"
MATCHED = BOT + LEVELS  # only in the settings: a bot whose level is picked as each game starts
# Moments at which a game could be saved. Each chip can afford only some of them.
MOVE, TRICK, BREAK = range(3)


class Profile:
    def __init__(self, device: Device) -> None:
        self.store = Store(device.nvm, device.chip, device.panel.spare)
        self._affordable = {"rp2": MOVE, "esp32": TRICK, "samd51": BREAK}[device.chip]
        self._due = False

    def get(self, setting: Setting) -> int:
        (at, count, default), saved = setting, self.store.get(SETTINGS)
        return saved[at] if at < len(saved) and saved[at] < count else default

    def change(self, setting: Setting, value: int) -> None:
        """Sets a setting, going round from its last value to its first."""
        (at, count, _), saved = setting, self.store.get(SETTINGS)
        self.store.put(SETTINGS, (saved + b"\xff" * at)[:at] + bytes((value % count,)) + saved[at + 1 :])

    def set_aside(self, tag: int) -> None:
        """Takes a game's save out of use. A backup still holds it, for a bug report."""
        save = self.store.get(tag)
        self.store.put(tag, b"")
        self.store.put(SET_ASIDE, save)
        self.save()

    def save(self, moment: int = BREAK) -> None:
        """Asks for all changes to be written, once the picture is out and no clock is running."""
        if moment >= self._affordable:
            self._due = True

    def write_if_due(self) -> None:
        if self._due:
            self._due = False
            self.store.commit()
