"""Goes to the moments of the match that cost the most, and ends with how well each person played."""

import gc

from engine.lives.coach.review import MATTERED, judge
from engine.lives.rules import BID, TAKE, card_of
from engine.lives.view import View
from firmware.core.screen import ALT, BACK, OK, Canvas, Screen
from firmware.games.lives import layout, phrases, widgets
from firmware.games.lives.judging import decisions, enter, figure, judge_all
from firmware.games.lives.state import MatchState
from firmware.text import say, say_one, words
from firmware.typedefs import Any, Generator, Iterator
from firmware.ui.canvas import BAD, CENTRE, HEADING
from firmware.ui.cover import draw_interlude
from firmware.ui.sprites import BUSY, PORTRAIT

# A Retry is a Table, and a Table opens this screen, so not even the type checker may import it.
Retry: Any = "firmware.games.lives.retry.Retry"

_MOMENTS_EACH = 4
# In the order of the reasons in engine/lives/coach/review.py, after the first.
_REASONS: tuple[int, ...] = (words.SURE_THING, words.LAST_CHANCE, words.SHOULD_WIN, words.SHOULD_DUCK, words.GO_HIGHER)
_REASONS += (words.GO_LOWER, words.OTHER_SUIT, words.LIKELIER, words.PAYS_MORE)


def _name(move: int) -> str:
    return phrases.bid_name(move - BID) if move >= BID else phrases.card_name(card_of(move))


class Review(Screen):
    view: View | None = None  # of the moment that is shown
    moments: list[int]  # the numbers of their moves
    _thinking: Iterator[None] | None = None
    _is_ready = False

    def __init__(self, state: MatchState) -> None:
        self._state, self._session, self.at, state.reviewed = state, state.session, state.reviewed, 0
        self.resume()

    def resume(self) -> None:
        self._think(self._begin())

    def leave(self) -> None:
        self._thinking = None

    def _think(self, steps: Iterator[None]) -> None:
        self._thinking, self.working, self.wake = steps, True, self.app.time

    def tick(self, now: int) -> None:
        if self._thinking:
            for _ in self._thinking:
                self.wake = now
                return
            self._thinking, self.working, self.stage = None, False, (self.at,)
            self.app.redraw()

    def _begin(self) -> Iterator[None]:
        yield from self._find_moments()  # apart, so that what it weighed is garbage before a moment is judged
        yield from self._show(self.at)

    def _find_moments(self) -> Iterator[None]:
        state, slips = self._state, []
        yield from judge_all(state, self.app)
        enter(self.app.profile, state)
        for decision in decisions(state):
            if decision:
                view, number, at = decision
                slips.append((-state.costs[view.seat][number], at))
            yield None
        worst = sorted([slip for slip in slips if -slip[0] >= MATTERED])[: _MOMENTS_EACH * len(self._session.people)]
        self.moments = sorted([slip[1] for slip in worst])

    def _view_at(self, move_number: int) -> Generator[None, None, View | None]:
        """Apart, so that the match that it replays is garbage before the moment is judged."""
        for decision in decisions(self._state, move_number):
            yield None
            if decision and decision[2] == move_number:
                return decision[0]
        return None

    def _show(self, number: int) -> Iterator[None]:
        """The last picture stays until the next is ready."""
        self.app.stack.drop_late_imports()  # judging needs the ratings' heap
        view = (yield from self._view_at(self.moments[number])) if number < len(self.moments) else None
        if view:
            move = self._state.match.moves[self.moments[number]]
            _, chance, better, better_chance, why, _ = yield from judge(view, move)
            self.app.stack.drop_late_imports()  # the words need the heap of the reasons
            gc.collect()
            verb, people = say_one(words.VERBS, (move >= TAKE) + (move >= BID)), self._session.people
            who = self._session.players[view.seat][0] if len(people) > 1 else say(words.YOU)
            made = say(words.YOU_CHOSE, verb, _name(move), chance, who)
            forms = say(_REASONS[why - 1], _name(better), better_chance).split("|")
            forms = [start + " " + form for form in forms for start in made.split("|")]
            forms.append(say(words.IN_BRIEF, _name(move), chance, _name(better), better_chance))
            self.move, self.better, self.verdict = move, better, forms  # joined, they might find no hole in the heap
        self.at, self.view, self._is_ready = number, view, True

    def draw(self, c: Canvas) -> None:
        if not self._is_ready:
            draw_interlude(c, BUSY, words.LOOKING_BACK)
            return c.action(BACK, words.CLOSE)
        if self.view:
            self._draw_moment(c, self.view)
            c.action(OK, say(words.NEXT_MOMENT, self.at + 1, len(self.moments)))
            c.action(ALT, words.PLAY_FROM_HERE)
            c.action(BACK, words.CLOSE)
        else:
            self._draw_figures(c)
            c.action(OK, words.DONE)
            if self.moments:
                c.action(ALT, words.SEE_AGAIN)

    def _draw_moment(self, c: Canvas, view: View) -> None:
        """As the person saw it, since that is what they are judged by."""
        from firmware.games.lives.hints import draw_hint, frame_choice  # so that it can go while the next is judged

        form = layout.HINTED + layout.BIDDING * (view.phase == BID)
        if view.phase == BID:
            widgets.draw_rug(c, view)
        title = say(words.SLIP_NUMBER, self.at + 1, len(self.moments), view.round_number + 1)
        widgets.draw_seats(c, view, self._session.players, view.seat, form, title)
        widgets.draw_hand(c, view)
        if c.tinted:
            frame_choice(c, self.move, BAD)
        draw_hint(c, self.verdict, self.better, form + view.players)
        del c.offers[:]

    def _draw_figures(self, c: Canvas) -> None:
        state, people, players = self._state, self._session.people, self._session.players
        c.header(words.REVIEW)
        c.text(words.FORM_IS if len(people) > 1 else words.HOW_WELL, c.width // 2, c.top + c.edge, CENTRE)
        if len(people) > 1:
            from firmware.ui.rows import draw_row, grid

            for seat, box in zip(people, grid(c, len(people), 1, c.top + c.line + c.margin, c.bottom, c.most_row)):
                c.panel(*box)
                draw_row(c, box, players[seat][0], str(figure(state, seat)), players[seat][1])
            return
        costs, played, size = state.costs[people[0]], figure(state, people[0]), c.size(PORTRAIT)[0]
        slips, headline = len([cost for cost in costs if cost >= MATTERED]), say(words.OUT_OF_HUNDRED, played)
        x, y = (c.width - size - c.margin - c.measure(headline, HEADING)) // 2, c.top + (c.bottom - c.top - size) // 4
        x = c.sprite(PORTRAIT, 2 * players[people[0]][1], x, y) + c.margin
        c.text(headline, x, y + size // 3, 0, HEADING)
        y += size + c.line
        y = c.paragraph(say_one(words.PLAY_WAS, (played >= 68) + (played >= 78) + (played >= 90)), y, CENTRE)
        c.paragraph(say_one(words.SLIPS_IN, min(slips, 2), slips, len(costs)), y, CENTRE)

    def nudge(self, step: int) -> None:
        if not self.working and 0 <= self.at + step <= len(self.moments):
            self._think(self._show(self.at + step))

    def act(self, role: str) -> None:
        if role == BACK or (role == OK and not self.view):
            self.app.back()
        elif role == OK or not self.view:
            self.nudge(1 if role == OK else -self.at)
        else:
            self._state.reviewed = self.at
            self.app.visit(Retry, self._session, self.view.seat, self._state.pack()[: self.moments[self.at]])
