import itertools
import random

import pytest
from hypothesis import given

from engine import Rng
from engine.lives import Match, coach, tracker
from engine.lives.bots import choose, network
from engine.lives.bots.position import shortest_hand
from engine.lives.coach import bid_odds, hints, odds, review
from engine.lives.notation import parse_card, parse_move
from engine.lives.rules import BID, OVER, PLAY, points
from tests.engine.lives.test_bots import matches, redeal, seeded, view_of
from tests.engine.lives.test_hints import after
from tools.dev.coach import calibration
from tools.dev.coach.players import finish, play


def all_that_the_coach_says(view):
    judged = finish(review.judge(view, view.legal[-1]))
    return finish(odds(view, view.legal)), finish(hints.hint(view)), judged, tracker.places(view)


@seeded
@given(matches())
def test_the_coach_ignores_what_the_seat_cannot_know(match):
    said = all_that_the_coach_says(view_of(match))
    redeal(match, random.Random(0))
    assert all_that_the_coach_says(view_of(match)) == said


@pytest.mark.parametrize("players", [3, 4])
def test_every_legal_bid_has_odds_and_the_side_is_nothing_to_the_first_bidder(players):
    match = Match(players, 5)
    first = list(bid_odds(view_of(match)).values())
    assert first[:7] == first[7:]
    for _ in range(players):
        chances = bid_odds(view_of(match))
        assert list(chances) == match.legal_moves()
        assert all(type(chance) is int and 0 < chance < 100 for chance in chances.values())
        match.apply(match.legal_moves()[-1])


def test_odds_are_refused_out_of_turn_and_for_illegal_moves():
    match = Match(3, start=0)
    with pytest.raises(ValueError, match="seat 1 is not to bid"):
        bid_odds(match.view(1))
    with pytest.raises(ValueError, match="5 is not a legal move for seat 0"):
        finish(review.judge(match.view(0), 5))
    for _ in range(3):
        match.apply(match.legal_moves()[0])
    with pytest.raises(ValueError, match="seat 0 is not to bid"):
        bid_odds(match.view(0))


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_an_unusable_file_of_odds_is_named(fault, tmp_path, monkeypatch):
    if fault == "damaged":
        with open(coach.NET[0], "rb") as shipped:
            (tmp_path / "odds.bin").write_bytes(shipped.read()[:-1])
    monkeypatch.setattr(coach, "NET", (str(tmp_path / "odds.bin"), coach.LAYERS))
    with pytest.raises(OSError, match=f"odds.bin is {fault}"):
        bid_odds(view_of(Match(3)))


def test_the_odds_are_roughly_honest_on_a_small_sample():
    """`python -m tools.dev.coach calibrate` holds them to closer limits."""
    sample = [each for players in (3, 4) for kind in calibration.forecasts(players, range(8)) for each in kind]
    assert calibration.skill(sample) > 12
    assert abs(sum(each.chance - 100 * each.made for each in sample)) < 7 * len(sample)


def test_the_network_gives_way_far_more_often_when_asked_and_scores_the_same():
    from engine.lives.bots.position import position_of

    def compare(view, _):
        usual, asked = ((position_of(view), view.legal, None, interrupts) for interrupts in (bool, lambda: True))
        assert finish(network.score_moves(*usual)) == finish(network.score_moves(*asked))
        assert len(list(network.score_moves(*asked))) > 4 * len(list(network.score_moves(*usual)))

    play([1] * 4, 3, compare)


def test_the_compiled_network_gives_the_same_scores():
    pytest.importorskip("numba")
    from engine.lives.bots.position import position_of
    from tools.dev.coach import compiled

    def compare(view, _):
        for net in (None, coach.NET):
            arguments = position_of(view), view.legal, net
            assert finish(compiled.score_moves(*arguments)) == finish(network.score_moves(*arguments))

    play([1] * 3, 1, compare)
    play([1] * 4, 2, compare)


def worlds(state):
    """Every way of dealing the unseen cards that fits the backs."""
    others = [seat for seat in range(len(state.hands)) if seat != state.to_move]
    by_suit = []
    for suit in range(4):
        held = [(seat, card) for seat in others for card in state.hands[seat] if card // 9 == suit]
        held = [(seat, card) for seat, card in held if not state.seen[card]]
        orders = set(itertools.permutations([seat for seat, _ in held]))
        by_suit.append([list(zip(order, [card for _, card in held])) for order in orders])
    for parts in itertools.product(*by_suit):
        hands = [[c for c in hand if seat not in others or state.seen[c]] for seat, hand in enumerate(state.hands)]
        for seat, card in itertools.chain(*parts):
            hands[seat].append(card)
        yield hands


def outcomes(state, move):
    """Whether the mover's bid is made, over all deals and all that anyone could play afterwards."""
    seat, found, real = state.to_move, set(), state.hands
    for hands in list(worlds(state)):
        state.hands = hands
        states = [after(state, move)]
        while states and len(found) < 2:
            now = states.pop()
            if now.phase == OVER:
                found.add(points(now.bids[seat], now.tricks[seat]) > 0)
            else:
                states += [after(now, move) for move in now.legal_moves()]
    state.hands = real
    return found


def endgames(players, seeds, shortest):
    for seed in seeds:
        match, picker = Match(players, seed), random.Random(seed)
        state = match.round
        while state.phase != OVER:
            if shortest_hand(view_of(match)) == shortest and len(state.legal_moves()) > 1:
                yield match
            match.apply(picker.choice(state.legal_moves()))


@pytest.mark.parametrize("players", [3, 4])
def test_in_the_last_trick_odds_are_0_or_100_exactly_when_the_end_is_certain(players):
    seen = set()
    for match in endgames(players, range(120), 1):
        view = view_of(match)
        for move, chance in zip(view.legal, finish(odds(view, view.legal))):
            assert outcomes(match.round, move) == {0: {False}, 100: {True}}.get(chance, {False, True})
            seen.add(chance)
    assert {0, 100} < seen


def test_with_two_tricks_left_0_means_that_nothing_can_save_the_bid():
    lost = 0
    for match in endgames(3, range(40), 2):
        view = view_of(match)
        for move, chance in zip(view.legal, finish(odds(view, view.legal))):
            if not chance:
                lost += 1
                assert outcomes(match.round, move) == {False}
    assert lost > 30


@pytest.mark.parametrize("players", [3, 4])
def test_no_weak_level_throws_away_a_sure_thing_in_the_last_trick(players):
    tempted = 0
    for match in endgames(players, range(300), 1):
        view = view_of(match)
        sure = [move for move in view.legal if outcomes(match.round, move) == {True}]
        if sure and len(sure) < len(view.legal):
            tempted += 1
            assert all(choose(view, level, Rng(seed)) in sure for level in range(1, 9) for seed in range(2))
    assert tempted > 15


@seeded
@given(matches())
def test_the_tracker_agrees_with_the_real_hands(match):
    state, places = match.round, tracker.places(view_of(match))
    assert len(places) == 9 * match.players
    for card, place in enumerate(places):
        holders = [seat for seat, hand in enumerate(state.hands) if card in hand]
        if not holders:
            assert place == (tracker.ON_TABLE if card in state.table else tracker.GONE)
        elif state.seen[card] or holders == [state.to_move]:
            assert [place] == holders
        else:
            rivals = [hand for seat, hand in enumerate(state.hands) if seat != state.to_move]
            could = sum(any(c // 9 == card // 9 and not state.seen[c] for c in hand) for hand in rivals)
            assert place == (tracker.UNSEEN if could > 1 else holders[0])


def test_a_judgement_gives_a_true_reason_and_the_hint_costs_nothing():
    reasons = set()
    for seed in range(12):
        match, picker = Match(3 + seed % 2, seed), random.Random(seed)
        while match.round_number == 0:
            view, state = view_of(match), match.round
            move = picker.choice(view.legal)
            cost, chance, better, better_chance, why, marks = finish(review.judge(view, move))
            assert [chance, better_chance] == finish(odds(view, [move, better]))
            assert (cost == 0) == (better == move) == (why == review.FINE)
            assert not cost or better == finish(hints.hint(view))[0]
            assert marks in (50, 100) if not cost else 0 <= marks < 50
            assert marks == 100 or move != finish(hints.hint(view))[0]
            assert move >= BID or cost == better_chance - chance
            assert is_true(why, state, move, chance, better, better_chance)
            reasons.add(why)
            match.apply(move)
    assert reasons == set(range(10))


def winners(state, move):
    states = [after(state, move)]
    while states[0].phase == PLAY:
        states = [after(state, move) for state in states for move in state.legal_moves()]
    return {state.winning for state in states}


def is_true(why, state, move, chance, better, better_chance):
    same_suit = better // 9 == move // 9
    return {
        review.FINE: lambda: True,
        review.SURE_THING: lambda: better_chance == 100,
        review.LAST_CHANCE: lambda: chance == 0 < better_chance,
        review.SHOULD_WIN: lambda: winners(state, better) == {state.to_move},
        review.SHOULD_DUCK: lambda: state.to_move not in winners(state, better),
        review.HIGHER: lambda: same_suit and better > move,
        review.LOWER: lambda: same_suit and better < move,
        review.OTHER_SUIT: lambda: not same_suit,
        review.LIKELIER: lambda: move >= BID and better_chance > chance,
        review.PAYS_MORE: lambda: (better - BID) % 7 < 4 <= (move - BID) % 7 and better_chance <= chance,
    }[why]()


def test_a_weak_hand_has_better_odds_of_few_tricks():
    hands = ["C5 C6 C7 C8 C9 M1 M2 Y1 Y2", "C1 C2 M3 M4 M5 M9 Y3 Y4 Y5", "C3 C4 M6 M7 M8 Y6 Y7 Y8 Y9"]
    match = Match(3, start=1, deals=[[[parse_card(card) for card in hand.split()] for hand in hands]] * 4)
    chances = bid_odds(view_of(match))
    assert chances[parse_move("bid L1-2")] > chances[parse_move("bid L3-4")] + 10
