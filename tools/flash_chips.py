"""A model of `microcontroller.nvm` on each chip: its size, its wear, and what a power cut leaves behind."""

# Size in bytes, and the value of a blank byte.
_CHIPS = {"rp2": (4096, 0xFF), "samd51": (8192, 0xFF), "esp32": (8192, 0x00)}


class PowerCut(BaseException):
    """The power failed during a write. It is no Exception, as no program can catch the real thing."""


class Chip:
    """Erasing a byte and programming a byte are one step each, and the power can fail before any step.

    `erases`, `writes`, `reads` and `steps` count from when the chip was made.
    """

    def __init__(self, chip_name: str, image: bytes | bytearray | None = None) -> None:
        if chip_name not in _CHIPS:
            raise ValueError(f"unknown chip {chip_name!r}: choose from {', '.join(_CHIPS)}")
        size, blank = _CHIPS[chip_name]
        if image is not None and len(image) != size:
            raise ValueError(f"the nvm of {chip_name} holds {size} bytes, not {len(image)}")
        self.name = chip_name
        self._blank = bytes([blank]) * size
        self.image = bytearray(self._blank if image is None else image)
        self.erases = self.writes = self.reads = self.steps = 0
        self._steps_left: int | None = None

    def cut_after(self, steps: int | None) -> None:
        """Lets this many more steps finish, over any number of writes, then raises PowerCut once. None cancels."""
        if steps is not None and steps < 0:
            raise ValueError(f"steps must be 0 or more, not {steps}")
        self._steps_left = steps

    def __len__(self) -> int:
        return len(self.image)

    def __getitem__(self, where: slice) -> bytearray:
        self.reads += 1
        return self.image[where]

    def __setitem__(self, where: slice | int, data: bytes | bytearray | memoryview | int) -> None:
        if isinstance(where, int) and isinstance(data, int):
            start = range(len(self))[where]
            where, data = slice(start, start + 1), bytes([data])
        if not isinstance(where, slice) or isinstance(data, int):
            raise TypeError("assign a byte to an index, or bytes to a slice")
        data = bytes(data)
        start, stop, stride = where.indices(len(self))
        if stride != 1:
            raise NotImplementedError("only slices with step=1 are supported")
        if stop - start != len(data):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self.name == "rp2" and self.image[start:stop] == self._blank[start:stop]:
            self._change(start, data)
            return
        wanted = self.image[:start] + data + self.image[stop:]
        self.erases += 1
        if self.name == "esp32":
            # One blob is deleted and another stored, and a blob that is not whole reads as blank.
            self._change_at_once(self._blank, 1)
            self._change_at_once(wanted, len(wanted))
        else:
            self._change(0, self._blank)
            self._change(0, wanted)

    def _change(self, start: int, data: bytes | bytearray) -> None:
        done = self._take_steps(len(data))
        self.image[start : start + done] = data[:done]
        if done < len(data):
            raise PowerCut

    def _change_at_once(self, image: bytes | bytearray, steps: int) -> None:
        if self._take_steps(steps) < steps:
            raise PowerCut
        self.image[:] = image

    def _take_steps(self, wanted: int) -> int:
        """How many of these steps the power lasts for."""
        done = wanted
        if self._steps_left is not None:
            done = min(wanted, self._steps_left)
            self._steps_left = self._steps_left - done if done == wanted else None
        self.steps += done
        return done
