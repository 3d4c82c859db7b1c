"""Prints each speed figure beside its limit, aim and floor, and exits 1 if a limit is broken."""

import argparse
import sys
from collections.abc import Callable
from functools import cache

from tools.boards import BOARDS, VARIANTS
from tools.build import drive_files
from tools.errors import Refusal

from . import floors, ink, link_speed, whole_games
from .board import COLOUR, PICOSYSTEM, Board, Crashed, marked
from .driver import Driver
from .figures import Figure, Figures, Yardsticks, extra_wire_ms, table
from .play import with_ballast
from .scenes import Scenes, saved_games

# Each starts on a board that has just been switched on, so its figures do not depend on the others.
_WALKS: dict[str, Callable[[Board, Figures], None]] = {
    "home": lambda *on: Scenes(*on).home(),
    "lives": lambda *on: Scenes(*on).lives(),
    "tiles": lambda *on: Scenes(*on).solo(),
    "hurried": lambda *on: Scenes(*on).hurried(),
    "race": lambda *on: Scenes(*on).race(),
    "order": lambda *on: Scenes(*on).order(),
    "lives-game": whole_games.lives,
    "tiles-game": whole_games.tiles,
}
_FROM_SAVES = ("home", "lives", "race", "order")
PARTS = ("floors", *_WALKS, "linked", "ink")
_saved_games = cache(saved_games)


class Bench:
    def __init__(self, options: argparse.Namespace, driver: Driver) -> None:
        self._options, self._driver, self._board_id = options, driver, options.board
        self._yardsticks: list[Yardsticks] = []

    def run(self, part: str) -> bool:
        """Prints its figures, and says whether a limit is broken."""
        if part == "ink":
            text, is_broken = ink.measure()
        else:
            heading, figures = self._measure(part)
            text, is_broken = f"{heading}\n{table(figures, *self._yardsticks)}", any(f.is_broken for f in figures)
        print(f"\n[{part}] {text}", flush=True)
        return is_broken

    def _measure(self, part: str) -> tuple[str, list[Figure]]:
        board_id, heap_kb, is_lean = self._board_id, self._options.heap, self._options.lean
        files = drive_files(next(each for each in VARIANTS if (each.id, each.is_lean) == (board_id, is_lean)))
        if part == "floors":
            least, displayio, key = floors.measure(self._switch_on, files, board_id)
            self._yardsticks = [least, displayio]
            times = (", ".join(f"{work} {ms:.1f}" for work, ms in each.items()) for each in self._yardsticks)
            return "In ms: {}\nWith displayio: {}".format(*times), [key]
        files = marked(files, board_id)
        files = with_ballast(files, 1024 * heap_kb) if heap_kb else files
        if part == "linked":
            return "On a ring of two", link_speed.on_a_ring_of_two(files)
        board = self._switch_on(files, _saved_games() if part in _FROM_SAVES else b"").start()
        figures = Figures(extra_wire_ms(board.board.size, board.bus_hertz))
        _WALKS[part](board, figures)
        return f"{board.version}, on an emulated {board_id} with a {board.bus_hertz / 1e6:g} MHz bus", figures.all()

    def _switch_on(self, files: dict[str, bytes], nvm: bytes = b"") -> Board:
        return Board(files, self._board_id, nvm, not self._options.plain, driver=self._driver)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--plain", action="store_true", help="run the firmware in rp2040js alone, which is far slower")
    presets = [board.id for board in BOARDS.values() if board.pico and not board.eink and "up" in board.buttons]
    parser.add_argument("--board", choices=[*presets, PICOSYSTEM], default=COLOUR, help=f"if not {COLOUR}")
    parser.add_argument("--lean", action="store_true", help="with the art that a small drive gets")
    parser.add_argument("--heap", type=int, metavar="KB", help="add ballast, to leave just this much free")
    parser.add_argument("--only", nargs="+", choices=PARTS, metavar="PART", help=f"any of {', '.join(PARTS)}")
    options = parser.parse_args()
    if options.lean and options.board == PICOSYSTEM:
        parser.error("a PicoSystem's drive has room for the plain art, so it has no lean build")
    if options.board != COLOUR and "linked" in (options.only or ()):
        parser.error(f"only {COLOUR} is timed linked")
    wanted = options.only or [part for part in PARTS if options.board == COLOUR or part not in ("linked", "ink")]
    with Driver() as driver:
        bench = Bench(options, driver)
        broken = [part for part in PARTS if part in wanted and bench.run(part)]
    print(f"\nLimits are broken in: {', '.join(broken)}" if broken else "\nEvery limit holds.")
    return int(bool(broken))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Refusal, Crashed) as error:
        sys.exit(str(error))
