"""Nine Tiles alone: practice, puzzles for par, and a time attack over ten cards."""

from __future__ import annotations

from engine.rng import Rng
from engine.tiles.board import Board, shuffled_board
from engine.tiles.solver import solve
from engine.tiles.themes import draw_themes
from firmware.saves.games import PUZZLE, TIME_ATTACK
from firmware.saves.profile import TRICK
from firmware.saves.records import BEST_TEN, CARDS_AT_PAR, PUZZLES_AT_PAR, Records, seconds
from firmware.screen import ALT, BACK, OK
from firmware.sound import FANFARE, HAPPY
from firmware.tiles import picture
from firmware.tiles.grid import PLAYING, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tiles.themes import Theme
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row

ATTACK_CARDS = 10


class Solo(Grid):
    number = 0  # of the card on the table, from 1
    _helped = _counted = False

    def __init__(self, app: App, kind: int, seed: int) -> None:
        super().__init__(app)
        self.kind, self.code = kind, (kind, seed)
        self.has_clock, self.show_backs = kind == TIME_ATTACK, kind == PUZZLE
        self._rng = Rng(seed)
        self._pile: list[Theme] = draw_themes(self._rng)
        self.board = shuffled_board(self._rng)
        self._deal()

    def _deal(self) -> None:
        self._pile = self._pile or draw_themes(self._rng)
        theme = self._pile.pop(0)
        self.number += 1
        if self.kind == PUZZLE:
            # A fresh grid, so that a code gives the same puzzles however the earlier ones were solved.
            self.board = shuffled_board(self._rng)
        self._first_cells, self._counted = self.board.cells[:], False
        self.par = 0 if self.has_clock else len(solve(self.board, theme) or ())
        self._helped = self._helped and self.has_clock
        self.begin(self.board, [theme], 0, self.elapsed(self.app.time), 3 * (self.has_clock and self.number == 1))

    def _retry(self) -> None:
        self.begin(Board(self._first_cells), self.themes)

    def claim(self) -> None:
        app = self.app
        if not self.board.matches(self.themes[0]):
            self.show_mismatch()
            return
        records = Records(app.profile.store, self._helped)
        app.sound.play(HAPPY)
        if not self.has_clock:
            at_par = self.moves == self.par
            if not self._counted:
                records.tally(PUZZLES_AT_PAR if self.kind == PUZZLE else CARDS_AT_PAR, at_par)
            self._counted = True
            self.stop("Par: the fewest moves!" if at_par else "A match!", f"{self.moves} moves, par {self.par}")
            app.profile.save(TRICK)
        elif self.number < ATTACK_CARDS:
            self._deal()
        else:
            time = self.elapsed(app.time)
            best = records.time(BEST_TEN, time)
            app.sound.play(FANFARE)
            self.stop(
                f"Ten cards in {seconds(time)} s",
                "Your best yet!" if best else f"Best: {seconds(100 * records.get(BEST_TEN))} s",
            )
            app.profile.save()

    def offer_next(self, c: Canvas) -> None:
        c.action(OK, "Play again" if self.has_clock else "Next")
        if not self.has_clock:
            c.action(ALT, c.by("Answer", "Best", "Solution"))
            c.action(BACK, "Retry")

    def go_on(self, role: str) -> None:
        if role == ALT:
            self.app.open("tiles.solution.Solution", [("You", self._first_cells, self.themes[0], self.moves)])
        elif role == BACK:
            self._retry()
        elif self.has_clock:
            from firmware.menus.new_game import begin

            begin(self.app, self.kind)
        else:
            self._deal()

    def hint(self) -> None:
        self._helped = True
        super().hint()

    def pause_rows(self) -> list[Row]:
        if self.has_clock or self.mode != PLAYING:
            return super().pause_rows()
        return super().pause_rows() + [("retry", "Start this card again", "", ""), ("skip", "Skip this card", "", "")]

    def from_pause(self, value: str) -> str:
        if value == "hint":
            return super().from_pause(value)
        if value == "retry":
            self._helped = self._helped or self.moves > 0
            self._retry()
        else:
            if self.kind == PUZZLE and self.moves and not self._counted:
                Records(self.app.profile.store, self._helped).tally(PUZZLES_AT_PAR, 0)
            self._deal()
        self.app.back()
        return ""

    def draw_strip(self, c: Canvas) -> None:
        if self.has_clock:
            picture.draw_caption(c, f"Card {self.number} of {ATTACK_CARDS}")
        else:
            picture.draw_caption(
                c, f"Puzzle {self.number}: par {self.par}" if self.show_backs else f"Card {self.number}"
            )
