"""Counts refreshes and the seconds spent waiting, in a whole game of each title on each simulated e-ink board."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from engine.lives.rules import BID, OVER, PLAY
from tools.boards import BOARDS
from tools.dev.playtest import games
from tools.dev.playtest.player import Player
from tools.sim import Handheld

INK_BOARDS = [board.id for board in BOARDS.values() if board.eink]
QUICK_MS, SLOW_MS = 200, 2000  # from one press to the next
MOST_A_MOVE = 1  # refreshes for a trick, a swap or a flip
_LOOK_MS = 50


class Typist(Player):
    """Presses at a steady pace, and adds up the time for which the glass keeps it waiting."""

    pace_ms = waited_ms = refreshes_at_press = 0

    def tap(self, button: str, hold_ms: int = 40) -> None:
        self.handheld.wait(max(0, self.pace_ms - hold_ms))
        self.refreshes_at_press = self.handheld.refreshes
        super().tap(button, hold_ms)

    def look(self) -> None:
        self._wait_out(lambda: self.app.asking == self.app.seen and not self.screen.working)

    def settle(self) -> None:
        self._wait_out(self.app.settled)

    def _wait_out(self, is_there: Callable[[], bool]) -> None:
        start = self.handheld.now
        self.wait_for(is_there, _LOOK_MS)
        self.waited_ms += self.handheld.now - start


@dataclass
class Count:
    """One game, from its first picture to its results."""

    refreshes: int = 0
    waited_ms: int = 0
    moves: dict[str, list[int]] = field(default_factory=dict)  # by kind, the refreshes that each cost

    def add(self, kind: str, refreshes: int) -> None:
        self.moves.setdefault(kind, []).append(refreshes)

    @property
    def costs(self) -> list[int]:
        return [cost for costs in self.moves.values() for cost in costs]


def _play_lives(player: Typist, count: Count) -> None:
    """A trick's refreshes are those from the player's card to their next, or to the picture that ends the round."""
    played_at = -1  # the refreshes so far, when the player played to the trick that is open
    while player.name != "Results":
        if player.name != "Table":
            player.act("ok")
            continue
        view = player.screen.view
        if view.legal:
            games.make_move(player, view.legal[0 if view.phase == BID else -1])
        else:
            player.act("ok")
        if view.phase in (PLAY, OVER):
            if played_at >= 0:
                leader, _, winner, _ = view.past[-1]
                kind = "led and " * (leader == view.seat) + ("won" if winner == view.seat else "lost")
                count.add(kind, player.refreshes_at_press - played_at)
            played_at = player.refreshes_at_press if view.phase == PLAY else -1


def _play_tiles(player: Typist, count: Count) -> None:
    """By the shortest way. The slow player waits to see each move, and the quick one types ahead."""
    handheld = player.handheld

    def attempt(_: Player) -> None:
        for step in games.solution(player):
            before = handheld.refreshes
            games.make(player, step)
            if player.pace_ms >= SLOW_MS:
                player.settle()
            count.add("swap" if len(step) == 2 else "flip", handheld.refreshes - before)
        player.settle()
        player.act("hold")

    games.play_tiles(player, attempt)


def count_game(board: str, game: str, pace_ms: int) -> Count:
    handheld, count = Handheld(board, seed=1), Count()
    try:
        player = Typist(handheld)
        games.start(player, game, ("person", "Easy", "Easy", "Easy") if game == games.LIVES else ())
        before, player.pace_ms, player.waited_ms = handheld.refreshes, pace_ms, 0
        (_play_lives if game == games.LIVES else _play_tiles)(player, count)
        count.refreshes, count.waited_ms = handheld.refreshes - before, player.waited_ms
    finally:
        handheld.close()
    return count


def measure(boards: Iterable[str] = INK_BOARDS) -> tuple[str, bool]:
    """The table, and whether a limit is broken."""
    row = "{:18}{:12}{:7}{:>6}{:>11}{:>11}{:>13}  {}".format
    lines = [
        f"E-ink, on simulated boards. A move is a trick, a swap or a flip, and may cost {MOST_A_MOVE} refresh",
        row("Board", "Game", "Pace", "Moves", "Refreshes", "Waited, s", "Most a move", "").rstrip(),
    ]
    is_broken = False
    for board in boards:
        for game, title in ((games.LIVES, "9 Lives"), (games.TILES, "Nine Tiles")):
            for pace, pace_ms in (("quick", QUICK_MS), ("slow", SLOW_MS)):
                count = count_game(board, game, pace_ms)
                most = max(count.costs)
                is_broken |= most > MOST_A_MOVE
                figures = len(count.costs), count.refreshes, round(count.waited_ms / 1000), most
                lines.append(row(board, title, pace, *figures, "BROKEN" * (most > MOST_A_MOVE)).rstrip())
    return "\n".join(lines), is_broken


if __name__ == "__main__":
    table, is_broken = measure()
    print(table)
    sys.exit(int(is_broken))
