"""Teaches Nine Tiles with three cards: two are guided, and the last is the learner's own."""

from engine.tiles.board import TILES, Board
from engine.tiles.themes import rotations
from firmware.core.app import Session
from firmware.core.screen import BadSave
from firmware.core.sound import HAPPY, REFUSED
from firmware.games.tiles.grid_screen import GridScreen
from firmware.saves.profile import BREAK, MOVE
from firmware.text import say_one, words
from firmware.typedefs import TYPE_CHECKING, Row, Step

if TYPE_CHECKING:
    from firmware.menus.lesson_page import LessonPage
else:
    LessonPage = "firmware.menus.lesson_page.LessonPage"

_FIRST_FLIPS = (1, 2, 4, 7)  # these leave no symbol showing three times
# Each card is the tiles after a few moves, turned so many quarters.
_CARDS = ((((1,), (3, 8)), 0), (((0, 4), (5,), (2, 7)), 3), (((1, 6), (3,), (4, 8)), 0))
_GUIDED = 2
# The first and last pages that come before a card and a move.
_PAGES = {(0, 0): (0, 1), (0, 1): (2, 2), (0, 2): (3, 3), (1, 0): (4, 4), (2, 0): (5, 5), (3, 0): (6, 6)}


class Lesson(GridScreen):
    _card = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.board = Board(TILES)
        for cell in _FIRST_FLIPS:
            self.board.flip(cell)
        self._deal()
        if session.body:
            self._go_to(session.body)
        self._guide()

    def _go_to(self, place: bytes) -> None:
        """A place is a card, and how many of its guided moves have been made."""
        if len(place) != 2 or place[0] >= len(_CARDS) or place[1] > len(_CARDS[place[0]][0]) * (place[0] < _GUIDED):
            raise BadSave
        while (self._card, self.moves) != tuple(place):
            steps = _CARDS[self._card][0]
            if self.moves < len(steps):
                super().make(steps[self.moves])
                self.sides = {self.themes[0]: self._goal}
            else:
                self._card += 1
                self._deal()

    def _deal(self) -> None:
        steps, quarters = _CARDS[self._card]
        goal = Board(self.board.cells)
        for step in steps:
            goal.make(step)
        # The last card is played as a race on this panel usually is, and its page says so.
        self._goal, self.show_backs = goal.shown(), self._guided() or not self.app.animates
        self.begin(self.board, [rotations(self._goal)[quarters]])

    def _guided(self) -> bool:
        return self._card < _GUIDED

    def _must_turn(self) -> bool:
        return self._guided() and self.sides[self.themes[0]] != self._goal

    def _mark_step(self) -> None:
        if self._must_turn():
            self.unmark()
            self.caption = words.TURN_THE_CARD
        elif self._guided():
            self.mark_next((_CARDS[self._card][0] + ((),))[self.moves])

    def turn_card(self) -> None:
        super().turn_card()
        self._mark_step()

    def _guide(self) -> None:
        self._mark_step()
        place = bytes((self._card, self.moves * self._guided())) * (self._card < len(_CARDS))
        self.keep_place(place, MOVE if self.moves else BREAK)
        if (self._card, self.moves) in _PAGES:
            self.app.open(LessonPage, self.session, *_PAGES[self._card, self.moves])

    def make(self, step: Step) -> None:
        if self._must_turn():
            self.caption = words.TURN_IT_FIRST
            self.app.sound.play(REFUSED)
        elif self._guided() and sorted(step) != sorted(self.marked):
            self.caption = say_one(words.NOT_THAT_STEP, len(self.marked))
            self.app.sound.play(REFUSED)
        else:
            super().make(step)
            if self._guided():
                self._guide()

    def claim(self) -> None:
        if self.board.matches(self.themes[0]):
            self.app.sound.play(HAPPY)
            self.stop(words.YOU_WON_CARD, words.WELL_DONE)
        elif self._guided():
            self.caption = words.TURN_IT_FIRST if self._must_turn() else words.FOLLOW_MARKS
            self.app.sound.play(REFUSED)
        else:
            self.show_mismatch()

    def go_on(self, role: str) -> None:
        self._card, self.moves = self._card + 1, 0
        if self._card < len(_CARDS):
            self._deal()
        self._guide()

    def pause_rows(self) -> list[Row]:
        return [] if self._guided() else super().pause_rows()
