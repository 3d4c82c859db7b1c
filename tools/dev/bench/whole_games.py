"""A whole game of each title against hard bots, with every press timed."""

import contextlib
import math

from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Player, Refusal

from .board import Board
from .figures import LOADED, SCREEN, SLOWEST, Figures
from .stopwatch import Stopwatch

_TAP_MS = 40


class _TimedPlayer(Player):
    def __init__(self, board: Board, figures: Figures) -> None:
        self._stopwatch, self._figures = Stopwatch(board), figures
        self.title = ""  # of the game, once it has begun
        super().__init__(board)  # type: ignore[arg-type]

    def tap(self, button: str, hold_ms: int = _TAP_MS) -> None:
        if not self.title or hold_ms > _TAP_MS:  # a hold shows nothing until it is plainly no tap
            return super().tap(button, hold_ms)
        visits, what = self.app.visits, "a direction" if button in self.app.directions else button.upper()
        name = f"{self.title}, {what} on {self.name}"
        is_move = self.name == "Table" and button == "a" and bool(self.choices)
        name = f"{self.title}, a bid, a card or a take" if is_move else name
        answer = self._stopwatch.blind_press(button, hold_ms)
        kind = SCREEN if is_move or 2 * answer.pixels > math.prod(self.handheld.board.size) else SLOWEST
        self._figures.note(kind if answer.visits == visits else LOADED, name, [answer.ms])


def lives(board: Board, figures: Figures) -> None:
    """Its presses hurry the bots, so that many of them come while one thinks."""
    player = _TimedPlayer(board, figures)
    games.start(player, LIVES, ("person",) + ("Hard",) * 3)
    player.title = "9 Lives"
    games.play_lives(player, games.best_move)


def tiles(board: Board, figures: Figures) -> None:
    player = _TimedPlayer(board, figures)
    games.start(player, TILES, ("person",) + ("Hard",) * 7)
    player.title = "Nine Tiles"
    games.play_tiles(player, _try_to_win)


def _try_to_win(player: Player) -> None:
    with contextlib.suppress(Refusal):  # a bot may win between two presses
        games.win_card(player)
