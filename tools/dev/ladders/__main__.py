"""Writes firmware/puzzles, and prints what the steps are like: python -m tools.dev.ladders"""

import argparse
import statistics
from collections import Counter
from pathlib import Path

from firmware.games.ladders import STEPS
from tools.paths import BOARD_ROOT

from . import lives, tiles
from .endings import Puzzle
from .records import packed_steps

_BAND = 20


def _describe(steps: list[Puzzle]) -> None:
    print("Steps   Difficulty  Tricks  Only-moves  Of them, takes  Traps  Odds")
    for first in range(0, STEPS, _BAND):
        band = steps[first : first + _BAND]
        figures = [(step.tricks, step.only_moves, step.only_takes, step.traps, step.odds) for step in band]
        *means, odds = map(statistics.mean, zip(*figures))
        span = f"{first + 1}-{first + _BAND}  {band[0].difficulty} to {band[-1].difficulty}"
        print(span, *(f"{mean:.1f}" for mean in means), f"1 in {2**odds:.0f}", sep="  ")
    print("Players:", dict(Counter(step.players for step in steps)))
    print("First traps:", dict(Counter(step.idea for step in steps).most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, choices=range(1000), metavar="0..999")
    parser.add_argument("--out", type=Path, default=BOARD_ROOT / "firmware" / "puzzles", metavar="FOLDER")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "tiles.bin").write_bytes(packed_steps([step.digits for step in tiles.make_steps(options.seed)]))
    puzzles = lives.proved_puzzles(options.seed * lives.DEALS)
    steps = lives.choose_steps(puzzles)
    (options.out / "lives.bin").write_bytes(packed_steps([step.digits for step in steps]))
    print(f"9 Lives: {len(puzzles)} puzzles proved in {lives.DEALS} deals")
    _describe(steps)


if __name__ == "__main__":
    main()
