"""Plays linked games on emulated Picos by their buttons, and exits 1 on a fault or a broken limit."""

import argparse
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tools.build import drive_files
from tools.dev.playtest import games, linked
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Player
from tools.errors import Refusal
from tools.sim import Handheld

from .board import COLOUR, INK
from .desk import relayed
from .figures import table
from .link_speed import LinkSpeed
from .play import with_ballast
from .ring import Ring

TRIALS = ("two_tiles", "two_lives", "four_tiles", "four_lives", "ink", "cable", "speed", "relay", "window")
_LEAST_HEAP_KB = 110
_files = cache(drive_files)


class Trials:
    def __init__(self, shots: Path | None, seed: int, heap_kb: int | None) -> None:
        self._shots, self._seed, self._heap_kb = shots, seed, heap_kb

    def two_tiles(self) -> None:
        """Nine Tiles on a ring of two."""
        self._whole_game(TILES, [COLOUR] * 2)

    def two_lives(self) -> None:
        """9 Lives on a ring of two, whose host also plays a bot, with the least heap."""
        self._whole_game(LIVES, [COLOUR] * 2, _LEAST_HEAP_KB)

    def four_tiles(self) -> None:
        """Nine Tiles on a ring of four, with the least heap."""
        self._whole_game(TILES, [COLOUR] * 4, _LEAST_HEAP_KB)

    def four_lives(self) -> None:
        """9 Lives on a ring of four, with the least heap."""
        self._whole_game(LIVES, [COLOUR] * 4, _LEAST_HEAP_KB)

    def ink(self) -> None:
        """Nine Tiles on a ring of colour and e-ink, in which the e-ink wins."""
        with self._table(TILES, [COLOUR, INK]) as (_, players):
            linked.play(players, attempts=[lambda player: None, games.win_card])
            self._require_one_result("ink", players)

    def cable(self) -> None:
        """On a ring of three, a cable is pulled in the middle of a race, and put back."""
        with self._table(TILES, [COLOUR] * 3) as (ring, players):
            players[2].wait_for(lambda: games.at_tiles(players[2]))
            games.solve(players[2])
            ring.plug(1, False)
            linked.until_all(players, "Trouble")
            players[0].wait(1000)
            for seat, player in enumerate(players):
                print(f"  seat {seat + 1}: {player.text}")
            self._shoot("cable-out", players)
            ring.plug(1, True)
            players[0].wait_for(lambda: all(map(games.at_tiles, players)))
            if games.solution(players[2]):
                raise AssertionError("the tiles did not stay as they were")
            linked.play(players, attempts=[lambda player: None] * 2 + [games.win_card])
            self._require_one_result("cable", players)

    def speed(self) -> None:
        """Presses and claims are timed on a ring of four, in Nine Tiles by time."""
        with self._table(TILES, [COLOUR] * 4) as (ring, players):
            speed = LinkSpeed(ring.boards, players, self._seed)
            speed.presses()
            speed.claims()
            print(table(speed.figures))
            linked.play(players)
            self._require_one_result("speed", players)
        if any(figure.is_broken for figure in speed.figures):
            raise AssertionError("a limit is broken")

    def relay(self) -> None:
        """9 Lives between two Picos through `nine link`. Then each one's console must still stop the program."""
        with self._ring([COLOUR] * 2, has_cables=False) as (ring, players), relayed(ring):
            self._from_home_to_results("relay", LIVES, players)
            for board, player in zip(ring.boards, players):
                player.act("back")
                board.expects_crash = True
                for key in "\x03\r":
                    board.type(key)
                    board.run(1500)
                if ">>> " not in board.console or "safe mode" in board.console:
                    raise AssertionError(f"the console does not answer: {board.console}")

    def window(self) -> None:
        """Nine Tiles between a Pico and a window's PicoSystem, through `nine link`."""
        window = Handheld("picosystem", self._seed)
        with self._ring([COLOUR], has_cables=False) as (ring, players), relayed(ring, window):
            self._from_home_to_results("window", TILES, [*players, Player(window)])

    def _from_home_to_results(self, name: str, game: str, players: Sequence[Player]) -> None:
        linked.gather(players, game)
        linked.start(players)
        linked.play(players)
        self._require_one_result(name, players)

    def _whole_game(self, game: str, board_ids: Sequence[str], heap_kb: int | None = None) -> None:
        with self._ring(board_ids, heap_kb) as (_, players):
            self._from_home_to_results(f"{game}-of-{len(players)}", game, players)

    @contextmanager
    def _table(
        self, game: str, board_ids: Sequence[str], heap_kb: int | None = None
    ) -> Iterator[tuple[Ring, list[Player]]]:
        """A ring on which the game has just begun."""
        with self._ring(board_ids, heap_kb) as (ring, players):
            linked.gather(players, game)
            linked.start(players)
            yield ring, players

    @contextmanager
    def _ring(
        self, board_ids: Sequence[str], heap_kb: int | None = None, has_cables: bool = True
    ) -> Iterator[tuple[Ring, list[Player]]]:
        heap_kb = self._heap_kb or heap_kb
        drives = [with_ballast(_files(each), heap_kb * 1024) if heap_kb else _files(each) for each in board_ids]
        with Ring(list(zip(drives, board_ids)), self._seed, has_cables) as ring:
            boards = ring.boards
            try:
                yield ring, [Player(board.start()) for board in boards]  # type: ignore[arg-type]
            finally:
                free = [int(size) for each in boards for size in re.findall(r"free at the start (\d+)", each.console)]
                heap = f", at most {max(free)} B free at the start" if free else ""
                lost = f"{sum(board.overruns for board in boards)} bytes lost to full FIFOs"
                print(f"  {boards[0].version}: {boards[0].now / 1000:.0f} s emulated, {lost}{heap}")

    def _require_one_result(self, name: str, players: Sequence[Player]) -> None:
        players[0].wait_for(lambda: all(map(linked.is_answerable, players)))
        self._shoot(name, players)
        results = [(each.screen._order, each.screen._scores, each.app.link.ledger.text) for each in players]
        if any(result != results[0] for result in results):
            raise AssertionError("the results differ: " + "; ".join(player.text for player in players))
        print(f"  all {len(players)} agree: {players[0].text}")

    def _shoot(self, name: str, players: Sequence[Player]) -> None:
        if self._shots:
            self._shots.mkdir(parents=True, exist_ok=True)
            for seat, player in enumerate(players):
                player.handheld.picture().save(self._shots / f"{name}-{seat + 1}.png")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.dev.bench.link", description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; all, if none is named")
    parser.add_argument("--shots", type=Path, metavar="FOLDER", help="keep screenshots here")
    parser.add_argument("--seed", type=int, default=0, help="for the deals and the times of presses")
    parser.add_argument("--heap", type=int, metavar="KB", help="add ballast in every trial, to leave just this much")
    options = parser.parse_args()
    if unknown := [name for name in options.trials if name not in TRIALS]:
        parser.error(f"there is no trial {unknown[0]}; choose from {', '.join(TRIALS)}")
    trials, failed = Trials(options.shots, options.seed, options.heap), []
    for name in options.trials or TRIALS:
        trial, start = getattr(trials, name), time.monotonic()
        print(f"{name}: {trial.__doc__}", flush=True)
        try:
            trial()
        except AssertionError as fault:
            failed.append(name)
            print("  FAULT:", re.sub(r"#\w\w[\w+/=]+\n", "", str(fault)))  # without the frames on the console
        print(f"  took {time.monotonic() - start:.0f} s", flush=True)
    print(f"Faults in: {', '.join(failed)}" if failed else "No faults.")
    return int(bool(failed))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Refusal as refusal:
        sys.exit(str(refusal))
