"""The only importer of CircuitPython's modules. `open_device()` builds what firmware/device.py describes."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hw.device import Device

# Read first, so that it does not depend on what is loaded before the panel is made.
FREE_AT_START = gc.mem_free()


def damaged_file() -> str:
    """One that is missing or the wrong size, by the list that the build leaves. Importing half a module would hang."""
    root = __file__.rsplit("hw", 1)[0]
    try:
        with open(root + "firmware/sizes.txt", "rb") as file:
            listing = file.read()
    except OSError:
        return ""
    import storage

    for line in listing.splitlines(True):  # 2 ms faster than split()
        if line[-1] != 10:
            break  # the list itself was cut short
        name, total, files = line.split(b" ", 2)
        path = folder = root + name.decode()
        try:
            # Opening each file takes 2 ms, so that is done only if their folder's total is wrong.
            entries: Any = storage.getmount("/").ilistdir(folder.encode())  # type: ignore[arg-type]
            if sum([entry[3] for entry in entries if entry[0] != b"sizes.txt"]) == int(total):
                continue
            for name, size in [each.split(b":") for each in files.split()]:
                path = folder + "/" + name.decode()
                with open(path, "rb") as opened:
                    if opened.seek(0, 2) != int(size):
                        return path
        except OSError:
            return path
    return ""


def open_device() -> Device:
    from hw.boards.start import start

    device = start(__file__.rsplit("__init__", 1)[0] + "boards", FREE_AT_START)
    # Everything under hw.boards is set-up, and is not needed again. Nor is this file's code.
    for name in ("damaged_file", "open_device"):
        globals().pop(name, None)
    for name in [name for name in sys.modules if name.startswith("hw.boards")]:
        sys.modules.pop(name).__dict__.clear()
    delattr(sys.modules["hw"], "boards")
    return device
