"""Finds the board's profile and builds its device."""

from __future__ import annotations

import atexit
import os

import board
import supervisor

from hw.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.device import Device


def start(profiles: str, free_at_start: int) -> Device:
    Panel.free_at_start = free_at_start
    # Computers write to a drive unasked, and each write would end the game.
    supervisor.runtime.autoreload = False
    atexit.register(setattr, supervisor.runtime, "autoreload", True)

    stem = board.board_id.replace(".", "_").replace("-", "_")
    if stem.startswith("raspberry_pi_pico"):  # the bare Picos' own profiles hold only facts for the host
        stem = "pico"
    try:
        module = __import__("hw.boards." + stem, None, None, ("build",))
    except ImportError:
        if stem in [name.split(".")[0] for name in os.listdir(profiles)]:
            raise
        raise RuntimeError(f"This Nine is for another board: hw/boards/{stem}.py is missing. Run nine flash") from None
    device: Device = module.build()
    # Only where it has been measured. Elsewhere the speaker or the radio may need the memory that it claims.
    device.should_grow_heap = device.chip == "rp2" and not device.panel.eink
    return device
