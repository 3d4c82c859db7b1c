"""Each sentence of a plan is checked against the real round, hidden cards and all, with nothing but the rules."""

import copy
import random

import pytest

from engine.lives import Match
from engine.lives.bots.position import position_of
from engine.lives.coach import hints, odds
from engine.lives.rules import BID, OVER, PLAY, SHAPES, TAKE, points
from tools.dev.coach.players import finish


def after(state, move):
    state = copy.copy(state)
    state.hands, state.seen = [hand[:] for hand in state.hands], state.seen[:]
    state.bids, state.tricks, state.table, state.past = state.bids[:], state.tricks[:], state.table[:], []
    state.apply(move)
    return state


class Facts:
    def __init__(self, state, move):
        self.state, self.move, self.seat, self.card = state, move, state.to_move, move % 36
        self.others = [card for seat, hand in enumerate(state.hands) if seat != self.seat for card in hand]
        self.higher = [card for card in self.others if card // 9 == self.card // 9 and card > self.card]
        self.lower = [card for card in self.others if card // 9 == self.card // 9 and card < self.card]
        self._endings = None

    def endings(self):
        """Every way in which the trick can finish."""
        states = self._endings or [after(self.state, self.move)]
        while states[0].phase == PLAY:
            states = [after(state, move) for state in states for move in state.legal_moves()]
        self._endings = states
        return states

    def winners(self):
        return {state.winning for state in self.endings()}

    def need(self, won=0, seat=None):
        seat = self.seat if seat is None else seat
        return next(n for n in range(5) if points(self.state.bids[seat], self.state.tricks[seat] + won + n) > 0)

    def can_make_it(self):
        """Looks at 300 positions at most, with every hand open, so it may miss a way in a long round."""
        states = [self.state]
        for _ in range(300):
            state = states.pop()
            if state.phase != OVER:
                states += [after(state, move) for move in state.legal_moves()]
            elif points(state.bids[self.seat], state.tricks[self.seat]) > 0:
                return True
            if not states:
                break
        return False

    def hits(self):
        return [tricks for tricks in range(1, 9) if points(self.move - BID, tricks) > 0]

    def blocks(self, space):
        def can_bid(state):
            return any(space in SHAPES[(move - BID) % 7] for move in state.legal_moves())

        later = after(self.state, self.move)
        return later.phase == BID and can_bid(self.state) and not can_bid(later)

    def spoils(self):
        (winner,) = self.winners()
        return winner != self.seat and self.need(0, winner) == 0 < self.need(1, winner)

    def goes_on(self):
        return any(state.phase != OVER for state in self.endings())

    def keeps_top_trump(self, card):
        rivals = self.others + [played for played in self.state.table if played >= 0]
        return (
            card in after(self.state, self.move).hands[self.seat] and card < 9 and not any(card < c < 9 for c in rivals)
        )

    def plays(self, card):
        return self.move == card

    def takes(self, card):
        return self.move == TAKE + card


CLAIMS = {
    hints.AIM: lambda f, n, c: f.hits() == [n, n + 4],
    hints.AIM_WIDE: lambda f, n, c: f.hits() == [n, n + 1, n + 4, n + 5],
    hints.TRUMPS: lambda f, n, c: n == sum(card < 9 for card in f.state.hands[f.seat]),
    hints.BLOCKS: lambda f, n, c: f.blocks(n),
    hints.NEED: lambda f, n, c: n == f.need() > 0,
    hints.ON_BID: lambda f, n, c: f.need() == 0,
    hints.OUT_OF_REACH: lambda f, n, c: not f.can_make_it(),
    hints.WIN: lambda f, n, c: f.plays(c) and f.winners() == {f.seat},
    hints.DUCK: lambda f, n, c: f.plays(c) and f.seat not in f.winners(),
    hints.SPOIL: lambda f, n, c: f.plays(c) and f.spoils(),
    hints.ONLY_TRUMPS: lambda f, n, c: (
        f.plays(c) and c >= 9 and all(end.winning == f.seat or end.table[end.winning] < 9 for end in f.endings())
    ),
    hints.HIGHER_OUT: lambda f, n, c: f.plays(c) and n == len(f.higher) > 0,
    hints.TAKE_TOP: lambda f, n, c: f.takes(c) and not f.higher,
    hints.TAKE_BOTTOM: lambda f, n, c: f.takes(c) and not f.lower,
    hints.TAKE_MIDDLE: lambda f, n, c: f.takes(c) and n == len(f.higher) > 0,
    hints.LAST_TRICK: lambda f, n, c: not f.goes_on(),
    hints.THEN_DUCK: lambda f, n, c: f.winners() == {f.seat} and f.need(1) == 0 and f.goes_on(),
    hints.THEN_WIN: lambda f, n, c: f.winners() == {f.seat} and f.need(1) == n > 0 and f.goes_on(),
    hints.IF_WON_DUCK: lambda f, n, c: f.need(1) == 0 and f.goes_on(),
    hints.TOP_TRUMP: lambda f, n, c: f.keeps_top_trump(c),
}


def check(state, move, plan):
    facts = Facts(state, move)
    assert 2 <= len(plan) <= 3
    for kind, number, card in plan:
        assert CLAIMS[kind](facts, number, card), (kind, number, card, move, vars(state))
    return {kind for kind, _, _ in plan}


@pytest.mark.parametrize("players", [3, 4])
def test_every_sentence_is_true_over_a_thousand_deals(players):
    """A deal gives the plans of three legal moves, good or bad, at turns spread over its round."""
    used = set()
    for seed in range(1000):
        match, picker = Match(players, seed, play_on=seed % 4 == 0), random.Random(seed)
        state, turns = match.round, picker.sample(range(14 * players), 3)
        while state.phase != OVER:
            move = picker.choice(state.legal_moves())
            if len(match.moves) in turns:
                view = match.view(state.to_move)
                used |= check(
                    state, move, finish(hints.plan(view, position_of(view), move, finish(odds(view, [move]))[0]))
                )
            match.apply(move)
    assert used == set(CLAIMS)


@pytest.mark.parametrize("players", [3, 4])
def test_whoever_follows_the_hints_makes_a_bid_that_they_call_sure(players):
    promises = 0
    for seed in range(25):
        match, picker, promised = Match(players, seed, play_on=seed % 4 == 0), random.Random(seed), False
        state = match.round
        while state.phase != OVER:
            move = picker.choice(state.legal_moves())
            if state.to_move == 0:
                move, chance, plan = finish(hints.hint(match.view(0)))
                check(state, move, plan)
                assert chance == 100 or not promised
                promised = chance == 100
            match.apply(move)
        assert points(state.bids[0], state.tricks[0]) > 0 or not promised
        promises += promised
    assert promises > 8
