"""A handheld that writes down all that is done to it, as a script that does it again."""

from collections.abc import Callable

from tools.flash_chips import PowerCut
from tools.sim import Handheld
from tools.sim.runtime import LARGE_HEAP, SMALL_HEAP

_MIDDLING_HEAP = 133_000  # a PyBadge's


class Recorder(Handheld):
    """Steps are down:BUTTON, up:BUTTON, wait:MS, flood:BUTTON, battery:PERCENT, cut and tear:BYTES.

    The firmware paints in another way for each size of heap, so the seed chooses among them.
    """

    def __init__(self, board_id: str, seed: int) -> None:
        self.script: list[str] = []
        self.after_wait: Callable[[], None] | None = None
        self._inside = 1
        super().__init__(board_id, seed, free_heap=(SMALL_HEAP, LARGE_HEAP, _MIDDLING_HEAP)[seed % 3])
        self._inside = 0

    def do(self, step: str) -> None:
        name, _, argument = step.partition(":")
        actions: dict[str, Callable[[], object]] = {
            "down": lambda: Handheld.down(self, argument),
            "up": lambda: Handheld.up(self, argument),
            "wait": lambda: self._wait(int(argument)),
            "flood": lambda: self.flood(argument),
            "battery": lambda: setattr(self, "battery", int(argument)),
            "cut": self.power_cycle,
            "tear": lambda: self.nvm.cut_after(int(argument)),
        }
        if name not in actions:
            raise ValueError(f"{step!r} is not a step: use {', '.join(actions)}")
        if not self._inside:
            self.script.append(step)
        self._inside += 1
        try:
            actions[name]()
        finally:
            self._inside -= 1
        if name == "wait" and self.after_wait and not self._inside:
            self.after_wait()

    def down(self, button: str) -> None:
        self.do(f"down:{button}")

    def up(self, button: str) -> None:
        self.do(f"up:{button}")

    def wait(self, ms: float) -> None:
        self.do(f"wait:{round(ms)}")

    def _wait(self, ms: int) -> None:
        try:
            Handheld.wait(self, ms)
        except PowerCut:
            self.power_cycle()
