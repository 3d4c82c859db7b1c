"""Times the 9 Lives ladder's solver on the emulated Pico: python -m tools.dev.bench.endings"""

import re
import statistics
import sys

from firmware.games.ladders import STEPS, read_step
from tools.build import drive_files
from tools.dev.ladders.effort import longest_thought

from .board import COLOUR, Board, as_built

LIMIT_MS = 3000
_TIMED, _PATIENCE_MS = 3, 40_000
# The ballast leaves about as much free as a board with 110 KB has at a step, so that collections are as frequent.
# Its variables have names that the firmware lacks, or as_built could give two of them the same short one.
_PROGRAM = """
import gc, time
time.sleep(2)
import firmware
from firmware.games.ladders import read_step
from firmware.games.lives.ladder_ending import Ending
my_ballast = []
gc.collect()
for _ in range((gc.mem_free() - 20000) // 1056):
    my_ballast.append(bytearray(1024))
for my_step, my_moves in {lines}:
    my_ending = Ending(read_step("lives", my_step))
    for my_move in my_moves:
        if my_ending.round.to_move:
            list(my_ending.think())
        my_ending.apply(my_move)
    my_start = my_last = time.monotonic_ns()
    my_longest = 0
    for _ in my_ending.think():
        my_now = time.monotonic_ns()
        my_longest, my_last = max(my_longest, my_now - my_last), my_now
    print("took", (my_last - my_start) // 1000000, my_longest // 1000000)
print("done")
while True:
    time.sleep(1)
"""


def main() -> int:
    thoughts = sorted((*longest_thought(read_step("lives", step)), step) for step in range(STEPS))
    lines = [(step, bytes(moves)) for _, moves, step in thoughts[-_TIMED:]]
    with Board(drive_files(COLOUR) | {"code.py": as_built(_PROGRAM.format(lines=lines).encode())}) as board:
        while "done" not in board.console:
            board.run(500)
            if board.now > _PATIENCE_MS:
                raise TimeoutError(board.console)
        times = [(int(whole), int(part)) for whole, part in re.findall(r"took (\d+) (\d+)", board.console)]
        print(f"{board.version}: the limit is {LIMIT_MS} ms")
    print("The longest thought of the median step is", statistics.median(each[0] for each in thoughts), "positions")
    for (positions, _, step), (whole, part) in zip(thoughts[-_TIMED:], times):
        print(f"Step {step + 1}: {positions} positions in {whole} ms, and at most {part} ms without a break")
    return int(max(times)[0] > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
