"""Plays a match: takes the people's choices, paces the bots, and keeps each hand to its owner."""

from __future__ import annotations

from engine.lives.rules import TAKE
from firmware.game_screen import GameScreen
from firmware.lives.scene import CHOOSING, COVERED, ENDED, WATCHING, draw_catch_up, draw_table
from firmware.lives.session import Session
from firmware.saves.games import mark_helped, read_save, split_save
from firmware.saves.people import seated
from firmware.saves.profile import BOT_SPEED, MOVE
from firmware.saves.store import LIVES
from firmware.screen import ALT, BACK, MENU
from firmware.sound import CARD, HAPPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row

_BOT_MS = (1300, 800, 350)
# A press that was meant to hurry a bot must not play a card, or uncover someone else's hand.
_HURRY_GUARD_MS, _COVER_GUARD_MS = 300, 600
_SLIDE_FRAMES, _FRAME_MS, _STILL = 2, 45, (-1, 0)


class Table(GameScreen):
    rules = "9-lives"
    advice = ""
    _thinking: Iterator[int | None] | None = None
    _decided: int | None = None
    slide = _STILL  # whose card is on its way to the trick, and how many frames away it is
    _due = 0
    mode = CHOOSING
    peeking = _advice_wanted = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = session = self.open_session()
        self.players = seated(app.profile.store, session.header.seats)
        self.viewer = session.people[0] if len(session.people) == 1 else None
        self.proceed(0)

    def open_session(self) -> Session:
        session = read_save(self.app, LIVES, lambda save: Session(*split_save(save, LIVES)))
        self.code = (session.header.kind, session.header.seed)
        self.app.profile.save(MOVE)
        return session

    def proceed(self, dwell: int) -> None:
        """Works out what comes next, after anything has changed."""
        app, session = self.app, self.session
        seat, was_watching = session.match.to_move, self.mode == WATCHING
        self._thinking = self._decided = self.advised = self.wake = None
        self.advice, self.peeking, self._due = "", False, app.time + app.pace(dwell)
        self.view = session.view(self.viewer)
        if session.lingering:
            self.mode = ENDED
        elif seat == self.viewer:
            self.mode = CHOOSING
            if self.focus not in self.view.legal:
                self.focus = None
        elif seat in session.people and not app.pace(dwell):
            self.mode, self.viewer = COVERED, None
        else:
            self.mode = WATCHING
            if seat not in session.people:
                self._thinking = self.bot_thought()
        self.stage = (len(session.match.moves), self.mode)
        self.guard = (
            _COVER_GUARD_MS if self.mode == COVERED else _HURRY_GUARD_MS * (was_watching and self.mode != WATCHING)
        )
        self.survives_restart = bool(app.playing) and seat is not None
        self._schedule(app.time)
        if self._advice_wanted and self.mode == CHOOSING:
            self._advice_wanted = False
            self.ask_advice()
        app.redraw()

    def bot_thought(self) -> Iterator[int | None]:
        return self.session.think()

    def _schedule(self, now: int) -> None:
        self.working = self.mode == WATCHING or self._thinking is not None
        if self.slide[1]:
            self.wake = now + _FRAME_MS
        elif self.working:
            self.wake = now if self._thinking else self._due

    def tick(self, now: int) -> None:
        if self.slide[1]:
            self.slide = (self.slide[0], self.slide[1] - 1)
            self.app.redraw()
        elif self._thinking:
            self._decided = next(self._thinking)
            if self._decided is not None:
                self._thinking = None
                if self.mode == CHOOSING:
                    self._advise(self._decided)
        elif self.mode == WATCHING and now >= self._due:
            if self._decided is None:
                self.proceed(0)
            else:
                self.make(self._decided)
            return
        self._schedule(now)

    def make(self, move: int) -> None:
        app, session = self.app, self.session
        self.slide = (session.match.round.to_move, _SLIDE_FRAMES) if move < TAKE and app.pace(1) else _STILL
        self.keep(session.apply(move))
        state = session.match.round
        trick_ended = session.lingering or state.phase == TAKE
        if app.pace(1):
            app.sound.play(HAPPY if trick_ended and state.winning == self.viewer else CARD)
        self.proceed(_BOT_MS[app.profile.settings[BOT_SPEED]] * (2 if trick_ended else 1))

    def keep(self, moment: int | None) -> None:
        profile, session = self.app.profile, self.session
        if session.match.to_move is None:
            from firmware.lives.record import record_match

            record_match(profile.store, session)
        profile.store.put(LIVES, b"" if session.match.to_move is None else session.pack())
        if moment is not None:
            profile.save(moment)

    def pick(self, value: int) -> None:
        self.make(value)

    def act(self, role: str) -> None:
        self.slide, self.guard = _STILL, 0
        if role == MENU:
            self.pause()
        elif role == BACK:
            self.peeking, self.wake, self.working = not self.peeking, None, False
            if not self.peeking:
                self._schedule(self.app.time)
        elif role == ALT:
            self.ask_advice()
        elif self.mode == COVERED:
            self.viewer = self.session.match.to_move
            self.proceed(0)
        elif self.mode == ENDED:
            self.app.open("lives.summary.Summary", self)
        else:
            self._due = self.app.time
            self._schedule(self.app.time)

    def after_summary(self) -> None:
        session = self.session
        if session.match.to_move is None:
            scores = session.match.scores
            places = [1 + len([other for other in scores if other > own]) for own in scores]
            self.app.home()
            self.app.open("menus.results.Results", session.header, places, [str(score) for score in scores])
        else:
            session.lingering = False
            self.app.back()

    def leave(self) -> None:
        self.slide = _STILL

    def resume(self) -> None:
        """The handheld may have changed hands meanwhile, so nobody's hand is shown unasked."""
        if len(self.session.people) > 1:
            self.viewer = None
        self.proceed(0 if self.session.match.to_move in self.session.people else 600)

    def pause_rows(self) -> list[Row]:
        rows: list[Row] = [
            ("hint", "Hint", "", "The game will count as helped"),
            ("undo", "Undo", "", "Goes back; counts as helped"),
        ]
        if self.session.last_round:
            rows.append(("review", "Review last round", ">", "Every move, all hands open"))
        return rows

    def from_pause(self, value: str) -> str:
        session = self.session
        if value == "review":
            self.app.visit("lives.review.Review", self)
            return ""
        if value == "hint":
            if self.mode not in (CHOOSING, COVERED):
                return "Hints are for your own turn"
            self._advice_wanted = True
        else:
            refusal = session.why_no_undo()
            if refusal:
                return refusal
            mark_helped(self.app, session.header)
            self.session, self._advice_wanted = session.undone(), False
            self.keep(MOVE)
        self.app.back()
        return ""

    def ask_advice(self) -> None:
        if len(self.view.legal) > 1:
            mark_helped(self.app, self.session.header)
        self._thinking = self.session.think("hard")
        self._schedule(self.app.time)

    def _advise(self, move: int) -> None:
        from engine.lives.bots.advice import reason

        self.advice, self.advised, self.focus = reason(self.view, move), move, move
        self.app.redraw()

    def history(self) -> str:
        from engine.lives.notation import format_move

        header = self.session.header
        moves = ", ".join([format_move(move) for move in self.session.match.moves])
        return f"9 Lives, kind {header.kind}, seed {header.seed}, seats {list(header.seats)}: {moves}\n"

    def draw(self, c: Canvas) -> None:
        (draw_catch_up if self.mode == COVERED else draw_table)(c, self)
