"""Makes the steps of the Nine Tiles ladder. The engine's exact solver proves each par."""

from dataclasses import dataclass

from engine.rng import Rng
from engine.tiles.board import Board, shuffled_board
from engine.tiles.solver import solve
from engine.tiles.themes import rotations
from firmware.games.ladders import FIRST_HIDDEN, FIRST_TIMED, STEPS

from .records import digits_of

_FIRST_TURNED = 10  # from this step on, the shortest way may be to another side of the card
_SECONDS_TO_LOOK, _FIRST_PACE, _LAST_PACE = 6, 6.0, 3.0  # a pace is the seconds for each move of par


@dataclass(frozen=True)
class Puzzle:
    cells: tuple[tuple[int, int], ...]
    card: tuple[int, ...]
    par: int
    spare: int  # moves
    seconds: int

    @property
    def digits(self) -> list[int]:
        faces = [face for cell in self.cells for face in cell]
        return [*faces, *self.card, *digits_of(self.par, 2), self.spare, *digits_of(self.seconds, 3)]


def _between(first: float, last: float, at: int, steps: range) -> float:
    return first + (last - first) * (at - steps.start) / len(steps)


def _demands(step: int) -> tuple[int, int, int]:
    """Its par, its spare moves and its seconds."""
    if step < FIRST_HIDDEN:
        return int(_between(1.5, 10, step, range(FIRST_HIDDEN))), 0, 0
    if step < FIRST_TIMED:  # a look at the wrong tile costs two moves
        steps = range(FIRST_HIDDEN, FIRST_TIMED)
        return int(_between(4, 10, step, steps)), 4 if step < steps[len(steps) // 2] else 2, 0
    steps = range(FIRST_TIMED, STEPS)
    par = int(_between(5, 11, step, steps))
    return par, 0, round(_SECONDS_TO_LOOK + par * _between(_FIRST_PACE, _LAST_PACE, step + 1, steps))


def _puzzle(step: int, rng: Rng) -> Puzzle:
    """Scrambles tiles until they show a lawful card at just the par that is wanted."""
    par, spare, seconds = _demands(step)
    while True:
        board = shuffled_board(rng)
        goal = Board(board.cells)
        for _ in range(par if par < 6 else 3 * par):
            cell = rng.below(9)
            goal.make((cell,) if rng.below(5) < 2 else (cell, (cell + 1 + rng.below(8)) % 9))
        card = goal.shown()
        way = solve(board, card) or []
        flips = sum(len(move) == 1 for move in way)
        if len(way) != par or max(map(card.count, card)) > 2 or (step >= FIRST_HIDDEN and flips < 2):
            continue
        solved = Board(board.cells)
        for move in way:
            solved.make(move)
        # Against the clock there is no time to weigh four sides, so the one that is shown is a best one.
        quarters = rng.below(4) if _FIRST_TURNED <= step < FIRST_TIMED else 0
        return Puzzle(tuple(board.cells), rotations(solved.shown())[quarters], par, spare, seconds)


def make_steps(seed: int) -> list[Puzzle]:
    rng = Rng(seed)
    return [_puzzle(step, rng) for step in range(STEPS)]
