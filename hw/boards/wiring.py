"""Works out a bare Pico's wiring. Each mistake is named, and replaced by what is likeliest to show a picture."""

from __future__ import annotations

from hw.boards import FIVE_KEYS, PAD
from hw.boards.settings import read_settings

_BUS = ("CLOCK", "DATA", "DC", "CS")
_OPTIONAL = ("RESET", "BACKLIGHT", "BUSY", "PRESS", "SPEAKER")
# Waveshare's Pico-LCD-1.3.
_USUAL = {"CLOCK": 10, "DATA": 11, "DC": 8, "CS": 9, "RESET": 12, "BACKLIGHT": 13, "BUSY": 13}
_USUAL.update({"UP": 2, "DOWN": 18, "LEFT": 16, "RIGHT": 20, "PRESS": 3, "A": 15, "B": 17, "C": 19, "X": 19, "Y": 21})


class Wiring:
    def __init__(self, path: str) -> None:
        self.problems: list[str] = []
        self.pins: dict[str, int] = {}  # GP numbers, by key. What is not wired is left out
        self._values = values = read_settings(path, self.problems)

        name = values.pop("BOARD", "").lower().replace("_", "-")
        self.eink = "1680" in name or ("7789" not in name and ("BUSY" in values or "C" in values))
        self.board = "pico-ssd1680" if self.eink else "pico-st7789"
        if name != self.board:
            self._complain("BOARD", 'must be "pico-st7789" or "pico-ssd1680"')
            if not self.eink:
                values.setdefault("BACKLIGHT", "NONE")  # on e-ink, the panel drives that pin
        self.buttons = FIVE_KEYS if self.eink else PAD + ("x", "y", "press")

        if self.eink:
            self.rotation = self._number("ROTATION", 270, (90, 270), "90 or 270")
            self.left = self._number("COLUMN_OFFSET", 0, range(0, 49, 8), "0, 8, 16 and so on, up to 48")
            self.top = self._number("ROW_OFFSET", 0, (0,), "0 on this panel")
        else:
            self.rotation = self._number("ROTATION", 90, (0, 90, 180, 270), "0, 90, 180 or 270")
            self.left = self._offset("COLUMN_OFFSET", 90, 270)
            self.top = self._offset("ROW_OFFSET", 0, 180)
        fastest = 20 if self.eink else 63
        megahertz = self._number("SPI_MHZ", 4 if self.eink else fastest, range(1, fastest + 1), f"1 to {fastest}")
        self.hertz = min(megahertz * 1_000_000, 62_500_000)

        self._place_bus()
        self._place("RESET")
        self._place("BUSY" if self.eink else "BACKLIGHT")
        # A pin that was asked for beats one that was only usual.
        keys = [name.upper() for name in self.buttons] + ["SPEAKER"]
        for key in [key for key in keys if key in values] + [key for key in keys if key not in values]:
            self._place(key)
        # Pins pair up on the PWM timers, and the pairs repeat every 16 pins.
        if (self.pins.get("SPEAKER", -1) ^ self.pins.get("BACKLIGHT", 32)) & ~17 == 0:
            self._complain("SPEAKER", "shares a timer with NINE_BACKLIGHT")
            del self.pins["SPEAKER"]
        for key in sorted(values):
            self._complain(key[:24], "is not a setting of " + self.board)

    def _complain(self, key: str, what: str) -> None:
        self.problems.append("NINE_" + key + " " + what)

    def _number(self, key: str, usual: int, allowed: range | tuple[int, ...], wanted: str) -> int:
        try:
            number = int(self._values.pop(key, usual))
        except ValueError:
            number = -999
        if number in allowed:
            return number
        self._complain(key, "must be " + wanted)
        return usual

    def _offset(self, key: str, forwards: int, backwards: int) -> int:
        """An ST7789's memory is 80 pixels longer than the glass, in one direction, which depends on the rotation."""
        least, most = -80 * (self.rotation == backwards), 80 * (self.rotation == forwards)
        return self._number(
            key, 0, range(least, most + 1), f"{least} to {most}" if least < most else "0 at this rotation"
        )

    def _place_bus(self) -> None:
        for key in _BUS:
            self._place(key)
        pins = self.pins
        if len(pins) == len(_BUS):
            # Each SPI port has its clock on every fourth pin and its data on the next, in banks of eight.
            if pins["CLOCK"] & 3 != 2:
                self._complain("CLOCK", "must be GP2, 6, 10, 14, 18, 22 or 26")
            elif pins["DATA"] & 11 != pins["CLOCK"] & 11 | 1:
                self._complain("DATA", "must be GP11, 15 or 27" if pins["CLOCK"] & 8 else "must be GP3, 7 or 19")
            else:
                return
        self.pins = {key: _USUAL[key] for key in _BUS}

    def _place(self, key: str) -> None:
        text = self._values.pop(key, None)
        if text == "NONE" and key in _OPTIONAL:
            return
        if text is not None:
            digits = text
            for prefix in ("BOARD.", "GPIO", "GP"):
                digits = digits[len(prefix) :].strip() if digits.startswith(prefix) else digits
            number = int(digits) if digits.isdigit() and len(digits) < 3 else -1
            if text in ("", "NONE"):
                self._complain(key, "needs a pin, such as GP" + str(_USUAL.get(key, 0)))
            elif not (0 <= number <= 22 or 26 <= number <= 28):
                self._complain(key, "must be GP0-22 or GP26-28, not " + text[:12])
            elif self._claim(key, number, "and"):
                return
        if key in _USUAL and (text is None or _USUAL[key] not in self.pins.values()):
            self._claim(key, _USUAL[key], "is not set, so it and")

    def _claim(self, key: str, number: int, joiner: str) -> bool:
        for other, taken in self.pins.items():
            if taken == number:
                self._complain(key, f"{joiner} NINE_{other} are both GP{number}")
                return False
        self.pins[key] = number
        return True
