"""The only importer of CircuitPython's modules. `open_device()` builds what firmware/device.py describes."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.device import Device


_MOST_HEAP = 150_000
_foothold: list[int] = []


def _grow_heap() -> None:
    """CircuitPython adds to its heap only when a collection has failed, so a nearly full one is collected many times
    a second. A big list makes it grow now. What is left of the list keeps the new area from being let go.
    """
    global _foothold
    for size in range(min(gc.mem_free(), _MOST_HEAP), 4000, -4000):
        try:
            _foothold = [0] * (size // 4)
        except MemoryError:
            continue
        # Each pop halves the list's room. clear() would leave one block, and an area with only that counts as empty.
        del _foothold[24:]
        for _ in range(12):
            _foothold.pop()
        return


def open_device() -> Device:
    import atexit
    import os

    import board
    import supervisor

    # Computers write to a drive unasked, and each write would end the game.
    supervisor.runtime.autoreload = False
    atexit.register(setattr, supervisor.runtime, "autoreload", True)

    profile = board.board_id.replace(".", "_").replace("-", "_")
    if profile not in [name.split(".")[0] for name in os.listdir(__file__.rsplit("__init__", 1)[0] + "boards")]:
        raise RuntimeError("Nine has no profile for this board: hw/boards/" + profile + ".py is missing")
    device: Device = __import__("hw.boards." + profile, None, None, ("build",)).build()

    # Everything under hw.boards is set-up, and is not needed again.
    for name in [name for name in sys.modules if name.startswith("hw.boards")]:
        del sys.modules[name]
    delattr(sys.modules["hw"], "boards")
    gc.collect()
    # Only where it has been measured. Elsewhere the speaker or the radio may need the memory that it claims.
    if device.chip == "rp2" and not device.panel.eink:
        _grow_heap()
    return device
