"""The figures that the benchmark reports, with their limits and aims."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import median

_USUAL_WIRE_MS = 240 * 240 * 16 / 62_500


@dataclass(frozen=True)
class Kind:
    title: str
    limit: int
    aim: int
    share: float = 1  # of the samples, that must be within the limit
    decimals: int = 0
    is_rate: bool = False  # so that more is better
    fills_screen: bool = False


KEY = Kind("Edge on the pin to key event, p95 (ms)", 3, 3, 0.95, 1)
MOVE = Kind("Press to last pixel, p95 (ms)", 16, 8, 0.95, 1)
BUSY = Kind("Press to last pixel, amid other work, p95 (ms)", 20, 16, 0.95, 1)
SLOWEST = Kind("Press to last pixel, slowest (ms)", 40, 33, decimals=1)
SCREEN = Kind("A whole screen that is loaded, slowest (ms)", 75, 50, fills_screen=True)
PAUSE = Kind("The pause menu, slowest (ms)", 100, 50, fills_screen=True)
START = Kind("code.py to the home screen (ms)", 500, 350, fills_screen=True)
LAUNCH = Kind("Menu to a game (ms)", 2500, 1500)
LOADED = Kind("A screen that loads its code first (ms)", LAUNCH.limit, LAUNCH.aim)
FRAMES = Kind("Frames a second while something moves, slowest", 50, 50, is_rate=True)
LOST = Kind("Presses lost, doubled or reordered", 0, 0)
VERDICT = Kind("A claim to its verdict, slowest (ms)", 100, 100)
_KINDS = (KEY, MOVE, BUSY, SLOWEST, SCREEN, PAUSE, START, LAUNCH, LOADED, FRAMES, LOST, VERDICT)

Yardsticks = Mapping[str, float]  # times in ms, by the work done


@dataclass(frozen=True)
class Figure:
    kind: Kind
    name: str
    samples: list[float]
    work: str = ""  # which of the yardsticks it is held against
    allowance: int = 0  # by which its limit and aim are raised

    @property
    def value(self) -> float:
        kind = self.kind
        return round(min(self.samples) if kind.is_rate else percentile(self.samples, kind.share), kind.decimals)

    @property
    def is_broken(self) -> bool:
        return self.misses(self.kind.limit)

    def misses(self, bound: int) -> bool:
        return self.value < bound if self.kind.is_rate else self.value > bound + self.allowance


class Figures:
    """Gathers samples under their names."""

    def __init__(self, extra_wire_ms: int = 0) -> None:
        self._extra_wire_ms = extra_wire_ms
        self._figures: dict[tuple[Kind, str], Figure] = {}

    def note(self, kind: Kind, name: str, samples: Iterable[float], work: str = "") -> None:
        figure = Figure(kind, name, [], work, self._extra_wire_ms * kind.fills_screen)
        self._figures.setdefault((kind, name), figure).samples.extend(samples)

    def all(self) -> list[Figure]:
        return [figure for figure in self._figures.values() if figure.samples]


def extra_wire_ms(size: tuple[int, int], hertz: float) -> int:
    """How much longer a whole screen is on this bus than one of 240x240 is at 62.5 MHz."""
    return max(0, round(size[0] * size[1] * 16_000 / hertz - _USUAL_WIRE_MS))


def percentile(samples: list[float], share: float) -> float:
    """By nearest rank, so it is always one of the samples."""
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def table(figures: list[Figure], floors: Yardsticks | None = None, displayio: Yardsticks | None = None) -> str:
    """Each yardstick is followed by the figure's ratio to it."""
    lines = []
    for kind in _KINDS:
        own = [figure for figure in figures if figure.kind is kind]
        if own:
            heads = "figure limit aim median worst count floor ratio displayio ratio".split()
            lines.append(_row(kind.title, *heads[: 10 if floors else 6]))
        for figure in own:
            samples, digits = figure.samples, f".{kind.decimals}f"
            cells = [format(figure.value, digits), kind.limit + figure.allowance, kind.aim + figure.allowance]
            cells += [format(ms, digits) for ms in (median(samples), (min if kind.is_rate else max)(samples))]
            cells.append(len(samples))
            for yardsticks in (floors, displayio or {}) if floors else ():
                ms = yardsticks.get(figure.work)
                cells += [format(ms, digits), f"{figure.value / ms:.2f}"] if ms else ["", ""]
            verdict = "  BREAKS THE LIMIT" if figure.is_broken else "  misses the aim" * figure.misses(kind.aim)
            lines.append((_row("  " + figure.name, *cells) + verdict).rstrip())
    return "\n".join(lines)


def _row(name: str, *cells: object) -> str:
    widths = (7, 6, 6, 7, 7, 6, 7, 6, 10, 6)
    return f"{name:48}" + "".join(f"{cell!s:>{width}}" for cell, width in zip(cells, widths))
