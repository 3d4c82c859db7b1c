"""A step of the 9 Lives ladder: make your bid, with every hand open and every rival against you."""

from engine.lives.rules import OVER, TAKE, card_of, points
from engine.lives.view import View
from firmware.core.screen import ALT, BACK, DOUBLE_TAP_MS, MENU, OK, Canvas
from firmware.core.sound import CARD
from firmware.games.climb import Climb
from firmware.games.game_screen import GameScreen, Session
from firmware.games.lives import ladder_widgets, phrases
from firmware.games.lives.ladder_ending import Ending
from firmware.saves.profile import BOT_SPEED
from firmware.text import say, say_one, words
from firmware.typedefs import Iterator, Row, Text
from firmware.ui.canvas import BAD, GOOD, PANEL, spelt

_RIVAL_MS = (1100, 700, 350)


class LivesStep(GameScreen):
    guard = DOUBLE_TAP_MS
    _thinking: Iterator[int | None] | None = None
    _decided: int | None
    _tries = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.climb = Climb(self.app, session)
        self._deal()

    def _deal(self) -> None:
        self.climb.begin()
        self.ending, self.is_over, self.focus = Ending(self.climb.digits), False, None
        self._tries, self._made, self._news = self._tries + 1, 0, ""
        self._proceed(0)

    def _proceed(self, dwell: int) -> None:
        """Works out what comes next. The rivals think while the last move lingers."""
        app, now = self.app, self.ending.round
        self.view = view = View(now, 0, 0, [0] * len(now.hands))
        view.known = now.hands
        self.advised = self._decided = None
        self._advice: Text = ""
        self.stage, self.guard = (self._tries, self._made), DOUBLE_TAP_MS
        self._due = app.time + dwell * app.animates
        self._think(None if view.legal else self.ending.judge() if now.phase == OVER else self.ending.think())
        app.redraw()

    def _think(self, thinking: Iterator[int | None] | None) -> None:
        self._thinking, self.working = thinking, thinking is not None
        self.wake = self.app.time if thinking else None

    def tick(self, now: int) -> None:
        self.wake = now
        if self._thinking:
            for self._decided in self._thinking:  # noqa: B020
                return  # after one step
            self._thinking = None
        if self.view.legal:
            self._advise()
        elif now < self._due:
            self.wake = self._due
        elif self._decided is not None:
            self.pick(self._decided)
        else:
            self._finish()

    def pick(self, move: int) -> None:
        """Makes a move, whoever's it is."""
        app, now = self.app, self.ending.round
        seat, players = now.to_move, self.session.players
        self.ending.apply(move)
        self._made += 1
        is_won = now.phase in (TAKE, OVER)
        self._news = phrases.event_words(players, now.winning if is_won else seat, OVER if is_won else move)
        if app.animates:
            app.sound.play(CARD)
        self._proceed(_RIVAL_MS[app.profile.get(BOT_SPEED)] * (2 if now.phase == TAKE else 1))

    def _finish(self) -> None:
        self.climb.finish(self.ending.is_made())
        self.is_over, self.stage = True, self._tries
        self._think(None)
        self.app.redraw()

    def _slip(self) -> str:
        slip = self.ending.slip
        return say(words.TAKE_LOST_IT if slip >= TAKE else words.PLAY_LOST_IT, phrases.card_name(card_of(slip)))

    def _advise(self) -> None:
        move = self._decided
        if self.ending.slip >= 0 or move is None:
            self._advice = self._slip()
        else:
            self._advice = say_one(words.HINT_IS, move >= TAKE, phrases.card_name(card_of(move)))
            self.advised = self.focus = move
        self._think(None)
        self.app.redraw()

    def _ask_advice(self) -> None:
        if len(self.view.legal) > 1:
            self.mark_helped()
        self._think(self.ending.think())

    def act(self, role: str) -> None:
        if role == MENU:
            self.pause()
        elif role == ALT:
            self._ask_advice()
        elif not self.is_over or self.climb.go_on(role):
            self._deal()

    def resume(self) -> None:
        self.guard = DOUBLE_TAP_MS

    def quit(self) -> None:
        self.climb.leave()

    def pause_rows(self) -> list[Row]:
        rows: list[Row] = [("hint", words.HINT, "", words.LADDER_HINT_NOTE), ("retry", words.RESTART_STEP, "", "")]
        return [] if self.is_over else rows[not self.view.legal :]

    def from_pause(self, value: str) -> Text:
        self.act(ALT if value == "hint" else BACK)
        self.app.back()
        return ""

    def print_history(self) -> None:
        print("9 Lives ladder, step", self.climb.step + 1, self.ending.round.past, self.ending.round.table)

    def _goal(self) -> Text:
        """The bid, and how many more tricks would make it. Each one that is won costs every rival a card."""
        view = self.view
        bid, won = view.bids[0], view.tricks[0]
        counts = [
            len(view.known[seat]) + (view.phase < TAKE and view.table[seat] >= 0) for seat in range(1, view.players)
        ]
        more = [str(count) for count in range(min(counts) + 1) if points(bid, won + count) > 0]
        if self.is_over or view.phase == OVER or not more:
            return say(words.BID_AND_WON, phrases.bid_name(bid), phrases.bid_name(bid, 1), won)
        amount = (", ".join(more[:-1]) + " " + say(words.OR) + " ") * (len(more) > 1) + more[-1]
        amount = say(words.NO_MORE) if amount == "0" else amount
        return say(words.WIN_MORE, phrases.bid_name(bid), phrases.bid_name(bid, 1), won, amount, "/".join(more))

    def _prompt(self) -> Text:
        view = self.view
        if self.is_over and not self.ending.is_made():
            return self._slip()
        if self.is_over:
            return words.BID_MADE if self.climb.is_passed else words.NOW_UNAIDED
        if not view.legal:
            return self._news
        if self.working or self._advice:
            return self._advice or words.THINKING
        if not self._made:
            return words.TAKE_THE_ONE if view.phase == TAKE else words.PLAY_THE_ONE
        if self.app.animates or not view.past or view.phase == TAKE:
            return phrases.instruction(view)
        news, what_next = phrases.trick_words(self.session.players, view), phrases.instruction(view)
        return say(words.NEWS_AND_NEXT, news.split("|")[0], spelt(what_next).split("|")[0])

    def draw(self, c: Canvas) -> None:
        view, title, colour = self.view, say(words.STEP_NUMBER, self.climb.step + 1), PANEL
        if self.is_over:
            title = say_one(words.VERDICTS, self.ending.is_made() + self.climb.is_passed)
            colour = GOOD if self.ending.is_made() else BAD
        ladder_widgets.draw_header(c, title, self._goal())
        ladder_widgets.draw_rows(c, view, self.session.players, self.advised, colour)
        c.note(self._prompt())
        if self.is_over:
            self.climb.offer_next(c)
        elif view.legal:
            c.action(OK, words.TAKE if view.phase == TAKE else words.PLAY)
        if self.app.has_cursor and not self.is_over:  # labels leave no buttons for these, so they are in the menu too
            c.action(BACK, words.REDO)
            if view.legal:
                c.action(ALT, words.HINT)
        c.action(MENU, words.MENU)
