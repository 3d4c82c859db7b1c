"""Plays the shortest solution, a move at a time, from where each person's tiles started."""

from engine.tiles.board import Board
from engine.tiles.solver import solve
from firmware.core.screen import BACK, OK, Canvas, Screen
from firmware.games.tiles import widgets
from firmware.text import say, say_one, words
from firmware.typedefs import Any, Theme
from firmware.ui.sprites import HINTED

_STEP_MS = 1400


class Solution(Screen):
    def __init__(self, puzzles: list[tuple[str, Any, Theme, int]]) -> None:
        """Each is a name, the tiles at the start, the card, and how many moves were made."""
        self._puzzles = puzzles
        self._next_puzzle()

    def _next_puzzle(self) -> None:
        name, cells, theme, moves = self._puzzles.pop(0)
        self.board, solved = Board(cells), Board(cells)
        self._steps = solve(self.board, theme) or []
        for step in self._steps:
            solved.make(step)
        self._card = solved.shown()  # the card, turned as the solution has it
        self._title, self._at = say(words.USED_MOVES, name, moves), 0
        self._wait()

    def _wait(self) -> None:
        self.wake = self.app.time + _STEP_MS if self.app.animates and self._at < len(self._steps) else None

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
        widgets.draw_title(c, say(words.PAR_IS, len(self._steps)), self._title)
        widgets.draw_tiles(c, self.board.cells, True)
        for cell in step:
            widgets.mark_cell(c, cell, HINTED)
        widgets.draw_card(c, self._card)
        caption = say_one(words.STEP_IS, len(step) - 1, self._at + 1, len(self._steps)) if step else words.A_MATCH
        widgets.draw_caption(c, caption)
        c.action(OK, words.STEP if step else words.NEXT_PLAYER if self._puzzles else words.DONE)
        c.action(BACK, words.CLOSE)
