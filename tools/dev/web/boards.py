"""What the page knows of each board. It all comes from the simulator, and web/src/board.ts has its shape."""

import os
from contextlib import closing
from typing import Any

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools.boards import BOARDS, DEFAULT_BOARD, Board  # noqa: E402
from tools.sim import Handheld  # noqa: E402
from tools.sim.case import ARROWS, case_for  # noqa: E402
from tools.sim.keymaps import GAMEPAD, keymap  # noqa: E402

# The browser's names for pygame's keys. Tab must move between the page's controls, so T stands in for it.
_KEY_NAMES = {"space": " ", "return": "enter", "tab": "t"} | {way: f"arrow{way}" for way in ARROWS}
# The standard mapping's number for each of SDL's.
_STANDARD_GAMEPAD = {0: 0, 1: 1, 2: 2, 3: 3, 4: 8, 6: 9, 7: 10, 9: 4, 10: 5, 11: 12, 12: 13, 13: 14, 14: 15}
_POLL_MS = 50

_Place = tuple[str, tuple[int, int, int]]
_PAD: dict[str, _Place] = {way: ("left", (50 + 33 * x, 50 + 33 * y, 34)) for way, (x, y) in ARROWS.items()}
_OTHERS: dict[str, _Place] = {
    "press": ("left", (50, 50, 26)),
    "select": ("left", (50, 100, 50)),
    "start": ("right", (50, 100, 50)),
    "menu": ("right", (50, 100, 50)),
    "z": ("right", (28, 16, 30)),
}
_TWO: dict[str, _Place] = {"b": ("right", (24, 66, 44)), "a": ("right", (76, 38, 44))}
_FOUR: dict[str, _Place] = {
    name: ("right", (50 + 32 * x, 50 + 32 * y, 36)) for name, (x, y) in zip("xbya", ARROWS.values())
}


def in_order() -> list[Board]:
    return sorted(BOARDS.values(), key=lambda board: (bool(board.pico), board.eink, board.id != DEFAULT_BOARD))


def heading(board: Board) -> dict[str, str]:
    """For a list of boards."""
    kind = "E-ink" if board.eink else "Colour"
    return {"id": board.id, "name": board.name, "group": f"{kind}, built on a Pico" if board.pico else kind}


def facts(board: Board) -> dict[str, Any]:
    case, places, keys = case_for(board), _places(board), keymap(board, 0, 1).button_for
    buttons = [
        {
            "name": name,
            "place": places[name][0],
            "at": places[name][1],
            "keys": list(dict.fromkeys(_KEY_NAMES.get(key, key) for key in keys if keys[key] == name)),
            "gamepad": [_STANDARD_GAMEPAD[number] for number in GAMEPAD if _on_gamepad(board, number) == name],
        }
        for name in board.buttons
    ]
    with closing(Handheld(board.id, program=None)) as handheld:
        device = handheld.device
        return heading(board) | {
            "size": board.size,
            "eink": board.eink,
            "sound": device.has_sound,
            "backlight": device.has_backlight,
            "fastRefresh": device.has_fast_refresh,
            "refreshMs": [_refresh_ms(handheld, colour) for colour in (0, 1) if board.eink],
            "colours": {"body": case.body, "caps": case.keys, "lettering": case.lettering},
            "buttons": buttons,
        }


def _on_gamepad(board: Board, number: int) -> str | None:
    return next((name for name in GAMEPAD[number] if name in board.buttons), None)


def _places(board: Board) -> dict[str, _Place]:
    names = board.buttons
    if board.eink:
        return dict.fromkeys(names, ("row", (0, 0, 0)))
    if "left" in names:
        return _PAD | _OTHERS | (_FOUR if "x" in names else _TWO)
    half = len(names) // 2  # in a column at each side
    return {
        name: ("left" if at < half else "right", (50, round(100 * (at % half + 0.5) / half), 90 // half))
        for at, name in enumerate(names)
    }


def _refresh_ms(handheld: Handheld, colour: int) -> list[int]:
    """How long until the panel is still, and until it is ready. The first refresh is clean, and the next is fast."""
    panel, times = handheld.device.panel, []
    panel.bitmap.fill(colour)
    panel.refresh()
    start = handheld.now
    for is_done in (lambda: not panel.busy(), panel.ready):
        while not is_done():
            handheld.wait(_POLL_MS)
        times.append(handheld.now - start)
    return times
