"""Plays the shortest solution, a move at a time, from where each person's tiles started."""

from __future__ import annotations

from engine.tiles.board import Board
from engine.tiles.solver import solve
from firmware.draw.canvas import BULB
from firmware.screen import BACK, OK, Screen
from firmware.tiles import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tiles.themes import Theme
    from firmware.app import App
    from firmware.draw.canvas import Canvas

    # Whose it is, the tiles at the start, the card, and how many moves they made
    Puzzle = tuple[str, list[tuple[int, int]], Theme, int]

_STEP_MS = 1400


class Solution(Screen):
    def __init__(self, app: App, puzzles: list[Puzzle]) -> None:
        super().__init__(app)
        self._puzzles = puzzles
        self._next_puzzle()

    def _next_puzzle(self) -> None:
        name, cells, theme, moves = self._puzzles.pop(0)
        self.board, solved = Board(cells), Board(cells)
        self._steps = solve(self.board, theme) or []
        for step in self._steps:
            solved.make(step)
        self._card = solved.shown()  # the card, turned as the solution has it
        self._title = f"{name} used {moves}"
        self._at = 0
        self._wait()

    def _wait(self) -> None:
        self.wake = self.app.time + _STEP_MS if self.app.pace(1) and self._at < len(self._steps) else None

    def tick(self, now: int) -> None:
        self.act(OK)
        self.app.redraw()

    def act(self, role: str) -> None:
        if role == OK and self._at < len(self._steps):
            self.board.make(self._steps[self._at])
            self._at += 1
            self._wait()
        elif role == OK and self._puzzles:
            self._next_puzzle()
        else:
            self.app.back()

    def draw(self, c: Canvas) -> None:
        step = self._steps[self._at] if self._at < len(self._steps) else ()
        picture.draw_title(c, f"Par is {len(self._steps)}", self._title)
        picture.draw_tiles(c, self.board.cells, True)
        picture.mark_cells(c, step, BULB)
        picture.draw_card(c, self._card, 0, 1)
        verb = "flip" if len(step) == 1 else "swap"
        picture.draw_caption(c, f"Move {self._at + 1} of {len(self._steps)}: {verb}" if step else "A match!")
        c.action(OK, "Step" if step else "Next player" if self._puzzles else "Done")
        c.action(BACK, "Close")
