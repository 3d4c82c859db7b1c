"""Plays a race a card at a time: a person against live bots, or several people in turn."""

from engine.tiles.race import RIGHT, VOID, WRONG
from firmware.core.app import Session
from firmware.core.screen import DOUBLE_TAP_MS, MENU, OK, Canvas
from firmware.core.sound import HAPPY, SAD
from firmware.games.tiles import FINISHES, SEES_BACKS, STEP_MS, ghosts, layout, turn_widgets, widgets
from firmware.games.tiles.grid_screen import COUNTING, PLAYING, GridScreen
from firmware.games.tiles.round import Attempt, Round
from firmware.games.tiles.state import CLAIMED, PASSED, PAUSED, RaceState
from firmware.saves.profile import BREAK, MOVE, TRICK
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import TYPE_CHECKING, Row, Sequence, Step, Text
from firmware.ui.sprites import BUSY

if TYPE_CHECKING:
    from firmware.games.tiles.lobby import Lobby
else:
    Lobby = "firmware.games.tiles.lobby.Lobby"

_BARS_MS = 500  # a press must wait for a picture of the bots' progress, so those are kept this far apart


class RaceScreen(GridScreen):
    state: RaceState
    round: Round
    attempt: Attempt | None = None  # of the person at the buttons
    covered = _counted = refunds_undo = False
    _ghosts: Sequence[tuple[int, str, Sequence[int]]] = ()
    _bars: Sequence[tuple[int, int, int]] = ()  # the other racers, as they were last drawn
    _bars_due = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state = state = self.restore(RaceState)
        if state.places():
            self.keep()
        self._between_rounds(None)

    def next_card(self) -> None:
        self.round, self.attempt, self.focus = Round(self.state), None, 4
        self._counted = self.survives_restart = False
        self._runs: dict[int, list[int]] = {}  # the latest moves of each person who has claimed
        self._keep_race(MOVE)
        self.app.profile.write_if_due()  # now, as nothing is written while the clock runs
        self.go_on(OK)

    def _between_rounds(self, played: Round | None) -> None:
        """A new game or a saved round needs no standings, and once every person is out the bots play on to the end."""
        people, race, is_over = self.session.people, self.state.race, self.state.places()
        is_begun = (self.state.is_new and not played) or self.state.turns
        if is_begun or (people and not is_over and all(map(race.is_out, people))):
            return self.next_card()
        self.working, self.survives_restart = False, not is_over
        self.app.open(Lobby, self.state, played, self.next_card)

    def _keep_race(self, moment: int) -> None:
        if self.round.is_over() and not self._counted:
            self._counted, self.state.turns = True, b""
            self.record(self.round)
        self.keep(moment)

    def _keep_turn(self, end: int) -> None:
        attempt = self.attempt
        if attempt and not self.round.live and not self.round.is_over():
            self.state.note_turn(end, self.elapsed(self.app.time), attempt.moves, self.board)
            self.keep(TRICK)

    def leave(self) -> None:
        super().leave()
        if self.mode == PLAYING and not self.covered:
            self._keep_turn(PAUSED)

    def go_on(self, role: str) -> None:
        """Finds who is next. When nobody is, the bots finish and the claims are counted."""
        now = self.round
        attempt = now.waiting_person()
        replayed = attempt and now.replay_turn(attempt)
        self.attempt = attempt = None if replayed else attempt
        self.working, self.wake, self.timed = not attempt, None if attempt else self.app.time, False
        if attempt:
            self.covered = len(self.session.people) > 1
            self.stage, self.guard = (len(now.race.pile), attempt.seat, attempt.clock, attempt.moves), DOUBLE_TAP_MS
            self.app.redraw()
            if attempt.theme:  # the other card has been won or lost
                self._keep_race(BREAK)
            if not self.covered:
                self._begin_turn(attempt)
        elif not (replayed or role or now.advance()):  # a press leaves that to the next tick, for a shallower stack
            self._keep_race(BREAK)
            self._between_rounds(now)

    def _begin_turn(self, attempt: Attempt) -> None:
        now, state, self.covered = self.round, self.state, False
        aids = state.aids[attempt.seat]
        self.has_clock, self.show_backs = not state.by_moves, state.by_moves or bool(aids & SEES_BACKS)
        self._may_finish, self._open = now.live and bool(aids & FINISHES), now.race.open_themes
        # Someone who is back for the other card is told which has gone. Others see the cards as they were turned.
        themes = now.race.open_themes if attempt.theme else now.themes
        self.begin(now.race.boards[attempt.seat], themes, attempt.moves, attempt.clock, 3 * self.has_clock)
        self.dealt, self._ghosts = now.themes, ghosts.best_runs(now, attempt, themes, self._runs)
        if attempt.theme:
            self.caption = words.TRY_LAST_CARD if attempt.failed else words.BEATEN_TO_IT
        elif self.has_clock and 0 < attempt.clock == STEP_MS * self.state.handicaps[attempt.seat]:
            self.caption = say(words.YOU_START_AT, attempt.clock // 1000)
        elif self._ghosts and now.added_moves(attempt):
            self.caption = self._par_caption(attempt)

    def tick(self, now: int) -> None:
        played = self.round
        if not self.attempt:
            self.go_on("")
        elif not self.covered:
            super().tick(now)
            if self.mode == COUNTING and played.advance(0):
                self.wake = now
            elif self.mode == PLAYING and played.live and self.started is not None:
                if played.advance(self.elapsed(now)):
                    self._after_bots()
                bot = played.next_up()
                if bot and self.mode == PLAYING:
                    self.wake = min(self.wake or now, now + bot.due - self.elapsed(now))

    def _after_bots(self) -> None:
        now = self.round
        if self._open != now.race.open_themes:
            self._open = now.race.open_themes
            names = [self.session.players[each.seat][0] for each in now.attempts if each.won]
            self.app.sound.play(SAD)
            if now.is_over() and not self._may_finish:
                self.stop(say_one(words.BOTS_WON, len(names), *names))
            else:
                self.themes = self.themes if self._may_finish else self._open
                self.caption = words.FINISH_YOURS if now.is_over() else say_one(words.BOT_TOOK, len(names), *names)
                self.timed = self.has_clock = not now.is_over()
                self._bars = ()
                self.app.redraw()
                self._keep_race(MOVE)
                self.app.profile.write_if_due()  # a card is worth the moment, even against the clock
        elif self.app.animates and self.app.time >= self._bars_due and self._racers() != self._bars:
            self._bars, self._bars_due = (), self.app.time + _BARS_MS
            self.app.redraw()

    def stop(self, title: Text, caption: Text = "") -> None:
        super().stop(title, caption)
        if self.round.live:
            self._keep_race(BREAK)

    def quit(self) -> None:
        """If everyone has had their turn, the claims count now."""
        while not self.round.waiting_person() and self.round.advance():
            pass
        self._keep_race(BREAK)
        super().quit()

    def apply(self, step: Step) -> None:
        assert self.attempt
        if self.round.is_over():  # a child is finishing
            return super().apply(step)
        self.round.move(self.attempt, step)

    def claim(self) -> None:
        now, attempt, clock = self.round, self.attempt, self.elapsed(self.app.time)
        if now.live:
            while now.advance(clock):  # every bot's move that is older than this press counts first
                pass
            self._after_bots()
        if self.mode != PLAYING or not attempt:
            return
        verdict = now.race.verdict(attempt.seat)
        if self._may_finish and (verdict == VOID or now.is_over()):
            return self._finish(attempt)
        if verdict == VOID:
            self.caption = words.CARD_HAS_GONE
            return
        if verdict == WRONG:
            self.show_mismatch()
            if not now.race.punish:
                return
        now.claim(attempt, clock)
        self._runs[attempt.seat] = self.made
        if now.live:
            now.advance(clock)
        if verdict == RIGHT and attempt.theme:
            self.app.sound.play(HAPPY)
            result = say(words.RESULT, seconds(clock), attempt.moves, now.par(attempt, attempt.theme))
            self.stop(words.YOU_WON_CARD if now.live else words.A_MATCH, result)
        else:
            self.stop(words.WRONG_CLAIM)
        self._keep_turn(CLAIMED)

    def _finish(self, attempt: Attempt) -> None:
        """A claim for a card that has gone wins nothing and costs nothing."""
        if not any([self.board.matches(theme) for theme in self.themes]):
            return self.show_mismatch()
        self.round.give_up(attempt)
        self.app.sound.play(HAPPY)
        self.stop(words.YOU_FINISHED, words.WELL_DONE)

    def act(self, role: str) -> None:
        if self.covered and self.attempt and role != MENU:
            return self._begin_turn(self.attempt)
        super().act(role)

    def shown(self, now: int) -> None:
        if self.attempt and not self.covered:
            super().shown(now)

    def pause_rows(self) -> list[Row]:
        playing = self.attempt and not self.covered and self.mode == PLAYING
        return super().pause_rows() + [("pass", words.PASS, "", words.PASS_NOTE)] if playing else []

    def from_pause(self, value: str) -> Text:
        if value != "pass" or not self.attempt:
            return super().from_pause(value)
        self.round.give_up(self.attempt)
        self.stop("")
        self._keep_turn(PASSED)
        self.attempt, self.working = None, True
        self.app.back()
        return ""

    def resume(self) -> None:
        super().resume()
        self.wake = self.wake if self.attempt else self.app.time

    def print_history(self) -> None:
        from engine.tiles.notation import format_move

        moves = ", ".join([format_move(move) for move in self.state.race.moves])
        print("Nine Tiles, from the save", list(self.app.profile.store.get(self.session.tag)), "then", moves)

    def draw(self, c: Canvas) -> None:
        if self.attempt and not self.covered:
            return super().draw(c)
        from firmware.ui.cover import draw_cover, draw_interlude

        if not self.attempt:
            return draw_interlude(c, BUSY, words.COUNTING_CLAIMS)
        lines = [words.STILL_OPEN, words.GO_ON_FROM_THERE] if self.attempt.theme else [words.LOOK_AWAY]
        draw_cover(c, self.session.players[self.attempt.seat], lines)

    def _racers(self) -> list[tuple[int, int, int]]:
        race, racers = self.state.race, []
        for each in self.round.attempts:
            if each is not self.attempt:
                right = widgets.WINNER if each.won else widgets.STOPPED if race.is_out(each.seat) else each.right
                racers.append((self.session.players[each.seat][1], right, race.won[each.seat]))
        return racers

    def draw_rivals(self, c: Canvas) -> None:
        if self.round.live:
            if not (self._bars and self.app.animates and self.mode == PLAYING):
                self._bars = self._racers()
            c.part(layout.RIVALS_PART, self._bars, widgets.draw_racers, self._bars)
        elif self.attempt and c.places[layout.RIVALS] != c.places[layout.STRIP]:
            turn_widgets.draw_waiting(c, self.session.players, self.state.race, self.attempt.seat)

    def draw_strip(self, c: Canvas) -> None:
        now, attempt = self.round, self.attempt
        if now.live or not attempt:
            return
        if self._ghosts:
            bars = self._ghosts_now()
            c.part(layout.STRIP_PART, bars, turn_widgets.draw_ghosts, bars)
        elif self.has_clock:
            widgets.draw_caption(c, say(words.AGAINST_CLOCK, self.session.players[attempt.seat][0]))
        else:
            widgets.draw_caption(c, self._par_caption(attempt))

    def _par_caption(self, attempt: Attempt) -> str:
        pars, added = [self.round.par(attempt, theme) for theme in self.themes], self.round.added_moves(attempt)
        return say_one(words.PAR_ADDED if added else words.PAR_TIES, len(pars) - 1, added, *pars)

    def _ghosts_now(self) -> list[tuple[int, str, int]]:
        """A ghost keeps pace with the clock, or else with the moves. Its bar moves on as the tally does."""
        reached = self.tally() * (1000 if self.has_clock else 1)
        return [(cat, text, ghosts.right_at(trail, reached)) for cat, text, trail in self._ghosts]
