"""The end of a round: why each player gained or lost."""

from engine.lives.rules import ROUNDS, TARGET, points
from firmware.core.app import HELPED, LESSON, PLAYED_BEFORE
from firmware.core.screen import ALT, BACK, DOUBLE_TAP_MS, OK, Screen
from firmware.core.sound import HAPPY, SAD
from firmware.games.lives.phrases import bid_name
from firmware.games.lives.state import MatchState
from firmware.text import say, words
from firmware.typedefs import Box, Callable, Iterator, Route
from firmware.ui.canvas import BAD, GOOD, HEADING, RIGHT, WIDEST_NAME, Canvas
from firmware.ui.rows import grid
from firmware.ui.sprites import FACE, SCORE


def explanation(bid: int, tricks: int, score: int) -> str:
    gain = points(bid, tricks)
    word = words.BID_HIT if gain > 0 else words.BID_MISSED if score + gain >= 0 else words.BID_MISSED_AT_NOUGHT
    return say(word, bid_name(bid), bid_name(bid, 1), tricks, -gain)


class Summary(Screen):
    """While it is being read, the coach judges the round for the ratings."""

    guard = DOUBLE_TAP_MS
    _judging: Iterator[None] | None = None

    def __init__(
        self, state: MatchState, go_on: Callable[[], None], review: Route[[MatchState]], sheet: Route[[MatchState]]
    ) -> None:
        assert state.last_round
        self._state, self._last, self._go_on, self._pages = state, state.last_round, go_on, {ALT: review, BACK: sheet}
        self._gains = [points(bid, tricks) for bid, tricks in zip(self._last.end.bids, self._last.end.tricks)]
        self._motion = self.app.start_motion()
        session = state.session
        # The others would wait for a linked game's review, and its heap has no room. A second try has no save.
        self._is_real = bool(session.tag and session.people and not session.link and not session.flags & LESSON)
        self._is_rated = self._is_real and not session.flags & (HELPED | PLAYED_BEFORE)
        self.app.sound.play(HAPPY if any([self._gains[seat] > 0 for seat in state.session.people]) else SAD)

    def shown(self, now: int) -> None:
        if self._is_rated and not self._judging:
            self._judging, self.wake = self._judge(), now

    def leave(self) -> None:
        self._judging = None

    def _judge(self) -> Iterator[None]:
        from firmware.games.lives.judging import enter, judge_all

        yield from judge_all(self._state, self.app)
        enter(self.app.profile, self._state)

    def tick(self, now: int) -> None:
        for _ in self._judging or ():
            self.wake = now
            break

    def draw(self, c: Canvas) -> None:
        last, count = self._last, len(self._gains)
        c.header(
            say(words.ROUND_OF, last.number + 1, ROUNDS), words.GAME_ENDS if self._state.places() else words.ENDS_AT
        )
        pitch = min((c.bottom - c.top - 1) // 4, 4 * c.line)
        top = (c.top + c.bottom + c.gap + 1 - count * pitch) // 2
        for seat, box in enumerate(grid(c, count, 1, top, c.bottom + c.gap, pitch)):
            self._draw_row(c, seat, box)
        self._motion = None
        session, onward = self._state.session, words.RESULTS if self._state.places() else words.NEXT_ROUND
        c.action(OK, onward if session.tag or session.link else words.BACK_TO_REVIEW)
        if session.tag and not session.link:
            c.action(BACK, words.SHEET)
        if self._is_real:
            c.action(ALT, words.REVIEW)

    def _draw_row(self, c: Canvas, seat: int, box: Box) -> None:
        (x, y, w, h), (name, cat), end = box, self._state.session.players[seat], self._last.end
        people = self._state.session.people
        gain, before, after = self._gains[seat], self._last.scores_before[seat], self._state.match.scores[seat]
        c.panel(x, y, w, h, GOOD if gain > 0 else BAD, gain > 0)
        left = c.centred(FACE, cat, x + 2 * c.gap, y, c.size(FACE)[0], h) + 2 * c.stroke - 1
        pitch = max(c.line, h * 43 // 100)
        first = y + (h - pitch - c.capital - 1) // 2
        c.text(name, left, first)
        c.text(
            c.fit(
                explanation(end.bids[seat], end.tricks[seat], before), (x + w - left) * (w <= 10 * h) or w // 2 + c.line
            ),
            left,
            first + pitch,
        )
        track_x = max(left + c.measure(WIDEST_NAME) + c.margin, (c.width - c.size(SCORE)[0]) // 2)
        right = c.sprite(SCORE, min(after, TARGET), track_x, first + c.capital // 4 + 1)
        if self._motion:
            from firmware.games.lives.motion import move_cube

            move_cube(self._motion, self.app, (track_x, first + c.capital // 4 + 1), before, after, seat in people)
        room = x + w - right - c.measure("+0", HEADING) - 2 * c.margin - c.edge
        c.text(c.fit(say(words.NOW_HAS, after), room), right + c.edge + 1, first)
        c.text(
            f"{after - before:+d}",
            x + w - c.margin,
            y + (h - c.line) // 2 if w > 10 * h else first,
            RIGHT,
            HEADING,
        )

    def act(self, role: str) -> None:
        if role in self._pages:
            return self.app.visit(self._pages[role], self._state)
        if self._is_rated and self._state.places():
            from firmware.games.lives.judging import enter

            enter(self.app.profile, self._state)
        self._go_on()
