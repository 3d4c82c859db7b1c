"""The benchmark's walk through both games, at their heaviest: four hard players at 9 Lives, and eight in the race."""

import contextlib
import random
from collections.abc import Sequence
from functools import partial
from itertools import chain, combinations_with_replacement
from typing import Any

from engine.lives.rules import BID, PLAY
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Player
from tools.sim import Handheld

from .board import COLOUR, Board
from .figures import BUSY, FRAMES, LAUNCH, LOADED, LOST, MOVE, PAUSE, SCREEN, SLOWEST, START, Figures
from .stopwatch import Stopwatch

_SAMPLES = 40
_ROUND_TRIP = ("right", "down", "left", "up")
TILE_BUTTONS = ("b", "a", "right", "a", "down", "b", "a", "up", "left", "a", "down")
TILE_WORK = {"Flip": "tile", "Lift": "tile", "Cursor on the tiles": "cursor", "Swap": "swap"}


def by_tile_move(times: list[float]) -> dict[str, list[float]]:
    """Sorts the answers to TILE_BUTTONS."""
    roles = (0, 1, 2, 3, 2, 0, 1, 2, 2, 3, 2)
    return {name: [ms for ms, role in zip(times, roles) if role == number] for number, name in enumerate(TILE_WORK)}


def saved_games() -> bytes:
    """An nvm image from the simulator: 9 Lives late in its last round, the longest to load, and a race of eight."""
    with contextlib.closing(Handheld(COLOUR)) as handheld:
        player = Player(handheld)
        games.start(player, TILES, ("person",) + ("Hard",) * 7)
        games.play_tiles(player, until="Lobby")
        player.from_pause("Save and quit")
        games.start(player, LIVES, ("person",) + ("Hard",) * 3)
        while not (player.choices and player.screen.view.round_number == 3 and len(player.screen.view.past) > 5):
            games.lives_step(player)
            if player.name == "Results":
                player.act("back")
                games.start(player, LIVES)
        player.from_pause("Save and quit")
        return bytes(handheld.nvm[0:4096])


class Scenes:
    def __init__(self, board: Board, figures: Figures) -> None:
        self._note, self._start_ms = figures.note, board.last_pixel_ms - board.marks[0]
        self.watch = Stopwatch(board)
        self.player = Player(board)  # type: ignore[arg-type]
        self._tags: Any = board.module("firmware.saves.store")
        self.player.wait(300)  # as long as a person takes to see it

    def home(self) -> None:
        self._note(START, "With both games saved", [self._start_ms], "start")
        self._moves("Cursor on the home screen", _ROUND_TRIP * (_SAMPLES // 4))
        self.player.open("SETTINGS")
        self._screen("Home", "b")

    def lives(self) -> None:
        player = self.player
        self._launch("9 Lives, continued", self._tags.LIVES, "Table", "lives")
        self._pause_and_resume("The 9 Lives table")
        self._quit()
        player.choose(LIVES)
        self._moves("Cursor in a menu", ("down",) * _SAMPLES)
        player.choose_row("Seats")
        self._screen("Set-up", "b")
        player.choose_row("Start")
        self._launch("9 Lives, new", "yes", "Table", "lives")
        self._until_choice(BID, 1)
        self._moves("Cursor on the bids", ("right", "right", "down", "left", "up") * (_SAMPLES // 5))
        self._pause_and_resume("The 9 Lives table")
        games.lives_step(player)
        self._until_choice(PLAY, 3)
        self._pause_and_resume("The 9 Lives table")
        self._moves("Cursor in the hand", ("right",) * _SAMPLES)
        player.act("alt")  # a game's first asking gets only the warning that it will count as helped
        # There is no cursor on a bot's turn, but a hint is the coach and the hard bot thinking.
        for _ in range(_SAMPLES):
            self._note(BUSY, "Cursor while the coach thinks", self.watch.answer_amid_work("y", "right"), "cursor")
        for _ in range(3):
            self._until_choice(PLAY, 1)
            played, *later = self.watch.motions(self._play_to_the_next_trick) or [[]]
            self._motion("A card played", [played])
            self._motion("A trick taken, and the bots' cards", later)
        self._quit()

    def solo(self) -> None:
        self._practise()
        for _ in range(_SAMPLES // 4):
            for name, samples in self._tile_moves().items():
                self._note(MOVE, name, samples, TILE_WORK[name])
                self._note(SLOWEST, "Of all those with no bot at work", samples)
        for _ in range(3):
            self._motion("A flip", self.watch.motions(partial(self._press_and_watch, "b")))
            for button in ("a", "right"):
                self._press_and_watch(button)
            self._motion("A swap", self.watch.motions(partial(self._press_and_watch, "a")))
            for button in ("a", "left", "up"):
                self._press_and_watch(button)
            self._motion("A swap aslant", self.watch.motions(partial(self._press_and_watch, "a")))

    def hurried(self) -> None:
        """Every swap and every flip, cut short by a lift and by a flip."""
        player = self.player
        self._practise()
        for one, other in combinations_with_replacement(range(9), 2):
            for name, button in (("A lift", "a"), ("A flip", "b")):
                player.go_to(one)
                if one != other:
                    player.tap("a")
                    player.go_to(other)
                shown, wiped = self.watch.answer_amid_motion("b" if one == other else "a", button)
                self._note(SLOWEST, name + " while tiles move", [shown])
                self._note(SCREEN, "Until the last trace of those tiles is wiped", [wiped])
                if player.screen.lifted >= 0:
                    player.tap("b")

    def race(self) -> None:
        player = self.player
        self._launch("Nine Tiles, continued", self._tags.TILES, "Lobby", "tiles")
        self._pause_and_resume("The standings of eight")
        self._quit()
        player.choose(TILES)
        player.choose_row("Start")
        self._launch("Nine Tiles, new", "yes", "RaceScreen", "tiles")
        self._until_racing()
        self._pause_and_resume("The race of eight")
        for _ in range(_SAMPLES):
            self._until_racing()
            moves = self._tile_moves()
            if games.at_tiles(player):  # or else a bot won meanwhile, and some presses were not moves
                for name, samples in moves.items():
                    self._note(BUSY, name + ", seven bots racing", samples, TILE_WORK[name])
                    self._note(SLOWEST, "Of all those among seven bots", samples)

    def order(self) -> None:
        self.player.choose(self._tags.TILES)
        self._until_racing()
        buttons = random.Random(0).choices(_ROUND_TRIP + ("a", "b"), k=12 * 60)
        self._note(LOST, "At 12 a second for a minute, from a race", [self.watch.mistaken(buttons, 12)])

    def _practise(self) -> None:
        player = self.player
        player.choose(TILES)
        player.choose_row("Play solo")
        player.choose_row("Practice")
        player.wait_for(lambda: games.at_tiles(player))

    def _motion(self, name: str, motions: list[list[float]]) -> None:
        self._note(FRAMES, name, list(chain(*motions)) or [0])  # what should move and does not has no frames

    def _press_and_watch(self, button: str) -> None:
        self.player.tap(button)
        self.player.wait(600)

    def _play_to_the_next_trick(self) -> None:
        """Hurries nothing."""
        player = self.player
        tricks = len(player.screen.view.past)
        while player.name == "Table" and len(player.screen.view.past) == tricks:
            player.wait(600)
            player.tap("a")
            player.wait_for(lambda: player.choices or player.actions.get("ok") == "Scores")

    def _tile_moves(self) -> dict[str, list[float]]:
        try:
            times = self.watch.answers(TILE_BUTTONS)
        except StopIteration:
            if games.at_tiles(self.player):
                raise
            return {}
        return by_tile_move(times)

    def _until_choice(self, phase: int, among: int) -> None:
        while len(self.player.choices) < among or self.player.screen.view.phase != phase:
            games.lives_step(self.player)
        self.player.wait(400)

    def _until_racing(self) -> None:
        while not games.at_tiles(self.player):
            if self.player.name == "Results":
                self.player.act("back")
                games.start(self.player, TILES)
            games.tiles_step(self.player, lambda player: None)

    def _moves(self, name: str, buttons: Sequence[str]) -> None:
        samples = self.watch.answers(buttons)
        self._note(MOVE, name, samples, "cursor")
        self._note(SLOWEST, "Of all those with no bot at work", samples)

    def _screen(self, name: str, button: str) -> None:
        self._note(SCREEN, name, self.watch.answers([button]), "screen")

    def _pause_and_resume(self, name: str) -> None:
        for _ in range(4):
            self._note(PAUSE, "Over " + name[0].lower() + name[1:], self.watch.answers(["x"]), "screen")
            self._screen(name, "b")
        self.player.wait(400)  # a press at once would be taken for a double tap

    def _quit(self) -> None:
        self.player.act("menu")
        self.player.go_to("quit")
        self._note(LOADED, "Home, from a game", self.watch.answers(["a"]))

    def _launch(self, name: str, choice: object, screen: str, work: str) -> None:
        self.player.go_to(choice)
        first, ready = self.watch.launch("a", screen)
        self._note(SCREEN, "The picture that shows while a game loads", [first], "screen")
        self._note(LAUNCH, name, [ready], work)
