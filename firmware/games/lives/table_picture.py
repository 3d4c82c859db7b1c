"""Describes the table as one seat may see it, with what the buttons do now."""

from engine.lives.rules import BID, OVER, PLAY, TAKE
from engine.lives.view import View
from firmware.core.screen import ALT, BACK, MENU, OK, STEER, Canvas
from firmware.games.game_screen import GameScreen
from firmware.games.lives import layout, phrases, widgets
from firmware.games.lives.state import MatchState
from firmware.text import words
from firmware.typedefs import Sequence, Text

CHOOSING, WATCHING, COVERED, ENDED, HELD_BACK = range(5)


class TablePicture(GameScreen):
    state: MatchState
    view: View
    viewer: int | None
    advised: int | None
    mode, advice = CHOOSING, ""
    chances: dict[int, int] | None = None  # of each bid, with a hint
    title: Text = ""  # in place of the round's number
    _two_sided: Sequence[int] = ()  # with labels, the bids on offer whose side is a second question
    _half_bid = 0  # the one of those that has been chosen
    _leads_too = False  # with labels, the picture for taking a card also serves for the lead that follows
    _has_taken = False  # from such a picture
    peeking = _has_just_bid = False

    def lowest_seat(self) -> int:
        """The rows keep their places as the handheld goes round."""
        return self.session.people[-1] if self.session.people else len(self.session.players) - 1

    def draw(self, c: Canvas) -> None:
        view, players, last = self.view, self.session.players, self.lowest_seat()
        form = layout.HINTED if self.advice and not self.peeking else layout.PLAYING
        if self.peeking:
            view = self.state.view(self.viewer)
            (view.leader, view.table, view.winning, _), view.legal, view.phase = view.past[-1], (), OVER
        # A hint is about one move, and in a linked game the lead must wait for the ledger.
        self._leads_too = bool(c.label_width and view.phase == TAKE and view.legal)
        self._leads_too &= not (self.advice or self.session.link)
        if self._has_taken:  # that card keeps its own place, after the hand
            view = self.state.view(self.viewer)
            view.hand = tuple([card for card in view.hand if card != view.past[-1][3]])
        if view.phase == BID and (view.legal or self._has_just_bid):
            form += layout.BIDDING
            facts = view.bids, view.legal, view.scores, view.round_number, view.seat, c.low_battery
            c.spare_part(layout.RUG_PART, facts, widgets.draw_rug, view)
        widgets.draw_seats(c, view, players, last, form, words.LAST_TRICK if self.peeking else self.title)
        if self.mode == COVERED:
            from firmware.games.lives.cover import draw_cover

            return draw_cover(c, view, players, last)
        c.spare_part(layout.HAND_PART, (view.hand, view.legal, view.phase), widgets.draw_hand, view)
        if c.label_width and not self.timed:  # e-ink shows nothing until the coach has thought, which needs the heap
            from firmware.games.lives import labelled

            right = widgets.hand_left(c, len(view.hand)) + len(view.hand) * c.places[layout.HAND][1]
            if form & layout.BIDDING:
                self._two_sided = labelled.offer_bids(c, view, self.advised, self._half_bid, self.chances)
            elif self._leads_too or self._has_taken:
                from firmware.games.lives.take_and_lead import offer_take_and_lead

                offer_take_and_lead(c, view, players, right)
            elif view.past and self.mode != ENDED:
                labelled.draw_news(c, view, players, right, self.advised is None)
        if form & layout.HINTED:
            from firmware.games.lives.hints import draw_hint

            draw_hint(c, self.advice, self.advised, form + view.players, self.chances)
        else:
            prompt = self._prompt()
            c.spare_part(
                layout.PROMPT_PART, (prompt, view.phase, view.winning), widgets.draw_prompt, view, players, prompt
            )
        self._offer_actions(c)

    def _prompt(self) -> Text:
        view, players = self.view, self.session.players
        if self.peeking:
            return phrases.trick_words(players, view)
        if self.mode == HELD_BACK:
            return words.YOUR_TURN
        if self._leads_too:
            return words.TAKE_THEN_LEAD
        if self.mode == CHOOSING:
            return words.THINKING if self.working else words.NOW_SIDE if self._half_bid else phrases.instruction(view)
        if view.phase in (TAKE, OVER):
            return phrases.event_words(players, view.winning, phrases.WON_TRICK)
        if max(view.bids) < 0 or self.state.mover < 0:
            return words.NEW_ROUND
        return phrases.event_words(players, self.state.mover, self.state.match.moves[-1])

    def _offer_actions(self, c: Canvas) -> None:
        mode, phase = self.mode, self.view.phase
        if mode == HELD_BACK:  # all else is drawn as it will be, so that the cursor can come at once
            del c.offers[:]
        if self.peeking:
            return c.action(BACK, words.BACK_TO_TRICK)
        verb = words.PLAY if phase == PLAY else words.TAKE if phase == TAKE else words.BID
        verb = verb if mode == CHOOSING else words.SCORES if mode == ENDED else words.HURRY
        c.action(STEER if mode == HELD_BACK else OK, verb)
        if self._half_bid:
            return c.action(BACK, words.BACK)
        # Labels leave no buttons for these. There the last trick is always in view, and the hint is in the menu.
        if self.app.has_cursor and self.view.past and mode not in (ENDED, HELD_BACK):
            c.action(BACK, words.SHOW_LAST)
        if self.app.has_cursor and mode == CHOOSING:
            c.action(ALT, words.HINT)
        c.action(MENU, words.MENU)
