"""One person at their tiles: the moves, the claim and the clock. Races, solo games and the lesson build on it."""

from __future__ import annotations

from engine.tiles.solver import solve
from engine.tiles.themes import rotations
from firmware.draw.canvas import BULB, CROSS, PAW
from firmware.game_screen import GameScreen
from firmware.screen import ALT, BACK, HOLD, MENU, OK
from firmware.sound import CARD, GO, REFUSED, SAD
from firmware.tiles import picture
from firmware.tiles.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.tiles.board import Board
    from engine.tiles.themes import Theme
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row

COUNTING, PLAYING, STOPPED = range(3)
_COUNT_MS, _FLIP_MS = 600, 50
# When the game stops under a busy thumb, the next press is not meant for what comes next.
_STOP_GUARD_MS = 500
# A clock that was walked away from pauses itself, so that the board can sleep.
_ABANDONED_MS = 300_000


class Grid(GameScreen):
    rules = "nine-tiles"
    grid = True
    focus = 4
    has_clock = show_backs = False  # a clock is shown and counts; the tiles' hidden faces show
    caption = title = _tally = ""
    mode = STOPPED
    _attempts = _count = banked = 0
    _started: int | None = None
    _edge_on = lifted = -1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards, self._cells = Part(picture.draw_cards), Part(picture.offer_cells)

    def begin(self, board: Board, themes: list[Theme], moves: int = 0, elapsed: int = 0, count: int = 0) -> None:
        app = self.app
        self.board, self.themes, self.moves, self.banked = board, themes, moves, elapsed
        self.dealt = themes  # a card that goes leaves its place empty
        self._started, self._count = None, count if app.pace(1) else 0
        self._attempts += 1
        self._unmark()
        self._enter(COUNTING if self._count else PLAYING)
        self._count_due = app.time + _COUNT_MS

    def _enter(self, mode: int) -> None:
        self.mode, self.stage, self.lifted, self.wake = mode, (self._attempts, mode), -1, self.app.time
        self.timed, self.guard = self.has_clock and mode != STOPPED, _STOP_GUARD_MS * (mode == STOPPED)
        self.app.redraw()

    def stop(self, title: str, caption: str = "") -> None:
        self.leave()
        self.title, self.caption = title, caption or self.caption
        if any([self.board.matches(theme) for theme in self.themes]):
            self._turn_card()
        self._enter(STOPPED)

    def _unmark(self) -> None:
        self.marked: Sequence[int] = ()
        self.caption, self._mark = "", BULB
        self._turned: tuple[Theme, ...] = ()  # a card, and the side of it that is shown

    # The clock runs from when the card is on the glass, and stands while anything covers it.
    def elapsed(self, now: int) -> int:
        return self.banked + (0 if self._started is None else max(0, now - self._started))

    def is_running(self) -> bool:
        return self._started is not None

    def shown(self, now: int) -> None:
        if self.mode == PLAYING and self._started is None:
            self._started = self.wake = now

    def leave(self) -> None:
        self.banked, self._started, self._edge_on = self.elapsed(self.app.time), None, -1
        self._cards.forget()
        self._cells.forget()

    def resume(self) -> None:
        self.wake = self._count_due = self.app.time + _COUNT_MS

    def tick(self, now: int) -> None:
        app = self.app
        if self._edge_on >= 0:
            self._edge_on = -1
            app.redraw()
        if self.mode == COUNTING:
            self.wake = self._count_due
            if now >= self._count_due:
                self._count -= 1
                self.wake = self._count_due = now + _COUNT_MS
                app.sound.play(CARD if self._count else GO)
                app.redraw()
                if not self._count:
                    self._enter(PLAYING)
        elif self.timed and self._started is not None:
            self.wake = now + 1000 - self.elapsed(now) % 1000
            if now - app.power.last_press > _ABANDONED_MS:
                self.pause()
            elif app.pace(1) and self.tally() != self._tally:
                app.redraw()

    def pick(self, value: int) -> None:
        lifted, self.lifted = self.lifted, -1
        if lifted < 0:
            self.lifted = value
        elif lifted != value:
            self.make((lifted, value))
        elif self.app.eink:
            self.make((value,))

    def act(self, role: str) -> None:
        lifted, self.lifted = self.lifted, -1
        if role == MENU:
            self.pause()
        elif self.mode == STOPPED:
            self.go_on(role)
        elif role == HOLD:
            self.claim()
        elif role == ALT and lifted < 0:
            self.app.sound.play(REFUSED)
        elif role == ALT or lifted < 0:
            self.make((lifted if role == ALT else self.focus,))

    def make(self, step: tuple[int, ...]) -> None:
        self.apply(step)
        self.moves += 1
        self._unmark()
        self._edge_on = step[0] if len(step) == 1 and self.app.pace(1) else -1
        self.wake = self.app.time + _FLIP_MS

    def apply(self, step: tuple[int, ...]) -> None:
        self.board.make(step)

    def claim(self) -> None:
        raise NotImplementedError

    def go_on(self, role: str) -> None:
        """A button was pressed after stop()."""
        raise NotImplementedError

    def _turn_card(self) -> list[int]:
        """Shows the nearest card from the side that fits the tiles best, and returns the cells that differ."""
        shown = self.board.shown()
        sides: list[tuple[int, int, list[int], tuple[Theme, ...]]] = []
        for theme in self.themes:
            for side in rotations(theme):
                wrong = [cell for cell in range(9) if side[cell] != shown[cell]]
                sides.append((len(wrong), len(sides), wrong, (theme, side)))
        _, _, wrong, self._turned = min(sides)
        return wrong

    def show_mismatch(self) -> None:
        self.marked, self._mark = self._turn_card(), CROSS
        count = len(self.marked)
        self.caption = "No match: 1 tile differs" if count == 1 else f"No match: {count} tiles differ"
        self.app.sound.play(SAD)

    def hint(self) -> None:
        steps = min([(len(steps), steps) for steps in [solve(self.board, theme) or [] for theme in self.themes]])[1]
        self.mark_next(steps[0] if steps else ())

    def mark_next(self, step: tuple[int, ...]) -> None:
        self._unmark()
        self.marked = step
        self.caption = ("It matches: claim it!", "Flip the marked tile", "Swap the marked tiles")[len(self.marked)]

    def pause_rows(self) -> list[Row]:
        return [("hint", "Hint", "", "Marks a move; counts as helped")] if self.mode == PLAYING else []

    def from_pause(self, value: str) -> str:
        self.hint()
        self.app.back()
        return ""

    def tally(self) -> str:
        """What the top right corner shows."""
        return f"{self.elapsed(self.app.time) // 1000} s" if self.has_clock else f"Moves {self.moves}"

    def draw_strip(self, c: Canvas) -> None:
        """What goes under the tiles when there is no caption."""

    def draw(self, c: Canvas) -> None:
        mode, title = self.mode, "" if self.mode == PLAYING else "Get ready" if self.mode == COUNTING else self.title
        self._tally = "" if mode == STOPPED else self.tally()
        picture.draw_title(c, title, self._tally)
        picture.draw_tiles(c, self.board.cells, self.show_backs, self._edge_on)
        picture.mark_cells(c, [cell for cell in self.marked if cell != self.lifted], self._mark)
        if self.lifted >= 0:
            picture.mark_cells(c, (self.lifted,), PAW)
        themes = [self._turned[1] if theme in self._turned[:1] else theme for theme in self.dealt]
        themes = [side if theme in self.themes else () for theme, side in zip(self.dealt, themes)]
        self._cards.draw(c, themes, self._count if mode == COUNTING else 0)
        if self.caption:
            picture.draw_caption(c, self.caption)
        else:
            self.draw_strip(c)
        if mode == PLAYING:
            self._offer_moves(c)
        elif mode == STOPPED:
            self.offer_next(c)
        c.action(MENU, "Menu")

    def offer_next(self, c: Canvas) -> None:
        c.action(OK, "Next")

    def _offer_moves(self, c: Canvas) -> None:
        self._cells.draw(c)
        carrying = self.lifted >= 0
        if not (carrying and c.eink):  # there, the same button cancels
            c.action(HOLD, c.by("Hold to claim", "Hold to claim", "Hold 1 s to claim"), c.by((3, 3), (1, 1), (122, 1)))
        if c.eink:
            c.action(OK, "Two tiles swap, one twice flips")
            c.action(ALT, "Flip")
            if len(self.dealt) == 1:
                c.paragraph("Name a tile by its row, then its column.", 196, 28, 96)
        else:
            c.action(OK, "Put down" if carrying else "Move")
        if carrying or not c.eink:
            c.action(BACK, "Cancel" if carrying else "Flip")
