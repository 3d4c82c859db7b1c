"""Times presses from outside the board: from the edge on a button's pin to a picture's last pixel on the bus."""

import random
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from .board import Board, Change, Tap
from .heap import NONE

_KEYS, _PICTURES, _FRAMES, _ARRIVALS = range(4)
_HOLD_MS = 40
_TAIL_MS = 300
_WORK_MS = 1000  # about as long as a hint takes
_AMID_MOTION_MS = (55, 125)  # from when the same button can be pressed again, to when tiles land
_STILL_MS = 100  # frames that are further apart than this are of two motions


class Answer(NamedTuple):
    ms: float
    pixels: int
    visits: int  # the loop's count of screens, by then


class Stopwatch:
    def __init__(self, board: Board, seed: int = 0) -> None:
        self._board = board
        self._rng = random.Random(seed)
        keys = ("device.keys.time", "device.keys.button", "device.keys.action")
        board.watch(keys, ("unpainted", "visits"), ("frames",), ("_on_its_way",))

    def answers(self, buttons: Sequence[str], gap_ms: float = 170) -> list[float]:
        """How long each press took to show. The gaps vary, so that presses fall on every part of the key scan."""
        taps = uneven_taps(buttons, gap_ms, self._rng)
        return self._answers(taps, self._press(taps))

    def begin(self, buttons: Sequence[str], gap_ms: float = 170) -> Callable[[], list[float]]:
        """Lets no time pass, so that several boards can be pressed at once. The result gives the answers later."""
        board, taps = self._board, uneven_taps(buttons, gap_ms, self._rng)
        board.changes.clear()
        board.run(0, taps)
        return partial(self._answers, taps, board.now)

    def _answers(self, taps: list[Tap], start: float) -> list[float]:
        buttons, taken, pictures = [button for _, button, _ in taps], self._taken(), self._pictures()
        if [button for _, button in taken] != buttons:
            raise AssertionError(f"pressed {buttons}, but the firmware took {taken}")
        # Keys are taken between pictures, so the first to be finished after that is the answer.
        return [
            next(picture.last_pixel_ms for picture in pictures if picture.last_pixel_ms > when) - start - at
            for (at, _, _), (when, _) in zip(taps, taken)
        ]

    def answer_amid_work(self, starter: str, button: str) -> list[float]:
        """Presses while the screen is at the work that a tap of `starter` sets off. Nothing, if that was over."""
        board = self._board
        board.changes.clear()
        board.run(_HOLD_MS, [(0, starter, _HOLD_MS)])
        give_up = board.now + _TAIL_MS
        while not self._pictures() and board.now < give_up:
            board.run(2)
        board.run(self._rng.uniform(0, _WORK_MS))
        is_working = board.app.screen.working
        return self.answers([button], 0) * is_working

    def answer_amid_motion(self, starter: str, button: str) -> tuple[float, float]:
        """Presses while tiles that `starter` set off are moving. How long it took to show, and to wipe their traces."""
        board, at = self._board, self._rng.uniform(*_AMID_MOTION_MS)
        taps: list[Tap] = [(0, starter, _HOLD_MS), (at, button, _HOLD_MS)]
        start = self._press(taps)
        _, answer = self._answers(taps, start)
        ends = [change for change in board.changes if change.watch == _ARRIVALS and change.values == [NONE]]
        return answer, next(end.last_pixel_ms for end in ends if end.ms > start + at + answer) - start - at

    def blind_press(self, button: str, hold_ms: int) -> Answer:
        """Presses a moment from now, whatever the board is doing by then."""
        board, at = self._board, self._rng.uniform(40, 140)
        board.changes.clear()
        pressed = board.now + at
        board.run(at + hold_ms, [(at, button, hold_ms)])
        board.wait(20)
        [taken] = self._presses()
        shown = next((picture for picture in self._pictures() if picture.ms > taken.ms), None)
        # A picture that gave way to the press is then finished. It is no answer, as nothing new was waiting to show.
        if shown is None or not self._was_unpainted_before(shown):
            return Answer(taken.ms - pressed, 0, board.app.visits)
        pixels = shown.pixels - taken.pixels  # with none, it counts until the loop has found nothing to send
        return Answer(
            (shown.last_pixel_ms if pixels else shown.ms) - pressed, pixels, board.heap.value(shown.values[1])
        )

    def motions(self, cause: Callable[[], object]) -> list[list[float]]:
        """The frame rates of each motion while this is done."""
        self._board.changes.clear()
        cause()
        return frame_rates([change.ms for change in self._board.changes if change.watch == _FRAMES])

    def launch(self, button: str, screen: str) -> tuple[float, float]:
        """How long it took to show anything, and to show this screen."""
        board = self._board
        start = self._press([(0, button, _HOLD_MS)])
        board.wait(_TAIL_MS)
        if type(board.app.screen).__name__ != screen:
            raise AssertionError(f"{button} led to {type(board.app.screen).__name__}, not {screen}")
        [(taken, _)] = self._taken()
        pictures = [picture for picture in self._pictures() if picture.last_pixel_ms > taken]
        wanted = next(picture for picture in pictures if picture.values[1] == pictures[-1].values[1])
        if wanted is pictures[0]:
            raise AssertionError(f"nothing was shown while {screen} loaded")
        return pictures[0].last_pixel_ms - start, wanted.last_pixel_ms - start

    def mistaken(self, buttons: Sequence[str], per_second: int) -> int:
        """How many of these presses the firmware missed, made up or took out of order."""
        self._press([(1000 * number / per_second, button, _HOLD_MS) for number, button in enumerate(buttons)])
        return differences(list(buttons), [button for _, button in self._taken()])

    def _press(self, taps: list[Tap]) -> float:
        board = self._board
        board.changes.clear()
        start = board.now
        board.run(taps[-1][0], taps)
        board.wait(_TAIL_MS)
        return start

    def _taken(self) -> list[tuple[float, str]]:
        return [(press.ms, self._board.heap.value(press.values[1])) for press in self._presses()]

    def _presses(self) -> list[Change]:
        events = [change for change in self._board.changes if change.watch == _KEYS]
        return [event for event in events if self._board.heap.value(event.values[2]) == "press"]

    def _was_unpainted_before(self, picture: Change) -> bool:
        earlier = [change for change in self._board.changes if change.watch == _PICTURES and change.ms < picture.ms]
        return bool(earlier and self._board.heap.value(earlier[-1].values[0]))

    def _pictures(self) -> list[Change]:
        """Each moment at which a picture had just been painted."""
        changes = [change for change in self._board.changes if change.watch == _PICTURES]
        # On a board, False | False is 0, which is a change but no picture.
        return [change for change in changes if self._board.heap.value(change.values[0]) is False]


def uneven_taps(buttons: Sequence[str], gap_ms: float, rng: random.Random) -> list[Tap]:
    return [((number + rng.random() / 4) * gap_ms, button, _HOLD_MS) for number, button in enumerate(buttons)]


def frame_rates(frames_ms: Sequence[float]) -> list[list[float]]:
    """For each motion, the frames a second that each gap between two of its frames amounts to."""
    motions: list[list[float]] = [[]]
    for before, after in pairwise(frames_ms):
        if after - before > _STILL_MS:
            motions.append([])
        else:
            motions[-1].append(1000 / (after - before))
    return [rates for rates in motions if rates]


def differences(sent: list[str], taken: list[str]) -> int:
    edits = SequenceMatcher(None, sent, taken, autojunk=False).get_opcodes()
    return sum(max(i2 - i1, j2 - j1) for kind, i1, i2, j1, j2 in edits if kind != "equal")
