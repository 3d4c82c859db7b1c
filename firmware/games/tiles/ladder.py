"""A step of the Nine Tiles ladder: one card, within so many moves or so many seconds."""

from engine.tiles.board import Board
from firmware.core.app import Session
from firmware.core.screen import Canvas
from firmware.games.climb import Climb
from firmware.games.ladders import FIRST_HIDDEN
from firmware.games.tiles import widgets
from firmware.games.tiles.grid_screen import PLAYING, GridScreen
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import Row, Step, Text

# A step's digits: each tile's shown and hidden face; the card; par, in two; spare moves; and seconds, in three.
_CARD_AT, _PAR_AT, _SPARE_AT, _SECONDS_AT = 18, 27, 29, 30


class TilesStep(GridScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.climb = Climb(self.app, session)
        self._deal()

    def _deal(self) -> None:
        """A slow panel would spoil a clock. There a timed step must be done in par, with no move to spare."""
        digits = self.climb.digits
        self.climb.begin()
        self.most_moves = 6 * digits[_PAR_AT] + digits[_PAR_AT + 1] + digits[_SPARE_AT]
        self.most_ms = 1000 * (36 * digits[_SECONDS_AT] + 6 * digits[_SECONDS_AT + 1] + digits[_SECONDS_AT + 2])
        self.has_clock, self.show_backs = self.most_ms > 0 and self.app.animates, self.climb.step < FIRST_HIDDEN
        board = Board([digits[at : at + 2] for at in range(0, _CARD_AT, 2)])
        self.begin(board, [tuple(digits[_CARD_AT:_PAR_AT])], 0, 0, 3 * self.has_clock)

    def _is_matched(self) -> bool:
        return self.board.matches(self.themes[0])

    def _ms_left(self) -> int:
        return self.most_ms - self.elapsed(self.app.time)

    def tally(self) -> int:
        return (max(0, self._ms_left()) + 999) // 1000 if self.has_clock else self.moves

    def tick(self, now: int) -> None:
        super().tick(now)
        if self.has_clock and self.mode == PLAYING and self._ms_left() <= 0:
            self._finish(False)

    def make(self, step: Step) -> None:
        """The last move that is allowed is also the claim."""
        super().make(step)
        if self.moves == self.most_moves and not self.has_clock:
            self._finish(self._is_matched())

    def claim(self) -> None:
        if self._is_matched():
            self._finish(True)
        else:
            self.show_mismatch()

    def _finish(self, is_matched: bool) -> None:
        climb, is_late = self.climb, self.has_clock and self._ms_left() <= 0
        climb.finish(is_matched and not is_late)
        if is_late or not is_matched:
            if not is_matched:
                self.show_mismatch()
            self.stop(words.OUT_OF_TIME if is_late else words.OUT_OF_MOVES)
        elif not climb.is_passed:
            self.stop(words.SOLVED_WITH_HELP, words.NOW_UNAIDED)
        else:
            moves = say_one(words.DONE_IN_MOVES, self.moves > 1, self.moves)
            time = say(words.SECONDS_TO_SPARE, seconds(self._ms_left()))
            self.stop(say(words.STEP_CLIMBED, climb.step + 1), time if self.has_clock else moves)

    def offer_next(self, c: Canvas) -> None:
        self.climb.offer_next(c)

    def go_on(self, role: str) -> None:
        if self.climb.go_on(role):
            self._deal()

    def quit(self) -> None:
        self.climb.leave()

    def pause_rows(self) -> list[Row]:
        rows = super().pause_rows()
        return rows and rows + [("retry", words.RESTART_STEP, "", "")]

    def from_pause(self, value: str) -> Text:
        if value != "retry":
            return super().from_pause(value)
        self._deal()
        self.app.back()
        return ""

    def draw_strip(self, c: Canvas) -> None:
        left = self.most_moves - self.moves
        form = 2 if self.has_clock else left > 1
        widgets.draw_caption(c, say_one(words.STEP_GOAL, form, self.climb.step + 1, left))
