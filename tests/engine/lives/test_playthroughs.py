"""Seeded random matches, checked at every move against what someone at the table would see."""

import copy
import pickle
import random

import pytest

from engine import IllegalMove
from engine.lives import Match
from engine.lives.rules import BID, PLAY, TAKE, points

EVERY_TABLE = pytest.mark.parametrize("players, play_on", [(3, False), (4, False), (3, True), (4, True)])


def positions(match, seed):
    dice = random.Random(seed)
    while match.to_move is not None:
        yield match
        match.apply(dice.choice(match.legal_moves()))


def best_seat(table, leader):
    played = [card for card in table if card >= 0]
    return table.index(max(played, key=lambda card: (card < 9, card // 9 == table[leader] // 9, card)))


def check_view(match, seat):
    view, hands = match.view(seat), match.round.hands
    assert (view.seat, view.players, view.to_move) == (seat, match.players, match.to_move)
    assert (view.scores, view.round_number) == (tuple(match.scores), match.round_number)
    assert list(view.hand) == sorted(hands[seat])
    assert list(view.legal) == (match.legal_moves() if seat == match.to_move else [])
    assert view.suits == [[sum(card // 9 == suit for card in hand) for suit in range(4)] for hand in hands]

    on_table = [card for card in view.table if card != -1]
    discarded = [card for _, trick, _, taken in view.past for card in trick if card != taken]
    assert sorted(sum(hands, on_table + discarded)) == list(range(9 * match.players))
    face_up = {card for _, trick, _, _ in view.past for card in trick} | set(on_table)
    assert list(view.seen) == [card in face_up for card in range(36)]
    assert view.known == [sorted(face_up.intersection(hand)) for hand in hands]

    assert view.winning == (best_seat(view.table, view.leader) if on_table else -1)
    winners = [best_seat(trick, leader) for leader, trick, _, _ in view.past]
    assert [winner for _, _, winner, _ in view.past] == winners
    assert [leader for leader, _, _, _ in view.past] + [view.leader] == [view.start] + winners
    assert view.phase == (BID if -1 in view.bids else PLAY if -1 in view.table else TAKE)
    if view.phase == PLAY and view.legal:
        following = [card for card in view.hand if on_table and card // 9 == view.table[view.leader] // 9]
        assert list(view.legal) == (following or list(view.hand))
    winners += [view.winning] * (view.phase == TAKE)
    assert list(view.tricks) == [winners.count(each) for each in range(match.players)]


@EVERY_TABLE
def test_every_view_tells_the_truth_and_no_card_is_lost(players, play_on):
    for seed in range(3):
        for match in positions(Match(players, seed, play_on=play_on), seed):
            check_view(match, len(match.moves) % players)
            check_view(match, match.to_move)
        assert match.view(0).play_on is play_on


@EVERY_TABLE
def test_rounds_scores_and_the_end(players, play_on):
    lengths = set()
    for seed in range(30):
        match = Match(players, seed, play_on=play_on)
        rounds = list({id(each.round): each.round for each in positions(match, seed)}.values())
        scores = [0] * players
        for number, state in enumerate(rounds):
            assert max(scores) < 9 and state.start == (rounds[0].start + number) % players
            scores = [max(0, score + points(*made)) for score, made in zip(scores, zip(state.bids, state.tricks))]
            lengths.add(len(state.past))
        assert match.scores == scores and (len(rounds) == 4 or len(rounds) < 4 and max(scores) >= 9)
        assert {type(score) for score in match.scores} == {int}
        assert match.winners() == [seat for seat in range(players) if scores[seat] == max(scores)]

        again = Match(players, seed, play_on=play_on)
        for move in match.moves:
            assert again.winners() == []
            again.apply(move)
        assert (again.scores, again.to_move) == (scores, None)
    assert min(lengths) == 9 and 11 <= max(lengths) <= (11 if players == 4 else 13 if play_on else 12)


@EVERY_TABLE
def test_every_move_that_is_not_listed_is_refused_and_changes_nothing(players, play_on):
    for match in positions(Match(players, 1, play_on=play_on), 1):
        frozen = pickle.dumps(match)
        for move in set(range(86)).difference(match.legal_moves()):
            try:
                match.apply(move)
            except IllegalMove:
                continue
            pytest.fail(f"move {move} was accepted after {match.moves[:-1]}")
        match.legal_moves().clear()
        assert pickle.dumps(match) == frozen


@pytest.mark.parametrize("players", [3, 4])
def test_a_view_is_the_same_however_the_hidden_cards_lie(players):
    dice, changed = random.Random(0), 0
    for match in positions(Match(players, 2), 2):
        seat, other = dice.randrange(players), copy.deepcopy(match)
        hands = [hand for owner, hand in enumerate(other.round.hands) if owner != seat]
        for suit in range(4):
            places = [(hand, at) for hand in hands for at, card in enumerate(hand) if card // 9 == suit]
            places = [(hand, at) for hand, at in places if not match.round.seen[hand[at]]]
            for (hand, at), card in zip(places, dice.sample([hand[at] for hand, at in places], len(places))):
                hand[at] = card
        changed += other.round.hands != match.round.hands
        assert vars(other.view(seat)) == vars(match.view(seat))
    assert changed > 50


def test_later_moves_do_not_change_a_view():
    views = [(view := match.view(0), copy.deepcopy(vars(view))) for match in positions(Match(3, 3), 3)]
    assert all(vars(view) == then for view, then in views)
