"""Teaches Nine Tiles with three cards: two are guided, and the last is the learner's own."""

from __future__ import annotations

from engine.tiles.board import TILES, Board
from engine.tiles.themes import rotations
from firmware.menus.pages import draw_page, read_page
from firmware.screen import MENU, OK
from firmware.sound import HAPPY, REFUSED
from firmware.tiles.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row

_FIRST_FLIPS = (1, 2, 4, 7)  # these leave no symbol showing three times
# Each card is the tiles after a few moves, turned so many quarters.
_CARDS = ((((1,), (3, 8)), 0), (((0, 4), (5,), (2, 7)), 1), (((1, 6), (3,), (4, 8)), 0))
# How many pages have been read by each card and move.
_PAGES_BY_MOVE = {(0, 0): 2, (0, 1): 3, (0, 2): 4, (1, 0): 5, (2, 0): 6, (3, 0): 7}


class Lesson(Grid):
    _read = _card = 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.board = Board(TILES)
        for cell in _FIRST_FLIPS:
            self.board.flip(cell)
        self._deal()

    def _deal(self) -> None:
        steps, quarters = _CARDS[self._card]
        goal = Board(self.board.cells)
        for step in steps:
            goal.make(step)
        self.show_backs = not self._guided()
        self.begin(self.board, [rotations(goal.shown())[quarters]])
        self._guide()

    def _guided(self) -> bool:
        return self._card < len(_CARDS) - 1

    def _reading(self) -> bool:
        return self._read < _PAGES_BY_MOVE.get((self._card, self.moves), 0)

    def _guide(self) -> None:
        if self._guided():
            self.mark_next((_CARDS[self._card][0] + ((),))[self.moves])

    def make(self, step: tuple[int, ...]) -> None:
        if self._guided() and sorted(step) != sorted(self.marked):
            self.caption = ("It matches: hold to claim", "No: flip the marked tile", "No: swap the marked tiles")[
                len(self.marked)
            ]
            self.app.sound.play(REFUSED)
        else:
            super().make(step)
            self._guide()

    def claim(self) -> None:
        if self.board.matches(self.themes[0]):
            self.app.sound.play(HAPPY)
            self.stop("You won the card!", "Well done")
        elif self._guided():
            self.caption = "Not yet: follow the marks"
            self.app.sound.play(REFUSED)
        else:
            self.show_mismatch()

    def go_on(self, role: str) -> None:
        self._card, self.moves = self._card + 1, 0
        if self._card < len(_CARDS):
            self._deal()

    def act(self, role: str) -> None:
        if role != OK or not self._reading():
            super().act(role)
        elif self._card == len(_CARDS):
            self.app.home()
            self.app.open("tiles.setup.Setup")
        else:
            self._read += 1

    def pause_rows(self) -> list[Row]:
        return [] if self._guided() else super().pause_rows()

    def draw(self, c: Canvas) -> None:
        self.stage = (self._card, self.mode, self._read, self._reading())
        if self._reading():
            draw_page(c, self._read, *read_page("nine-tiles-lesson", self._read, c.eink))
            c.action(OK, "Next")
            c.action(MENU, "Menu")
        else:
            super().draw(c)
