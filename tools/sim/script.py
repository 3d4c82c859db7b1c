"""Scripts of button presses, such as "a down x:800 wait:500 shot:menu.png"."""

from dataclasses import dataclass
from pathlib import Path

from ..boards import Board
from .handheld import Handheld

MAX_CHARACTERS = 1_000_000
MAX_MS = 3_600_000
_TAP_MS = 60
_STILL_MS = 80
_PATIENCE_MS = 1500
_LOOK_MS = 10


@dataclass(frozen=True)
class Step:
    name: str  # a button, "wait" or "shot"
    ms: int = 0
    path: Path = Path()


def parse(script: str, board: Board) -> list[Step]:
    if len(script) > MAX_CHARACTERS:
        raise ValueError(f"The script is longer than {MAX_CHARACTERS:,} characters.")
    words = script.lstrip("\ufeff").split()
    return [_step(word, board, f"Step {number} of the script, {word[:40]!r}") for number, word in enumerate(words, 1)]


def _step(word: str, board: Board, where: str) -> Step:
    name, colon, argument = word.partition(":")
    name = name.lower()
    if name == "shot":
        if not argument.lower().endswith(".png") or not argument.isprintable():
            raise ValueError(f"{where}, needs a PNG file's name, as in shot:menu.png.")
        return Step(name, path=Path(argument))
    if name != "wait" and name not in board.buttons:
        raise ValueError(f"{where}, is not wait:MS, shot:FILE or a button of {board.id} ({' '.join(board.buttons)}).")
    if name != "wait" and not colon:
        return Step(name, _TAP_MS)
    if not (argument.isascii() and argument.isdigit() and len(argument) < 10 and int(argument) <= MAX_MS):
        raise ValueError(f"{where}, needs whole milliseconds, from 0 to {MAX_MS}, as in {name}:500.")
    return Step(name, int(argument))


def run(steps: list[Step], handheld: Handheld) -> None:
    handheld.settle()
    for step in steps:
        if step.name == "wait":
            handheld.wait(step.ms)
        elif step.name == "shot":
            handheld.settle()
            _save_picture(handheld, step.path)
        else:
            _press(handheld, step.name, step.ms)


def _save_picture(handheld: Handheld, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handheld.picture().save(path, "PNG")
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from error


def _press(handheld: Handheld, button: str, hold_ms: int) -> None:
    """Then waits until something has been drawn and the picture is still again, or until its patience ends."""
    controller = handheld.machine.controller
    before = seen = controller.changes + controller.refreshes
    give_up = handheld.now + hold_ms + _PATIENCE_MS
    handheld.tap(button, hold_ms)
    still_since = handheld.now
    while handheld.now < give_up and (seen == before or handheld.now - still_since < _STILL_MS):
        handheld.wait(_LOOK_MS)
        if seen != controller.changes + controller.refreshes:
            seen, still_since = controller.changes + controller.refreshes, handheld.now
