import copy
import random
import sys

import pytest

from engine import Rng
from engine.lives import Match
from engine.lives.bots import choose, endgame, expert, stakes
from engine.lives.bots.position import has_twin, position_of
from engine.lives.rules import BID, OVER, TAKE, card_of, points, suit_of


def endings(count, shortest):
    """Matches at a real choice, with some hand down to so many cards. Every kind of table comes in turn."""
    for seed in range(count):
        match, picker = Match(3 + seed % 2, seed, play_on=seed % 8 > 5), random.Random(seed)
        match.round_number, match.scores = seed // 2 % 4, [picker.randrange(9) for _ in match.scores]
        state, wait = match.round, picker.randrange(4)
        while state.phase != OVER:
            if min(sizes_of(state)) <= shortest and len(state.legal_moves()) > 1 and (wait := wait - 1) < 0:
                yield match
                break
            state.apply(picker.choice(state.legal_moves()))


def seats_of(state):
    return [(state.to_move + player) % len(state.hands) for player in range(len(state.hands))]


def sizes_of(state):
    down = [seat == state.to_move if state.phase == TAKE else state.table[seat] >= 0 for seat in seats_of(state)]
    return [len(state.hands[seat]) + extra for seat, extra in zip(seats_of(state), down)]


def finish(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def level_10(match, seed=0):
    return list(expert.think_ahead(match.view(match.to_move), Rng(seed)))[-1]


def after(state, move):
    state = copy.copy(state)
    state.hands, state.seen, state.past = [hand[:] for hand in state.hands], state.seen[:], []
    state.table, state.tricks = state.table[:], state.tricks[:]
    state.apply(move)
    return state


def plain_search(state, view, fork):
    """Every line, by the engine's own rules. Returns the outcome of best play, and all that can come about."""
    if state.phase == OVER:
        assert isinstance(fork, int)
        return fork, {fork}
    found = []
    for move in state.legal_moves():
        later = after(state, move)
        ends_trick = later.phase in (TAKE, OVER)
        found.append(
            plain_search(later, view, fork[(later.winning - view.seat) % view.players] if ends_trick else fork)
        )
    mask, possible = stakes.MASKS[(state.to_move - view.seat) % view.players], set().union(*(f[1] for f in found))
    assert max(outcome & mask for outcome in possible) <= fork[-2] & mask
    return max((f[0] for f in found), key=lambda outcome: outcome & mask), possible


def test_the_search_finds_what_trying_every_line_does():
    agreed = []
    for match in endings(100, 2):
        state, view = match.round, match.view(match.to_move)
        if sum(sizes_of(state)) > 10:
            continue
        fork = finish(stakes.first_fork(view, sizes_of(state)))
        bits, suits = expert._as_bits(position_of(view))
        hands = [sum(bits[card] for card in state.hands[seat]) for seat in seats_of(state)]
        options, before = sum(bits[card_of(move)] for move in view.legal), hands[:]
        outcome = finish(endgame.solve(hands, suits, fork, expert._trick_of(view, bits, suits), options))
        best, possible = plain_search(state, view, fork)
        assert outcome in possible and hands == before and max(suits) < 2**30 > fork[-2]
        agreed.append(outcome == best)
    # Not always: ties fall either way, and middling cards are not tried in the last trick.
    assert len(agreed) > 20 and sum(agreed) > 0.9 * len(agreed)


def test_an_outcome_holds_the_match_for_the_viewer_and_the_round_for_the_others():
    for match in endings(40, 1):
        state, view = match.round, match.view(match.to_move)
        fork = finish(stakes.first_fork(view, sizes_of(state)))
        for winner, outcome in zip(seats_of(state), fork):
            if not isinstance(outcome, int):
                continue
            gains = [points(state.bids[seat], state.tricks[seat] + (seat == winner)) for seat in seats_of(state)]
            scores = [max(0, view.scores[seat] + gain) for seat, gain in zip(seats_of(state), gains)]
            assert (outcome & stakes.MASKS[1]) - 32 == sum(gains[1] - gain for gain in gains)
            if view.round_number == 3 or max(scores) >= 9:
                assert (outcome >> stakes.OWN_SHIFT > 1500) == (scores[0] == max(scores))


def test_every_deal_tried_fits_what_the_seat_has_seen():
    for match in endings(30, 3):
        state, view = match.round, match.view(match.to_move)
        bits, _ = expert._as_bits(position := position_of(view))
        hands = expert._deal(view, position, seats_of(state), bits, Rng(1))
        dealt = [[card for card in range(36) if bits[card] & hand] for hand in hands]
        assert dealt[0] == list(view.hand) and sorted(sum(dealt, [])) == sorted(sum(state.hands, []))
        for seat, cards in zip(seats_of(state), dealt):
            assert list(map(suit_of, cards)) == list(map(suit_of, state.hands[seat]))
            assert set(view.known[seat]) <= set(cards)


def test_redealing_the_hidden_cards_changes_no_move():
    redealt = 0
    for match in endings(40, 3):
        state, move, shuffler = match.round, level_10(match), random.Random(0)
        assert move in state.legal_moves()
        others, before = [state.hands[seat] for seat in seats_of(state)[1:]], copy.deepcopy(state.hands)
        for suit in range(4):
            places = [(h, i) for h in others for i, c in enumerate(h) if suit_of(c) == suit and not state.seen[c]]
            for (hand, index), card in zip(places, shuffler.sample([h[i] for h, i in places], len(places))):
                hand[index] = card
        redealt += state.hands != before
        assert level_10(match) == move
    assert redealt > 20


def test_it_plays_as_hard_until_the_last_tricks():
    match = Match(3, 1)
    while match.round.phase == BID or min(sizes_of(match.round)) > 3:
        move = choose(match.view(match.to_move), "hard", Rng(0))
        assert level_10(match) == move
        match.apply(move)


def test_with_every_card_known_the_search_mends_a_network_that_has_no_opinion(monkeypatch):
    def no_opinion(position, moves):
        yield
        return [0] * len(moves)

    monkeypatch.setattr(expert, "score_moves", no_opinion)
    mended = 0
    for match in endings(500, 1):
        state = match.round
        state.seen[:] = b"\1" * 36
        view = match.view(match.to_move)
        moves = [move for move in view.legal if not has_twin(position_of(view), move)][:3]
        if state.phase == TAKE or state.table.count(-1) != 1 or state.play_on:
            continue
        fork = finish(stakes.first_fork(view, sizes_of(state)))
        worth = {m: fork[(after(state, m).winning - view.seat) % view.players] >> stakes.OWN_SHIFT for m in moves}
        assert worth[level_10(match)] == max(worth.values())
        mended += worth[moves[0]] < max(worth.values())
    assert mended


@pytest.mark.parametrize("limit", [expert._MOST_STEPS, 3])
def test_a_move_is_cut_off_after_so_many_steps(monkeypatch, limit):
    monkeypatch.setattr(expert, "_MOST_STEPS", limit)
    lengths = []
    for match in endings(20, 3):
        *steps, move = expert.think_ahead(match.view(match.to_move), Rng(0))
        assert set(steps) == {None} and move in match.legal_moves()
        lengths.append(len(steps))
    assert max(lengths) == limit + 1


def test_the_search_nests_no_deeper_than_the_network():
    def deepest(match):
        depth, by_file = 0, {}

        def watch(frame, event, _):
            nonlocal depth
            depth += {"call": 1, "return": -1}.get(event, 0)
            by_file[frame.f_code.co_filename] = max(depth, by_file.get(frame.f_code.co_filename, 0))

        sys.setprofile(watch)
        try:
            level_10(match)
        finally:
            sys.setprofile(None)
        return by_file.get(endgame.__file__, 0)

    assert 5 < max(deepest(match) for match in endings(12, 3)) <= 8
