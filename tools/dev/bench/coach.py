"""Times the coach on the emulated Pico, and weighs its code: python -m tools.dev.bench.coach"""

import re
import statistics
import sys
from collections import defaultdict

from tools.build import drive_files

from .board import COLOUR, Board, as_built

BID_ODDS_LIMIT_MS = 1000
# It plays a round with three and a round with four, and asks at every bid and at every fourth card.
_PROGRAM = b"""
import gc, time
from engine import Rng
from engine.lives import Match
from engine.lives.bots import think
time.sleep(0.2)
def weigh(name):
    gc.collect()
    before = gc.mem_free()
    __import__("engine." + name)
    gc.collect()
    print("heap", name, before - gc.mem_free())
for name in "bots.sure bots.beginner coach coach.hints coach.review tracker".split():
    weigh("lives." + name)
weigh("rating")
from engine.lives.coach import odds
from engine.lives.coach.hints import hint as work_out_hint  # the build may give it the same short name as think
from engine.lives.coach.review import judge
from hw.heap import grow_heap
gc.collect()
ballast = bytearray(gc.mem_free() - 40000)
anchor = grow_heap()  # as the firmware does, or the first moves would be collected many times a step
gc.collect()
print("free", gc.mem_free())
def timed(name, steps):
    total = longest = slow = count = 0
    before = time.monotonic_ns()
    for _ in steps:
        took = (time.monotonic_ns() - before) // 1000
        total, longest, slow, count = total + took, max(longest, took), slow + (took > 15000), count + 1
        before = time.monotonic_ns()
    print("took", name, total + (time.monotonic_ns() - before) // 1000, longest, slow, count)
for players in (3, 4):
    match, rng = Match(players, players), Rng(players)
    while not match.round_number:
        view, made = match.view(match.to_move), len(match.moves)
        move = view.legal[rng.below(len(view.legal))]
        if made < players:
            timed("bid_odds", odds(view, view.legal))
        if made % 4 == 0:
            timed("hint", work_out_hint(view))
        if made % 4 == 2:
            timed("judge", judge(view, move))
            timed("level_5", think(view, 5, rng))
        match.apply(move)
print("done")
while True:
    time.sleep(1)
"""


def main() -> int:
    with Board(drive_files(COLOUR) | {"code.py": as_built(_PROGRAM)}) as board:
        while "done" not in board.console:
            board.run(500)
        console = board.console
        print(f"{board.version}, with {int(re.findall(r'free ([0-9]+)', console)[0]):,} B free")
    for name, size in re.findall(r"heap (\S+) (\d+)", console):
        print(f"engine.{name} keeps {int(size):,} B")
    runs = defaultdict(list)
    for name, *figures in re.findall(r"took (\w+) (\d+) (\d+) (\d+) (\d+)", console):
        runs[name].append([int(figure) for figure in figures])
    for name, figures in runs.items():
        totals, longest, slow, steps = zip(*figures)
        print(
            f"{name}, {len(totals)} times: median {statistics.median(totals) / 1000:.0f} ms, slowest "
            f"{max(totals) / 1000:.0f} ms; {sum(slow)} of {sum(steps)} steps over 15 ms, "
            f"at most {max(longest) // 1000} ms"
        )
    return int(max(total for total, *_ in runs["bid_odds"]) > 1000 * BID_ODDS_LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
