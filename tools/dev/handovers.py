"""Counts how often one handheld changes hands in a round of 9 Lives: python -m tools.dev.handovers [GAMES]"""

import argparse
from itertools import groupby
from statistics import mean

from tools.dev.playtest import games
from tools.dev.playtest.player import Player
from tools.sim import Handheld


def _normal_move(player: Player) -> int:
    engine = player.handheld.module
    return engine("engine.lives.bots").choose(player.screen.view, "normal", engine("engine.rng").Rng(0))


def _changes(holders: list[int]) -> int:
    return len(list(groupby(holders)))


def handovers(people: int, seed: int) -> list[tuple[int, int]]:
    """For each round of a game: the count if every offer to play a forced card is taken, and the count if none is."""
    handheld, rounds = Handheld("pybadge", seed), []
    player = Player(handheld)
    games.start(player, games.LIVES, ["person"] * people)
    while player.name != "Results":
        choosers, movers = [], []
        while player.name == "Table":
            if player.choices:
                choosers.append(player.screen.viewer)
            if player.choices or "Play it" in player.actions.get("ok", ""):
                movers.append(player.screen.view.to_move)
            games.lives_step(player, _normal_move)
        rounds.append((_changes(choosers), _changes(movers)))
        player.act("ok")
    handheld.close()
    return rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=12)
    seeds = range(parser.parse_args().games)
    for people in (3, 4):
        taken, declined = zip(*(counts for seed in seeds for counts in handovers(people, seed)))
        print(
            f"{people} people, {len(taken)} rounds: {mean(taken):.1f} handovers a round ({min(taken)} to {max(taken)}),"
            f" or {mean(declined):.1f} if everyone plays their own forced cards"
        )


if __name__ == "__main__":
    main()
