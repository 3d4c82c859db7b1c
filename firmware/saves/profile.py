"""The owner's settings, and when the store is written. docs/saves.md has every section's format."""

from __future__ import annotations

from firmware.saves.store import SETTINGS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Device

# Places in `settings`. The last three each start a run with a byte for every seat.
SOUND, BRIGHTNESS, BOT_SPEED, FAST_INK, LIVES_PLAYERS, PLAY_ON, TILES_PLAYERS, PUNISH, RACE_BY = range(9)
LIVES_SEATS, TILES_SEATS, HANDICAPS = 9, 13, 21
# A seat holds one of eight people, or BOT plus a level.
BOT = 8
# How many values each setting has. Player counts are stored less the game's fewest.
LIMITS = bytes((2, 5, 3, 2, 2, 2, 7, 2, 3) + (BOT + 3,) * 12 + (7,) * 8)
_DEFAULTS = bytes((1, 3, 1, 1, 0, 0, 1, 1, 0, 0, 9, 9, 9, 0) + (BOT,) * 7 + (0,) * 8)

# Moments at which a game could be saved. Each chip can afford only some of them.
MOVE, TRICK, BREAK = range(3)
_FIRST_AFFORDABLE = {"rp2": MOVE, "esp32": TRICK, "samd51": BREAK}


class Profile:
    def __init__(self, device: Device) -> None:
        self.store = Store(device.nvm, device.chip)
        self._affordable = _FIRST_AFFORDABLE[device.chip]
        self._due = False
        self.settings = bytearray(_DEFAULTS)
        for at, value in enumerate(self.store.get(SETTINGS)[: len(LIMITS)]):
            if value < LIMITS[at]:
                self.settings[at] = value

    def change(self, at: int, value: int) -> None:
        """Sets a setting, going round from its last value to its first."""
        self.settings[at] = value % LIMITS[at]
        self.store.put(SETTINGS, bytes(self.settings))

    def save(self, moment: int = BREAK) -> None:
        """Asks for all changes to be written, once the picture is out and no clock is running."""
        if moment >= self._affordable:
            self._due = True

    def write_if_due(self) -> None:
        if self._due:
            self._due = False
            self.store.commit()
