"""Stand-ins for the classes of digitalio, analogio, pwmio, busio, rp2pio and the audio modules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from types import SimpleNamespace as Module

from .machine import SUPPLY_VOLTS, Machine, Pin
from .ports import UART

_TURN_US = 1000  # what a turn of the loop costs when it has no time to sleep
_I2S_RATES = (8000, 16_000, 32_000, 44_100, 48_000, 88_200, 96_000)
_SLOWEST_PIO = 150_000_000 // 65536


class Pull(Enum):
    UP = True
    DOWN = False


def _number(pin: Pin) -> int:
    return int(pin.name.removeprefix("GPIO"))


class PinUser:
    def __init__(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            pin.claim()
        self.pins = pins
        self.machine = pins[0].machine

    def deinit(self) -> None:
        for pin in self.pins:
            pin.release()
        self.pins = ()


class DigitalInOut(PinUser):
    _pull = False

    def switch_to_output(self, value: bool = False) -> None:
        self.pins[0].drive(bool(value))

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._pull = pull is Pull.UP
        self.pins[0].drive(None)

    @property
    def value(self) -> bool:
        pin = self.pins[0]
        return self.machine.sense(pin, self._pull) if pin.level is None else bool(pin.level)

    @value.setter
    def value(self, value: bool) -> None:
        if self.pins[0].level is None:
            raise AttributeError("Cannot set value when direction is input.")
        self.pins[0].drive(bool(value))


def neopixel_write(line: DigitalInOut, colours: bytes) -> None:
    line.value = any(colours)


class AnalogIn(PinUser):
    reference_voltage = SUPPLY_VOLTS

    @property
    def value(self) -> int:
        return min(65535, round(65535 * self.machine.volts(self.pins[0]) / SUPPLY_VOLTS))


class PWMOut(PinUser):
    def __init__(
        self, pin: Pin, *, duty_cycle: int = 0, frequency: int = 500, variable_frequency: bool = False
    ) -> None:
        machine = pin.machine
        if pin in [machine.parts[part] for part in machine.model.no_timer]:
            raise ValueError("Invalid pin")
        for other, varies in machine.timers.items() if machine.board.chip == "rp2" else ():
            # Pins pair up on eight timers, and the pairs repeat every 16 pins.
            apart = (_number(pin) ^ _number(other)) & 15
            if apart == 0 or (apart == 1 and (varies or variable_frequency)):
                raise RuntimeError("Internal resource(s) in use")
        super().__init__(pin)
        machine.timers[pin] = variable_frequency
        self._variable, self._frequency = variable_frequency, frequency
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        if not 0 <= duty_cycle <= 65535:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = duty_cycle
        self.pins[0].drive(duty_cycle / 65535, self._frequency)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("PWM frequency not writable when variable_frequency is False on construction.")
        if not isinstance(hertz, int) or hertz <= 0:
            raise ValueError("Invalid frequency")
        self._frequency = hertz
        self.duty_cycle = self._duty_cycle


@dataclass
class RawSample:
    buffer: Sequence[int]
    sample_rate: int = 8000


class AudioOut(PinUser):
    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self.pins[0].drive(0.5, sample.sample_rate // len(sample.buffer) if loop else 0)

    def stop(self) -> None:
        self.pins[0].drive(None)


class I2SOut(PinUser):
    """With a MAX98357A on its pins, which plays only some sample rates."""

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        if data.machine.board.chip == "rp2" and abs(_number(bit_clock) - _number(word_select)) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        super().__init__(data, bit_clock, word_select)
        self._wired = (bit_clock, word_select) == tuple(map(self.machine.parts.get, ("bit_clock", "word_select")))

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        swings = min(sample.buffer) < 0 < max(sample.buffer)
        is_heard = self._wired and loop and swings and sample.sample_rate in _I2S_RATES
        self.pins[0].drive(0.5, round(sample.sample_rate / len(sample.buffer)) if is_heard else 0)

    def stop(self) -> None:
        self.pins[0].drive(0)


class StateMachine(PinUser):
    """It runs only programs of `set pins`, which make a square wave if they set both levels."""

    def __init__(self, program: Sequence[int], frequency: int, *, first_set_pin: Pin) -> None:
        if any(instruction & 0xE0E0 != 0xE000 for instruction in program):
            raise NotImplementedError("only `set pins` is simulated")
        super().__init__(first_set_pin)
        self._swings = len({instruction & 1 for instruction in program}) == 2
        self._clocks = sum(1 + (instruction >> 8 & 31) for instruction in program)
        self.frequency = frequency

    def restart(self) -> None:
        if not _SLOWEST_PIO <= self.frequency <= 125_000_000:
            raise ValueError("frequency out of range")
        self.pins[0].drive(0.5, self.frequency // self._clocks if self._swings else 0)

    def stop(self) -> None:
        self.pins[0].drive(0)


class SPI(PinUser):
    """What is written reaches the panel only over the pins that the panel is wired to."""

    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        if clock.machine.board.chip == "rp2":  # it has each SPI line on certain pins only
            first, second = _number(clock), _number(MOSI)
            if first % 4 != 2 or second % 4 != 3 or first // 8 % 2 != second // 8 % 2:
                raise ValueError("Invalid pins")
        super().__init__(clock, MOSI)
        self._wired = self.pins == (self.machine.lines["clock"], self.machine.lines["data"])
        self._locked = False
        self.frequency = 0

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def configure(self, *, baudrate: int, polarity: int = 0, phase: int = 0) -> None:
        self.frequency = baudrate

    def write(self, data: bytes | memoryview) -> None:
        lines, controller = self.machine.lines, self.machine.controller
        if not self._wired or lines["cs"].level != 0 or not data:
            return
        if lines["dc"].level:
            controller.write(bytes(data))
        else:
            for command in bytes(data):
                controller.begin(command)


def pin_modules(machine: Machine) -> dict[str, Module]:
    """The modules that both `hw` and Blinka's displayio need."""

    def sleep(seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        machine.clock.sleep(round(seconds * 1e6) or _TURN_US)

    return {
        "time": Module(sleep=sleep, monotonic=lambda: machine.clock.read() / 1e6),
        "digitalio": Module(DigitalInOut=DigitalInOut, Pull=Pull),
        "pwmio": Module(PWMOut=PWMOut),
        "busio": Module(SPI=SPI, UART=UART),
        "microcontroller": Module(Pin=Pin, delay_us=lambda us: machine.clock.sleep(max(us, _TURN_US))),
    }
