"""Times the Nine Tiles solver on the emulated Pico: python -m tools.dev.bench.solver"""

import re
import statistics
import sys

from tools.build import drive_files

from .board import COLOUR, Board

LIMIT_MS = 100
# It keeps to the engine's public names, as the build shortens the rest.
# The first case is the hardest that hill climbing on the host has found.
_PROGRAM = b"""
import time
from engine.tiles import Board, Race, theme_deck
from engine.tiles.solver import solve
def timed(board, theme):
    start = time.monotonic_ns()
    solve(board, theme)
    print("took", (time.monotonic_ns() - start) // 1000)
time.sleep(0.2)
timed(Board([(1, 2), (0, 5), (4, 1), (3, 2), (0, 2), (3, 4), (5, 4), (0, 1), (5, 3)]), (0, 4, 2, 1, 3, 5, 2, 4, 0))
for seed in range(10):
    race = Race(2, seed)
    for theme in theme_deck(seed):
        for board in race.boards:
            timed(board, theme)
print("done")
while True:
    time.sleep(1)
"""


def main() -> int:
    with Board(drive_files(COLOUR) | {"code.py": _PROGRAM}) as board:
        while "done" not in board.console:
            board.run(500)
        hardest, *dealt = [int(us) / 1000 for us in re.findall(r"took (\d+)", board.console)]
        print(f"{board.version}: {len(dealt)} dealt cards, median {statistics.median(dealt):.0f} ms,", end=" ")
    print(f"slowest {max(dealt):.0f} ms; the hardest known, {hardest:.0f} ms; the limit is {LIMIT_MS} ms")
    return int(max(hardest, *dealt) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
