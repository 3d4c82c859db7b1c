"""Times a 9 Lives bot on the emulated Pico: python -m tools.dev.bench.thinking"""

import re
import statistics
import sys

import click

from engine import Rng
from engine.lives import Match
from engine.lives.bots import think
from tools.build import drive_files

from .board import COLOUR, Board, as_built
from .play import with_ballast

MEDIAN_LIMIT_MS, LIMIT_MS = 500, 1500
FREE_HEAP = 62 * 1024  # which leaves about 45 KB once the engine is loaded and the cases are read
# A case is the players, the match's seed, the moves so far, and the move that the host makes next.
Case = tuple[int, int, bytes, int]

_PROGRAM = """
import gc, time
from engine import Rng
from engine.lives import Match
from engine.lives.bots import think
def view_of(players, seed, moves):
    match = Match(players, seed)
    for move in moves:
        match.apply(move)
    return match.view(match.to_move)
def timed(view):
    total = longest = 0
    began = time.monotonic_ns()
    for move in think(view, {level}, Rng(0)):
        step = (time.monotonic_ns() - began) // 1000
        total, longest = total + step, max(longest, step)
        began = time.monotonic_ns()
    return total, longest, move
cases = {cases}
time.sleep(0.2)
view = view_of(*cases[-1])
gc.collect()
before = gc.mem_free()
timed(view)
gc.collect()
print("kept", before - gc.mem_free(), gc.mem_free())
for case in cases:
    print("took", *timed(view_of(*case)))
print("done")
while True:
    time.sleep(1)
"""


def _first_round(players: int, seed: int, level: int) -> list[tuple[int, Case]]:
    """Each move of a round with the bot in every seat, after the number of its steps."""
    match, cases = Match(players, seed), []
    while not match.round_number:
        steps = list(think(match.view(match.round.to_move), level, Rng(0)))
        move = steps[-1] or 0
        cases.append((len(steps), (players, seed, bytes(match.moves), move)))
        match.apply(move)
    return cases


@click.command(context_settings={"show_default": True})
@click.option("--level", type=click.IntRange(1, 10), default=10)
@click.option("--rounds", type=click.IntRange(min=1), default=20, help="Played on the host, to find long moves.")
@click.option("--longest", type=click.IntRange(min=1), default=20, help="How many of those moves are timed too.")
def main(level: int, rounds: int, longest: int) -> None:
    """Times every move of a round for three and of one for four, and the moves with the most steps in other rounds."""
    usual = [case for players in (3, 4) for _, case in _first_round(players, 0, level)]
    others = [found for seed in range(1, rounds + 1) for found in _first_round(3 + seed % 2, seed, level)]
    others.sort(key=lambda found: found[0])
    cases = usual + [case for _, case in others[-longest:]]
    program = _PROGRAM.format(level=level, cases=[case[:3] for case in cases])
    with Board(with_ballast(drive_files(COLOUR) | {"code.py": as_built(program.encode())}, FREE_HEAP)) as board:
        while "done" not in board.console:
            board.run(500)
        version, console = board.version, board.console
    totals, steps, moves = zip(*[map(int, line) for line in re.findall(r"took (\d+) (\d+) (\d+)", console)])
    if list(moves) != [case[3] for case in cases]:
        raise click.ClickException("the board and the host made different moves")
    medians = [statistics.median(t for t, case in zip(totals, usual) if case[0] == n) / 1000 for n in (3, 4)]
    kept, free = map(int, re.findall(r"kept (\d+) (\d+)", console)[0])
    click.echo(
        f"{version}, level {level}, {len(cases)} moves: median {medians[0]:.0f} ms with three players and "
        f"{medians[1]:.0f} ms with four, slowest {max(totals) / 1000:.0f} ms; slowest step {max(steps) / 1000:.0f} ms; "
        f"{kept:,} bytes of heap kept after the first, and {free:,} free"
    )
    sys.exit(max(medians) > MEDIAN_LIMIT_MS or max(totals) > LIMIT_MS * 1000)


if __name__ == "__main__":
    main()
