"""Plays a match: asks each seat's source for its move, paces the table, and keeps each hand to its owner."""

from engine.lives.rules import BID, PLAY, TAKE
from firmware.core.screen import ALT, BACK, DOUBLE_TAP_MS, MENU, OK
from firmware.core.sound import CARD, HAPPY
from firmware.games.game_screen import Session
from firmware.games.lives.state import MatchState
from firmware.games.lives.table_picture import CHOOSING, COVERED, ENDED, HELD_BACK, WATCHING, TablePicture
from firmware.games.sources import Source
from firmware.saves.profile import BOT_SPEED, MOVE
from firmware.text import words
from firmware.typedefs import TYPE_CHECKING, Iterator, Row, Sequence, Text

if TYPE_CHECKING:
    from firmware.games.lives.review import Review
    from firmware.games.lives.sheet import Sheet
    from firmware.games.lives.summary import Summary
    from firmware.games.lives.tracker import Tracker
else:
    Review = "firmware.games.lives.review.Review"
    Sheet = "firmware.games.lives.sheet.Sheet"
    Summary = "firmware.games.lives.summary.Summary"
    Tracker = "firmware.games.lives.tracker.Tracker"

_BOT_MS = (1300, 800, 350)
# A thumb that hurries the bots goes on pressing. Its turn is held back until it rests this long, or takes a direction.
_RESTED_MS = 2000


class Table(TablePicture):
    plan: tuple[Sequence[tuple[int, int, int]], int]  # the coach's sentences, and its move's chance
    _wanted = ""  # a row of the pause menu that waits until the person has been uncovered
    _thinking: Iterator[int | None] | None = None
    _decided: int | None = None
    _due, _hurried = 0, False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state = self.restore(MatchState)
        self.viewer = session.people[0] if len(session.people) == 1 else None
        self.app.profile.save(MOVE)
        self.proceed(0)

    def proceed(self, dwell: int) -> None:
        """Works out what comes next, after anything has changed. Where things can move, it lingers first."""
        app, state = self.app, self.state
        seat, dwell = state.match.round.to_move, dwell * app.animates
        self._thinking = self._decided = self.advised = self.chances = self.wake = None
        self.advice, self.peeking, self._due = "", False, app.time + dwell
        self._two_sided, self._half_bid = (), 0
        made = len(state.match.moves)
        is_as_before = self.mode in (CHOOSING, HELD_BACK) and self.stage in ((made, CHOOSING), (made, HELD_BACK))
        if not is_as_before or self._has_taken or self.viewer is None:
            self.view = state.view(self.viewer)  # or else it is as it was, and the table is back the sooner
        self._leads_too = self._has_taken = self._has_just_bid = self.footer_lags = False
        if state.lingering:
            self.mode = ENDED
        elif not self.source(seat).at_buttons:
            self.mode, self._thinking = WATCHING, self.source(seat).next_move(seat, made)
        elif seat == self.viewer and self._hurried:
            self.mode, self._due = HELD_BACK, app.time + _RESTED_MS
        elif seat == self.viewer:
            self.mode = CHOOSING
            self.focus = self.focus if self.focus in self.view.legal else None
        elif dwell:
            self.mode = WATCHING
        else:
            self.mode, self.viewer, self.view = COVERED, None, state.view(None)
        self.view.legal = self.view.legal if self.mode in (CHOOSING, HELD_BACK) else ()
        self.stage = (made, self.mode)
        self._hurried = self._hurried and self.mode == WATCHING
        self.guard = DOUBLE_TAP_MS * (self.mode != WATCHING)
        self.boldest_cursor = 2 if self.view.phase == PLAY else 3  # a bolder one would cover a card's edge
        self.survives_restart = bool(self.session.tag) and not state.places()
        self._schedule(app.time)
        if self._wanted and self.mode == CHOOSING:
            self.ask_advice() if self._wanted == "hint" else app.open(Tracker, self.view, self.session.players)
            self._wanted = ""
        app.redraw()

    def source(self, seat: int) -> Source:
        return self.state.sources[seat]

    def _schedule(self, now: int) -> None:
        self.working = self.mode == WATCHING or self._thinking is not None
        if self.working or self.mode == HELD_BACK:
            self.wake = now if self._thinking else self._due

    def tick(self, now: int) -> None:
        if self._thinking:
            self._decided = move = next(self._thinking)
            if move is not None:
                self._thinking = None
                if self.mode == CHOOSING:
                    self.advised = self.focus = move
                    self._make_room()  # for the words, and for the next bot to think in
                    from firmware.games.lives.hint_words import hint_words

                    self.advice = hint_words(*self.plan)
                    self.app.redraw()
        elif self.mode in (WATCHING, HELD_BACK) and now >= self._due:
            return self.proceed(0) if self._decided is None else self.pick(self._decided)
        self._schedule(now)

    def raw_key(self, button: str, action: str) -> bool:
        if self.mode != HELD_BACK or action != "press":
            return False
        self._due = self.app.time + _RESTED_MS
        if button in self.app.directions:
            stage = self.stage
            self.proceed(0)
            self.stage, self.guard, self.footer_lags = stage, 0, True  # the cursor need not wait for the footer
        return self.mode != HELD_BACK

    def pick(self, move: int) -> None:
        if move in self._two_sided:
            self._half_bid = self.stage = move
        elif self._leads_too:
            stage = self.stage
            self.make(move)
            self.stage, self._has_taken = stage, True
        else:
            self.make(move)

    def is_midway(self) -> bool:
        return self._has_taken

    def make(self, move: int) -> None:
        """Makes a move, from whichever source."""
        app, state, before = self.app, self.state, self.view
        self.keep(state.apply(move))
        trick_ended = state.lingering or state.match.round.phase == TAKE
        if app.animates:
            notes: tuple[int, ...] = HAPPY if trick_ended and state.match.round.winning == self.viewer else CARD
            motion = app.start_motion()
            if motion:
                from firmware.games.lives.motion import show_move

                notes = show_move(motion, self, before, move) + notes
            app.sound.play(notes)
        self.proceed(_BOT_MS[app.profile.get(BOT_SPEED)] * (2 if trick_ended else 1))
        if move >= BID and before.legal and self.mode == WATCHING and app.animates:  # to see the cat lie on the rug
            self._has_just_bid, self.view.phase = True, BID

    def act(self, role: str) -> None:
        self.footer_lags = False
        if role == MENU:
            self.pause()
        elif self.mode == COVERED:
            from firmware.games.lives.cover import has_one_card

            if role == OK and has_one_card(self.view):
                return self.pick(self.state.match.legal_moves()[0])
            self.viewer = self.state.match.to_move
            self.proceed(0)
        elif self._half_bid:
            self._half_bid = self.stage = 0
        elif role == BACK:
            self.peeking, self.wake, self.working = not self.peeking, None, False
            if not self.peeking:
                self._schedule(self.app.time)
        elif role == ALT:
            self.advice = self.help_warning(False) if len(self.view.legal) > 1 else ""
            if not self.advice:
                self._thinking = None
                self.ask_advice()
        elif self.mode == ENDED:
            self.state.close_round()
            self.keep()
            del self.view  # the coach needs its heap to judge the round, and resume() makes another
            self.app.open(Summary, self.state, self.after_summary, Review, Sheet)
        else:
            self._due, self._hurried = self.app.time, self.app.has_cursor
            self._schedule(self.app.time)

    def after_summary(self) -> None:
        if self.state.places():
            return self.show_results()
        self.state.lingering = False
        self.app.back()

    def leave(self) -> None:
        self._thinking = None

    def resume(self) -> None:
        """The handheld may have changed hands meanwhile, so nobody's hand is shown unasked."""
        self._hurried = False
        if len(self.session.people) > 1:
            self.viewer = None
        self.proceed(0 if self.state.match.to_move in self.session.people else 600)

    def pause_rows(self) -> list[Row]:
        rows: list[Row] = [
            ("hint", words.HINT, "", words.LIVES_HINT_NOTE),
            ("undo", words.UNDO, "", words.UNDO_NOTE),
            ("tracker", words.TRACKER, ">", words.TRACKER_NOTE),
            ("sheet", words.SHEET, ">", words.SHEET_NOTE),
            ("review", words.REVIEW, ">", words.REVIEW_NOTE),
        ]
        return rows[: 3 + bool(self.state.last_round) * (1 + bool(self.session.people))]

    def from_pause(self, value: str) -> Text:
        people, refusal = self.session.people, words.NOT_YOUR_TURN * (self.mode in (WATCHING, ENDED))
        if value in ("sheet", "review"):
            self.app.visit(Sheet if value == "sheet" else Review, self.state)
        elif value == "tracker" and len(people) == 1:
            self.app.visit(Tracker, self.state.view(people[0]), self.session.players)
        elif value == "undo":
            from firmware.games.lives.undo import undo

            return undo(self)
        else:
            warning = refusal or (self.help_warning() if value == "hint" else "")
            if not warning:
                self._wanted = value
                self.app.back()
            return warning
        return ""

    def _make_room(self) -> None:
        stack = self.app.stack
        # While this screen is being made, its own code counts as a late import of the one below.
        if self in stack.screens and (self.session.link or not self.app.device.has_spare_heap):
            stack.drop_late_imports()

    def ask_advice(self) -> None:
        self._make_room()  # a bot's search would not fit beside the coach
        from firmware.games.lives.advice import advise

        if len(self.view.legal) > 1:
            self.mark_helped()
        self._thinking = advise(self)
        self._schedule(self.app.time)

    def print_history(self) -> None:
        from engine.lives.notation import format_move

        session, moves = self.session, ", ".join([format_move(move) for move in self.state.match.moves])
        print("9 Lives, kind", session.kind, "seed", session.seed, "seats", list(session.seats), moves)
