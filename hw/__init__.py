"""The only importer of CircuitPython's modules. `open_device()` builds what firmware/device.py describes."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.device import Device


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
    return device
