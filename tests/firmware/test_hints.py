"""Each sentence is read back, and its claims are checked against the real match, hidden cards and all."""

import copy
import random
import re

import pytest

from engine.lives import Match
from engine.lives.bots.advice import reason
from engine.lives.rules import BID, OVER, PLAY, SHAPES, SUIT_NAMES, TAKE, points
from firmware import text
from firmware.games.lives.hints import hint_words

text.open_words()


def number(word):
    return 0 if word == "no" else int(word)


class Facts:
    def __init__(self, state, move):
        self.state, self.move, self.seat, self.card = state, move, state.to_move, move % 36
        others = [card for seat, hand in enumerate(state.hands) if seat != self.seat for card in hand]
        self.suit = SUIT_NAMES[self.card // 9]
        self.higher = [card for card in others if card // 9 == self.card // 9 and card > self.card]
        self.lower = [card for card in others if card // 9 == self.card // 9 and card < self.card]

    def after(self, state, move):
        state = copy.copy(state)
        state.hands, state.seen = [hand[:] for hand in state.hands], state.seen[:]
        state.bids, state.tricks, state.table, state.past = state.bids[:], state.tricks[:], state.table[:], []
        state.apply(move)
        return state

    def endings(self):
        """Every way in which the trick can finish, as its winner and their card."""
        states = [self.after(self.state, self.move)]
        while states[0].phase == PLAY:
            states = [self.after(state, move) for state in states for move in state.legal_moves()]
        return {(state.winning, state.table[state.winning]) for state in states}

    def winners(self):
        return {seat for seat, _ in self.endings()}

    def need(self, won=0, seat=None):
        seat = self.seat if seat is None else seat
        return next(n for n in range(5) if points(self.state.bids[seat], self.state.tricks[seat] + won + n) > 0)

    def can_still_make_it(self):
        """By search with every hand open. It is quick only while the hands are short."""
        states = [self.after(self.state, self.move)]
        while states:
            state = states.pop()
            if state.phase == OVER and points(state.bids[self.seat], state.tricks[self.seat]) > 0:
                return True
            states += [self.after(state, move) for move in state.legal_moves() if state.phase != OVER]
        return False

    def is_last_trick(self):
        return self.state.phase == PLAY and not self.state.play_on and min(map(len, self.state.hands)) == 0

    def pays(self, *counts):
        return {points(self.move - BID, int(count)) for count in counts}

    def blocks(self, space):
        def can_bid(state):
            return any(int(space) in SHAPES[(move - BID) % 7] for move in state.legal_moves())

        after = self.after(self.state, self.move)
        return after.phase == BID and can_bid(self.state) and not can_bid(after)

    def spoils(self):
        (winner,) = self.winners()
        return winner != self.seat and self.need(0, winner) == 0 < self.need(1, winner)


CLAIMS = {
    r"Aims for (\d) or (\d) tricks with (\w+) trumps?, for (\d) points": lambda f, one, other, trumps, pay: (
        f.pays(one, other) == {int(pay)} and number(trumps) == sum(card < 9 for card in f.state.hands[f.seat])
    ),
    r"Aims for (\d) or (\d) tricks, and blocks later bids on (\d)": lambda f, one, other, space: (
        min(f.pays(one, other)) > 0 and f.blocks(space)
    ),
    r"It is the only card you may play": lambda f: f.state.legal_moves() == [f.move],
    r"Sure to win": lambda f: f.winners() == {f.seat},
    r"Sure to win, which puts you on your bid": lambda f: f.winners() == {f.seat} and not f.need(1),
    r"It cannot win this trick": lambda f: f.seat not in f.winners(),
    r"It cannot win, so you stay on your bid": lambda f: f.seat not in f.winners() and not f.need(),
    r"The trick takes a rival off their bid": Facts.spoils,
    r"Only a trump can beat it": lambda f: all(seat == f.seat or card < 9 for seat, card in f.endings()),
    r"Others hold (\d) higher in (\w+)": lambda f, count, suit: (int(count), suit) == (len(f.higher), f.suit),
    r"Nobody else holds any (\w+)": lambda f, suit: suit == f.suit and not f.higher + f.lower,
    r"Nobody else holds a lower (\w+)": lambda f, suit: suit == f.suit and not f.lower,
    r"Nobody else holds a higher (\w+)": lambda f, suit: suit == f.suit and not f.higher,
    r"It gives you a trump": lambda f: TAKE <= f.move < TAKE + 9,
    r"You need (\w+) more tricks?": lambda f, count: number(count) == f.need() <= (1 if f.is_last_trick() else 4),
    r"You will then need (\d) more tricks?": lambda f, count: int(count) == f.need(1) and not f.is_last_trick(),
    r"Your bid is out of reach": lambda f: max(map(len, f.state.hands)) > 3 or not f.can_still_make_it(),
}


@pytest.mark.parametrize("players", [3, 4])
def test_every_reason_is_short_plain_and_true(players):
    used = set()
    for seed in range(8):
        match, picker = Match(players, seed, play_on=seed % 2), random.Random(seed)
        while match.to_move is not None:
            view = match.view(match.to_move)
            for move in view.legal:
                sentence = hint_words(view, move)
                assert len(sentence) <= 62 and sentence.isascii() and sentence.endswith(".")
                for clause in sentence[:-1].split(". "):
                    (found,) = filter(None, (re.fullmatch(pattern, clause) for pattern in CLAIMS))
                    used.add(found.re.pattern)
                    assert CLAIMS[found.re.pattern](Facts(match.round, move), *found.groups()), (sentence, match.moves)
            match.apply(picker.choice(view.legal))
    assert used == set(CLAIMS)


def test_an_illegal_move_has_no_reason():
    with pytest.raises(ValueError, match="not a legal move for seat 0"):
        reason(Match(3, start=0).view(0), 5)
