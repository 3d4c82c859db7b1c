"""Plays one card of a race with a handheld each. Its clock runs from when the card reached this board's glass."""

from engine.tiles.race import VOID, WRONG
from firmware.core.app import Session
from firmware.core.screen import HOLD, Canvas
from firmware.core.sound import HAPPY, SAD
from firmware.games.tiles import STEP_MS, layout, linked_round, widgets
from firmware.games.tiles.grid_screen import PLAYING, STOPPED, GridScreen
from firmware.games.tiles.linked_round import AT_WORK, CLAIMING, ENTRY_BYTES, FINISHED, HOLD_MS, PASSING, LinkedRound
from firmware.games.tiles.round import Round
from firmware.games.tiles.state import RaceState
from firmware.link.ledger import BEAT_MS
from firmware.saves.profile import BOT
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import TYPE_CHECKING, Row, Sequence, Text

if TYPE_CHECKING:
    from firmware.games.tiles.linked_standings import LinkedStandings
else:
    LinkedStandings = "firmware.games.tiles.linked_standings.LinkedStandings"

_BARS_MS = 500
_VERDICT_MS = 150  # if it comes within this time, the picture that says "Claimed" is never painted
_WARNING_MS = 100  # the table is hushed this long before a right claim
_LINGER_MS = 2500  # over the verdict, before the standings


class LinkedRace(GridScreen):
    state: RaceState
    survives_restart = True
    _status, _bars_due, _tiles_at, _right = AT_WORK, 0, -1, 0
    _bars: Sequence[tuple[int, int, int]] = ()
    _leave_at: int | None = None

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._link = link = session.link
        self.round = played = self.restore(LinkedRound)
        self.state, self.attempt = state, attempt = played.state, played.attempts[link.ledger.seat]
        self.has_clock, self.show_backs = not state.by_moves, state.by_moves
        for note in (link.own_note, link.ledger.recalled):
            if note and played.unfinished and linked_round.status_and_clock(note)[1] > attempt.clock:
                played.load(attempt, note)
        link.ledger.recalled = link.ledger.news = b""
        for other in played.attempts:
            if link.ledger.gone >> other.seat & 1:  # its bot starts now
                other.clock = max(other.clock, attempt.clock)
        self.waits_for_link = played.unfinished > 0
        link.spend(LinkedRace, LinkedRound, Round, RaceState)
        # Nor are there turns to take or hints to give.
        Round.replay_turn = RaceState.turn = RaceState.note_turn = None  # type: ignore[assignment]
        RaceState._restore = GridScreen.from_pause = GridScreen.mark_next = None  # type: ignore[assignment]
        GridScreen.pause_rows = None  # type: ignore[assignment]
        self._begin_turn(3)
        self._show_news(False)

    def _begin_turn(self, count: int) -> None:
        played, attempt = self.round, self.attempt
        themes = played.race.open_themes or played.themes
        self.begin(played.race.boards[attempt.seat], themes, attempt.moves, attempt.clock, count)
        self.dealt, self._status, self._tiles_at = played.themes, AT_WORK, -1
        if self.state.by_moves:
            pars = [played.par(attempt, theme) for theme in themes]
            added = played.added_moves(attempt)
            self.caption = say_one(words.PAR_ADDED if added else words.PAR_TIES, len(pars) - 1, added, *pars)
        elif 0 < attempt.clock == STEP_MS * self.state.handicaps[attempt.seat]:
            self.caption = say(words.YOU_START_AT, attempt.clock // 1000)

    def heard(self) -> None:
        ledger, played = self._link.ledger, self.round
        self.app.time = self.app.device.now()
        self._warn_of_claim()
        if ledger.note and ledger.may_write():
            self._post()
            notes = {seat: ledger.note_of(seat) for seat, who in enumerate(self.session.seats) if who < BOT}
            entry = all([len(note) == ENTRY_BYTES for note in notes.values()]) and played.decide(notes)
            if self.app.stack.is_tight:  # the link needs the 4 KB that planning a bot's moves loads
                self.app.stack.drop_late_imports()
            ledger.news = bytes([attempt.right for attempt in played.attempts])
            if entry:
                ledger.write(entry)
        self._follow_ledger()

    def _warn_of_claim(self) -> None:
        now, controls = self.app.time, self.app.controls
        if controls.held_since and now >= controls.held_since + controls.hold_ms - _WARNING_MS and self._right == 9:
            self._link.ledger.hush(now)

    def _follow_ledger(self) -> None:
        played = self.round
        if played.read < len(self._link.ledger.text):
            was_over = played.is_over()
            try:
                is_own = self.attempt in played.catch_up()
            except ValueError:
                return self._link.refuse()
            if not was_over:
                self._show_news(is_own)
        self._post()
        self.waits_for_link = played.unfinished > 0
        if self._leave_at is not None and self.app.time >= self._leave_at and not played.unfinished:
            self.app.back()  # there is no heap for both
            self.app.open(LinkedStandings, self.session)

    def _post(self, is_urgent: bool = False) -> None:
        attempt, pressed = self.attempt, self.app.controls.held_since
        if self._tiles_at != self.moves:
            self._tiles_at = attempt.moves = self.moves
            self._tiles = linked_round.tiles_number(self.board.cells)
            self._right = 9 - min([len(self.board.differences(theme)) for theme in self.themes])
        clock = self.elapsed(self.app.time if pressed is None else pressed)
        note = self.round.report(attempt, self._status, clock, self._tiles, self._right)
        self._link.post(note, b"" if self._link.ledger.note else self.round.position(), is_urgent)

    def _show_news(self, is_own: bool) -> None:
        played, attempt, players = self.round, self.attempt, self.session.players
        names = [players[each.seat][0] for each in played.attempts if each.won]
        wrong = [players[each.seat][0] for each in played.attempts if each.failed]
        if played.race.may_claim(attempt.seat):
            if is_own:
                self._begin_turn(0)
                self.caption = words.TRY_LAST_CARD if attempt.failed else words.BEATEN_TO_IT
            elif self.themes != played.race.open_themes:
                self.themes, self._tiles_at = played.race.open_themes, -1
                self.caption = say_one(words.CARD_TAKEN, len(names), *(names + wrong))
            self.app.redraw()
            return
        self.app.sound.play(HAPPY if attempt.won else SAD)
        self.app.profile.save()
        title: Text = say_one(words.WHO_TOOK, len(names), *names)
        caption = self.caption if attempt.failed else ""
        if attempt.won or (self._status == CLAIMING and not is_own):
            self.banked, self.started = attempt.clock if attempt.won else self.banked, None
            caption = say(words.YOUR_RESULT, seconds(self.banked), self.moves)
        elif wrong and not attempt.failed:
            caption = say(words.CLAIMED_WRONGLY, wrong[0])
        if attempt.won or attempt.failed:
            title = words.YOU_WON_CARD if attempt.won else words.WRONG_CLAIM
        elif not played.is_over():
            title = words.WAITING_FOR_OTHERS
        # A claim that came too late still has its time in the standings.
        self._status, self.caption = CLAIMING if self._status == CLAIMING and not is_own else FINISHED, ""
        self.stop(title, caption)
        self.stage = (self.stage, played.is_over())

    def show_match(self) -> None:
        if self.mode == STOPPED or not self.app.animates:
            super().show_match()

    def shown(self, now: int) -> None:
        super().shown(now)
        if self.mode == STOPPED and self.app.animates:  # turning the card would double the verdict's painting
            self.show_match()
            self.app.redraw()
        if self.round.is_over():
            self._leave_at = now + _LINGER_MS

    def tick(self, now: int) -> None:
        if self._status == CLAIMING and self.mode == PLAYING:
            return self.stop(words.CLAIMED)
        super().tick(now)
        if self.app.animates:
            self.wake = min(self.wake or now + _BARS_MS, now + _BARS_MS)
            if now >= self._bars_due and self._racers() != self._bars:
                self._bars, self._bars_due = (), now + _BARS_MS
                self.app.redraw()

    def raw_key(self, button: str, action: str) -> bool:
        if action == "press" and button == self.app.controls.buttons[HOLD]:  # so that a beat falls on the warning
            self._link.ledger.due = self.app.time + HOLD_MS - _WARNING_MS - BEAT_MS
        if self._status == CLAIMING and self.mode == PLAYING:
            return action != "release"
        return super().raw_key(button, action)

    def claim(self) -> None:
        race, app = self.round.race, self.app
        verdict = race.verdict(self.attempt.seat)
        if verdict == VOID:
            self.caption = words.CARD_HAS_GONE
            return
        if verdict == WRONG:
            self.show_mismatch()
            if not race.punish:
                return
        self.banked, self.started = self.elapsed(app.time - app.controls.hold_ms + HOLD_MS), None
        self._status, self.wake = CLAIMING, app.time + _VERDICT_MS * app.animates
        self._post(True)

    def resume(self) -> None:
        """After a pause, everyone gets the countdown again."""
        if self._status == AT_WORK:
            self.attempt.clock, self.attempt.moves = self.banked, self.moves
            sides = self.sides
            self._begin_turn(3)
            self.sides = sides
        elif self.mode != STOPPED:
            self.stop(words.CLAIMED if self._status == CLAIMING else words.WAITING_FOR_OTHERS)

    def go_on(self, role: str) -> None:
        self._leave_at = 0
        self.heard()

    def pause_rows(self) -> list[Row]:
        """There are no hints, which would spoil the others' race."""
        return [("pass", words.PASS, "", words.PASS_NOTE)] * (self._status == AT_WORK)

    def from_pause(self, value: str) -> Text:
        self._status = PASSING
        self.app.back()
        return ""

    def offer_next(self, c: Canvas) -> None:
        if self.round.is_over():
            super().offer_next(c)

    def _racers(self) -> list[tuple[int, int, int]]:
        race, news, racers = self.state.race, self._link.ledger.news + bytes(8), []
        for each in self.round.attempts:
            if each is not self.attempt:
                seat = each.seat
                right = widgets.WINNER if each.won else widgets.STOPPED if race.is_out(seat) else min(news[seat], 9)
                racers.append((self.session.players[seat][1], right, race.won[seat]))
        return racers

    def draw_rivals(self, c: Canvas) -> None:
        if not (self._bars and self.app.animates and self.mode == PLAYING):
            self._bars = self._racers()
        c.part(layout.RIVALS_PART, self._bars, widgets.draw_racers, self._bars)
