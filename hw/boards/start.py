"""Finds the board's profile and builds its device."""

from __future__ import annotations

import atexit
import os
import sys

import board
import supervisor

from hw.panel import ROOMY, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.device import Device


def _add_large_area() -> list[int]:
    """Left alone, the heap grows to six areas, and a collection looks through them all for each word.

    The area is let go again if it is empty, so the result must be kept until there is more in it.
    """
    anchor = [0] * 16_000  # 64,000 B. With a larger one, less heap is left in all
    anchor.clear()  # which frees all but one block at once. An area with only one counts as empty
    anchor.extend(range(12))
    return anchor


def start(profiles: str, free_at_start: int) -> Device:
    # Only where it has been measured. Elsewhere the speaker or the radio may need the memory that it claims.
    is_measured = sys.platform.startswith("RP2")
    _anchor = is_measured and free_at_start > ROOMY and _add_large_area()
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
    device.should_grow_heap = device.chip == "rp2" and not device.panel.eink
    return device
