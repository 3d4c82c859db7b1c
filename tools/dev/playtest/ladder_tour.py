"""The tour of the ladders."""

from collections.abc import Callable

from . import games
from .games import LIVES, TILES
from .guide import Guide
from .player import Player


def open_step(player: Player) -> None:
    """From the ladder to the climber's next step."""
    player.choose("start")
    if player.name == "Briefing":
        player.act("ok")
    wait_for_step(player)


def wait_for_step(player: Player) -> None:
    player.wait_for(lambda: player.name.endswith("Step") and player.choices)
    player.look()


def solvers_move(player: Player) -> int:
    return list(player.screen.ending.think())[-1]


def wrong_move(player: Player) -> int:
    """A step's first choice has only one right card."""
    right = solvers_move(player)
    return next((move for move in player.choices if move != right), right)


def play_ending(player: Player, decide: Callable[[Player], int] = solvers_move) -> None:
    while True:
        player.wait_for(lambda: player.choices or player.screen.is_over)
        player.look()
        if player.screen.is_over:
            return
        player.choose(decide(player))


class LadderTour(Guide):
    def ladders(self) -> None:
        """From the home screen, and back to it."""
        self._lives_ladder()
        self._tiles_ladder()

    def _lives_ladder(self) -> None:
        player = self.player
        player.choose(LIVES, "ladder", "start")
        self.stop("ladder-briefing")
        player.act("ok")
        wait_for_step(player)
        self.stop("ladder-ending")
        player.from_pause("Hint")
        self.stop("ladder-hint")
        play_ending(player, wrong_move)
        self.stop("ladder-missed")
        player.act("ok")
        play_ending(player)
        self.stop("ladder-made")
        self._go_home()

    def _tiles_ladder(self) -> None:
        player = self.player
        player.choose(TILES, "ladder")
        open_step(player)
        self.stop("ladder-tiles")
        games.solve(player)
        self.stop("ladder-tiles-done")
        player.act("back")
        self.stop("ladder")
        player.choose("steps")
        self.stop("ladder-steps")
        self._go_home()

    def _go_home(self) -> None:
        while self.player.name != "Home":
            self.player.act("back")
