"""Prints the table of Nine Tiles' ten levels in docs/racers.md: python -m tools.dev.racer_levels"""

import argparse
from functools import cache
from statistics import mean, median, quantiles
from typing import NamedTuple

from engine.rng import MAX_SEED, Rng
from engine.tiles import Board, Race
from engine.tiles.race import TURN
from engine.tiles.racers import plan
from engine.tiles.solver import solve

LEVELS = range(1, 11)
_PERSON = 0  # the seat whose par the bots follow. Neighbouring levels have the other two
_HEADINGS = (
    *("Level", "Median", "Eight runs in ten", "Wrong claims", "Beats the level below"),
    *("By moves: over par", "On par", "Beats the level below"),
)


class Run(NamedTuple):
    is_right: bool
    over_par: int
    seconds: float


@cache
def _deal(seed: int) -> tuple[tuple[int, ...], list[Board], list[int]]:
    race = Race(3, seed)
    race.apply((TURN,))
    card = race.open_themes[0]
    return card, race.boards, [len(solve(board, card) or ()) for board in race.boards]


def run(seed: int, level: int, by_moves: bool) -> Run:
    (card, boards, pars), seat = _deal(seed), 1 + level % 2
    board = Board(boards[seat].cells)
    rng = Rng((seed * len(LEVELS) + level) & MAX_SEED)
    timed = plan(board, [card], level, rng, by_moves, pars=[pars[_PERSON]])[1]
    for _, step in timed[:-1]:
        board.make(step)
    return Run(board.matches(card), len(timed) - 1 - pars[seat], sum(wait for wait, _ in timed) / 1000)


def share_won(runs: list[Run], rivals: list[Run], by_moves: bool) -> float:
    """Of the cards that either wins. The first claim decides, and if it is wrong nobody does."""

    def place(each: Run) -> tuple[int, float]:
        return max(0, each.over_par) * by_moves, each.seconds

    firsts = [(min(own, rival, key=place), own) for own, rival in zip(runs, rivals)]
    return mean(first is own for first, own in firsts if first.is_right)


def rows(seeds: range) -> list[list[str]]:
    timed, counted = (
        {level: [run(seed, level, by_moves) for seed in seeds] for level in LEVELS} for by_moves in (False, True)
    )
    table = []
    for level in LEVELS:
        times = [each.seconds for each in timed[level]]
        tenths, overs = quantiles(times, n=10), [each.over_par for each in counted[level] if each.is_right]
        by_time, by_moves = (
            f"{share_won(runs[level], runs[level - 1], runs is counted):.0%}" if level > 1 else ""
            for runs in (timed, counted)
        )
        table.append(
            [
                *(str(level), f"{median(times):.3g} s", f"{tenths[0]:.0f} to {tenths[-1]:.0f} s"),
                *(f"{mean(not each.is_right for each in timed[level]):.1%}", by_time),
                *(f"{mean(overs):.1f}", f"{overs.count(0) / len(overs):.0%}", by_moves),
            ]
        )
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    if options.deals < 20 or not 0 <= options.first_seed <= MAX_SEED - options.deals:
        parser.error(f"it needs 20 deals or more, with seeds from 0 to {MAX_SEED}")
    print("| " + " | ".join(_HEADINGS) + " |\n" + "|---" * len(_HEADINGS) + "|")
    for row in rows(range(options.first_seed, options.first_seed + options.deals)):
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()
