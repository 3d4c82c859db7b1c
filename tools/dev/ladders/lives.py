"""Chooses the steps of the 9 Lives ladder from many proved puzzles."""

from collections.abc import Sequence

from firmware.games.ladders import STEPS

from .effort import MOST_EFFORT, longest_thought
from .endings import Puzzle, puzzles_in

DEALS = 1200
_EASIEST = 5


def proved_puzzles(first_deal: int, deals: int = DEALS) -> list[Puzzle]:
    return [puzzle for deal in range(first_deal, first_deal + deals) for puzzle in puzzles_in(deal)]


def _sameness(puzzle: Puzzle, below: Sequence[Puzzle]) -> float:
    """How much it repeats the steps below it, and above all the nearest."""
    return sum(
        (3 * (other.idea == puzzle.idea) + (other.players == puzzle.players)) / distance
        for distance, other in enumerate(reversed(below), 1)
    )


def choose_steps(puzzles: Sequence[Puzzle], count: int = STEPS) -> list[Puzzle]:
    """From the top down, as hard puzzles are the scarce ones. No two are from one deal."""
    left, steps = list(puzzles), list[Puzzle]()
    hardest = sorted(puzzle.difficulty for puzzle in left)[-count // 10]
    while len(steps) < count:
        aim = round(hardest - (hardest - _EASIEST) * len(steps) / (count - 1))
        aim = min(aim, steps[-1].difficulty) if steps else aim
        if not (fitting := [puzzle for puzzle in left if puzzle.difficulty <= aim]):
            raise ValueError(f"these deals give only {len(steps)} steps: use more")
        best = min(fitting, key=lambda puzzle: (-puzzle.difficulty, _sameness(puzzle, steps)))
        is_quick = longest_thought(bytes(best.digits))[0] <= MOST_EFFORT
        steps += [best] * is_quick
        left = [puzzle for puzzle in left if (puzzle.deal != best.deal if is_quick else puzzle is not best)]
    return steps[::-1]
