"""One person at their tiles: the moves, the claim and the clock. Races, solo games and the lesson build on it."""

from engine.tiles.board import Board
from engine.tiles.themes import rotations
from firmware.core.screen import ALT, BACK, DOUBLE_TAP_MS, HOLD, MENU, OK
from firmware.core.sound import CARD, CLICK, GO, SAD
from firmware.games.game_screen import GameScreen, Pause
from firmware.games.tiles import CLOCK_SHIFT, COARSE_SHIFT, layout, widgets
from firmware.text import say_one, words
from firmware.typedefs import Any, Row, Sequence, Step, Text, Theme
from firmware.ui.canvas import INK, LEFT, Canvas
from firmware.ui.sprites import HINTED, LIFTED, MISPLACED

COUNTING, PLAYING, STOPPED = range(3)
_COUNT_MS = 600
# A clock that was walked away from pauses itself, so that the board can sleep.
_ABANDONED_MS = 300_000
# Letting go of A puts a tile down only if A was held on purpose: for this long, and through a whole push or well into
# one. A quick thumb that rolls from A onto a direction does neither.
_GRIP_MS, _OVERLAP_MS = 120, 150
_MOVES_KEPT = 48  # for the undo and the ghost


class GridScreen(GameScreen):
    labels_itself = footer_lags = True
    focus, cursor_colour = 4, INK  # pink would be lost beside red and purple tiles
    refunds_undo = True  # an undo takes its move off the count, and so counts as help
    has_clock = show_backs = False  # a clock is shown and counts; the tiles' hidden faces show
    caption: Text = ""
    _old_caption: Text = ""
    title: Text = ""
    mode = STOPPED
    _begun = _count = banked = 0
    started: int | None = None
    lifted = _tally = meant = -1
    _gripped = _pushed = 0  # when A went down, if it still is; and since when a push has made that a swap

    def begin(self, board: Board, themes: list[Theme], moves: int = 0, elapsed: int = 0, count: int = 0) -> None:
        app = self.app
        self.board, self.themes, self.moves, self.banked = board, themes, moves, elapsed
        self.title, self.dealt = "", themes  # a card that goes leaves its place empty
        self.started, self._count = None, count * app.animates
        self._begun += 1
        self.sides = {theme: theme for theme in themes}  # each card stays as it was last turned
        self.made: list[int] = []
        self.unmark()
        self._enter(COUNTING if self._count else PLAYING)
        self._count_due = app.time + _COUNT_MS

    def _enter(self, mode: int) -> None:
        self.mode, self.stage, self.lifted, self.wake = mode, (self._begun, mode), -1, self.app.time
        # When the game stops under a busy thumb, the next press is not meant for what comes next.
        self.timed, self.guard = self.has_clock and mode != STOPPED, DOUBLE_TAP_MS * (mode == STOPPED)
        self._tally = self.tally()
        self.app.redraw()

    def stop(self, title: Text, caption: Text = "") -> None:
        self.leave()
        self.title, self.caption = title, caption or (self.caption if self.caption != self._old_caption else "")
        self.show_match()
        self._enter(STOPPED)

    def show_match(self) -> None:
        if any([self.board.matches(theme) for theme in self.themes]):
            self._fit_card()

    def unmark(self) -> None:
        self.marked: Sequence[int] = ()
        self.caption, self._mark, self.meant = "", HINTED, -1

    # The clock runs from when the card is on the glass, and stands while anything covers it.
    def elapsed(self, now: int) -> int:
        return self.banked + (0 if self.started is None else max(0, now - self.started))

    def shown(self, now: int) -> None:
        if self.mode == PLAYING and self.started is None:
            self.started = self.wake = now

    def leave(self) -> None:
        self.banked, self.started = self.elapsed(self.app.time), None

    def resume(self) -> None:
        self.wake = self._count_due = self.app.time + _COUNT_MS
        self._tally = self.tally() if self.mode == PLAYING else 0
        self.guard = DOUBLE_TAP_MS // (1 + self.timed)  # the button that resumes also flips

    def tick(self, now: int) -> None:
        app = self.app
        if self.caption and self.caption == self._old_caption:
            self.caption = ""
            app.redraw()
        self._old_caption = ""
        if self.mode == COUNTING:
            self.wake = self._count_due
            if now >= self._count_due:
                self._count -= 1
                self.wake = self._count_due = now + _COUNT_MS
                app.sound.play(CARD if self._count else GO)
                app.redraw()
                if not self._count:
                    self._enter(PLAYING)
        elif self.timed and self.started is not None:
            self.wake = now + 1000 - self.elapsed(now) % 1000
            if now - app.power.last_press > _ABANDONED_MS:
                self.pause()
        if app.animates and self.tally() != self._tally:  # here, so that a move's picture need not wait for it
            self._tally = self.tally()
            app.redraw()

    def raw_key(self, button: str, action: str) -> bool:
        """Watches for a swap that is made by holding A, pushing, and letting go."""
        app = self.app
        if button == "a":
            is_swap = self._pushed and app.time >= max(self._pushed, self._gripped + _GRIP_MS)
            self._gripped, self._pushed = app.time * (action == "press"), 0
            if is_swap and action == "release" and self.lifted >= 0:
                app.sound.play(CLICK)
                self.pick(self.focus)
                app.redraw()
        elif self._gripped and button in app.directions:
            if action == "press":
                self._pushed = self._pushed or app.time + _OVERLAP_MS
            elif self._pushed:
                self._pushed = app.time
        return False

    def pick(self, value: int) -> None:
        lifted, self.lifted = self.lifted, -1
        if lifted < 0:
            self.lifted = value
        elif lifted != value:
            self.make((lifted, value))
        elif not self.app.has_cursor:
            self.make((value,))

    def is_midway(self) -> bool:
        return self.lifted >= 0

    def act(self, role: str) -> None:
        if role == ALT and self.mode == PLAYING and (self.app.has_cursor or self.lifted < 0):
            return self.turn_card()
        lifted, self.lifted = self.lifted, -1
        if role == MENU:
            self.pause()
        elif self.mode == STOPPED:
            self.go_on(role)
        elif role == HOLD:
            self.claim()
        elif role == ALT or lifted < 0:
            self.make((lifted if role == ALT else self.focus,))

    def make(self, step: Step) -> None:
        self.apply(step)
        self.moves += 1
        if not self.session.link:
            del self.made[:-_MOVES_KEPT]
            self.made.append(self.elapsed(self.app.time) >> COARSE_SHIFT << CLOCK_SHIFT | step[0] << 4 | step[-1])
        caption = self.caption
        self.unmark()
        if self.timed and self.app.animates:  # what it covers takes long to paint, so it goes after this move's picture
            self.caption = self._old_caption = caption
        self.wake = self.app.time
        widgets.move_tiles(self.app, self.board.cells, step)

    def apply(self, step: Step) -> None:
        self.board.make(step)

    def claim(self) -> None: ...
    def go_on(self, role: str) -> None: ...  # a button was pressed after stop()

    def undone(self) -> None: ...  # a move was taken back

    def turn_card(self) -> None:
        """A quarter turn clockwise, of both if there are two. Marks were for the side that has gone."""
        self.sides = {theme: rotations(side)[1] for theme, side in self.sides.items()}
        if self.marked:
            self.unmark()

    def _fit_card(self) -> list[int]:
        """Shows the nearest card from the side that fits the tiles best, and returns the cells that differ."""
        shown = self.board.shown()
        sides = [(theme, side) for theme in self.themes for side in rotations(self.sides[theme])]
        theme, side = min(sides, key=lambda both: sum([a != b for a, b in zip(both[1], shown)]))
        self.sides[theme] = side
        return [cell for cell in range(9) if side[cell] != shown[cell]]

    def show_mismatch(self) -> None:
        self.marked, self._mark = self._fit_card(), MISPLACED
        self.caption = say_one(words.TILES_DIFFER, len(self.marked) != 1, len(self.marked))
        self.app.sound.play(SAD)

    def mark_next(self, step: Step) -> None:
        self.unmark()
        self.marked, self.caption = step, say_one(words.NEXT_STEP, len(step))

    def pause_rows(self) -> list[Row]:
        from firmware.games.tiles.helps import rows

        return rows(self) if self.mode == PLAYING else []

    def pause(self) -> None:
        self.app.open(Pause, self.session, self.pause_rows(), self._from_pause, self.quit)

    def _from_pause(self, value: str) -> Text:
        return GridScreen.from_pause(self, value) if value == "undo" else self.from_pause(value)

    def from_pause(self, value: str) -> Text:
        from firmware.games.tiles.helps import hint, undo

        return undo(self) if value == "undo" else hint(self)

    def tally(self) -> int:
        """What the top right corner shows: seconds or moves."""
        return self.elapsed(self.app.time) // 1000 if self.has_clock else self.moves

    def draw_strip(self, c: Canvas) -> None: ...  # what goes under the tiles when there is no caption
    def draw_rivals(self, c: Canvas) -> None: ...  # in the strip too, unless they have a place of their own

    def draw(self, c: Canvas) -> None:
        mode, places, buttons = self.mode, c.places, c.places[layout.BUTTONS][self.has_clock]
        tally = self._tally if self.app.animates else self.tally()
        title = self.title if mode == STOPPED else words.GET_READY if mode == COUNTING else buttons[0]
        unit = 0 if mode == STOPPED else words.SECONDS if self.has_clock else words.MOVES_MADE
        room, fifths = buttons[5] - c.line * c.low_battery, self.app.controls.progress * (mode != STOPPED)
        facts = title, unit, tally, room, fifths
        c.part(layout.TITLE_PART, facts, widgets.draw_tally, *facts)
        dealt, count = self.dealt, self._count if mode == COUNTING else 0
        for at in range(len(dealt)):
            card = self.sides[dealt[at]] if dealt[at] in self.themes else (), at, len(dealt), count, at == self.meant
            c.part(layout.CARD_PARTS + at, card, widgets.draw_card, *card)
        if self.caption:
            c.part(layout.STRIP_PART, self.caption, widgets.draw_caption, self.caption)
        else:
            self.draw_strip(c)
        if not self.caption or places[layout.RIVALS] != places[layout.STRIP]:
            self.draw_rivals(c)
        widgets.draw_tiles(c, self.board.cells, self.show_backs)  # late, so that they can go straight to the glass
        for cell in self.marked:
            if cell != self.lifted:
                widgets.mark_cell(c, cell, self._mark)
        if self.lifted >= 0:
            widgets.mark_cell(c, self.lifted, LIFTED)
        if mode == PLAYING:
            self._offer_moves(c, buttons)
        elif mode == STOPPED:
            self.offer_next(c)
        c.action(MENU, words.MENU)

    def offer_next(self, c: Canvas) -> None:
        c.action(OK, words.NEXT)

    def _offer_moves(self, c: Canvas, buttons: tuple[Any, ...]) -> None:
        c.part(layout.CELLS_PART, 0, widgets.offer_cells)
        carrying, (_, claim, claim_at, turn, turn_at, _) = self.lifted >= 0, buttons
        if self.app.has_cursor:
            c.action(HOLD, claim, claim_at)
            c.action(ALT, turn, turn_at)
            c.action(OK, words.PUT_DOWN if carrying else words.MOVE)
            c.action(BACK, words.CANCEL if carrying else words.FLIP)
            return
        c.action(OK, words.HOW_TO_MOVE)
        if carrying:  # the same buttons flip and turn, and cancel and claim
            if not self.app.controls.holds_alt:
                c.action(ALT, words.FLIP)
            c.action(BACK, words.CANCEL)
        else:
            c.action(ALT, turn)
            c.action(HOLD, claim, claim_at)
        if len(self.dealt) == 1:
            c.block(words.HOW_TO_END_MOVE if carrying else words.HOW_TO_NAME, c.places[layout.HELP], LEFT)
