"""Each rule and ruling of docs/9-lives.md."""

import copy
import pickle
import re

import pytest

from engine import IllegalMove
from engine.lives import Match
from engine.lives.notation import format_move, parse_card, parse_move
from engine.lives.rules import BID, cube_space, points

MIXED = ("M1 M5 M9 Y1 Y2 Y3 C1 C2 C3", "M2 M3 M4 M6 M7 M8 C4 C5 C9", "Y4 Y5 Y6 Y7 Y8 Y9 C6 C7 C8")
ONE_SUIT_EACH = [" ".join(suit + rank for rank in "123456789") for suit in "CMYF"]
BIDS = "bid L1, bid L2, bid L3"


def cards(text):
    return [parse_card(word) for word in text.split()]


def play(match, moves):
    for text in filter(None, moves.split(", ")):
        match.apply(parse_move(text))
    return match


def dealt(hands, moves="", **options):
    return play(Match(len(hands), start=0, deals=[[cards(hand) for hand in hands]] * 4, **options), moves)


def legal(match):
    return ", ".join(format_move(move) for move in match.legal_moves())


def finish_round(match):
    """Makes the first legal move until the round ends, and returns that round."""
    state = match.round
    while match.round is state and match.to_move is not None:
        match.apply(match.legal_moves()[0])
    return state


@pytest.mark.parametrize("players", [3, 4])
def test_nine_cards_each_and_three_players_leave_out_fish(players):
    hands = [Match(players, 5).view(seat).hand for seat in range(players)]
    assert {len(hand) for hand in hands} == {9}
    assert sorted(sum(hands, ())) == cards(" ".join(ONE_SUIT_EACH[:players]))


@pytest.mark.parametrize("players", [3, 4])
def test_the_first_start_player_is_random_and_choosing_one_leaves_the_deal_alone(players):
    assert {Match(players, seed).to_move for seed in range(30)} == set(range(players))
    for start in range(players):
        match = Match(players, 7, start)
        assert match.to_move == start and match.view(0).hand == Match(players, 7).view(0).hand


def test_bids_go_clockwise_from_the_start_player_who_then_leads():
    match, seats = Match(4, start=2), []
    for text in ("bid L1", "bid R1", "bid L2", "bid R2"):
        seats.append(match.to_move)
        play(match, text)
    assert seats == [2, 3, 0, 1] and match.to_move == 2
    assert match.legal_moves() == list(match.view(2).hand)


@pytest.mark.parametrize(
    "earlier, left",
    [
        ("", "L1 L2 L3 L4 L1-2 L2-3 L3-4 R1 R2 R3 R4 R1-2 R2-3 R3-4"),
        ("bid L2", "L1 L3 L4 L3-4 R1 R2 R3 R4 R1-2 R2-3 R3-4"),
        ("bid R2-3, bid L4", "L1 L2 L3 L1-2 L2-3 R1 R4"),
        ("bid L1-2, bid L3-4, bid R1", "R2 R3 R4 R2-3 R3-4"),
    ],
)
def test_a_cat_blocks_its_places_on_its_own_side_and_none_lies_across_4_and_1(earlier, left):
    assert legal(play(Match(4), earlier)) == ", ".join("bid " + bid for bid in left.split())


def test_follow_suit_if_you_can_and_otherwise_play_anything():
    match = dealt(MIXED, f"{BIDS}, play M5")
    assert match.legal_moves() == cards("M2 M3 M4 M6 M7 M8")
    assert play(match, "play M2").legal_moves() == sorted(cards(MIXED[2]))


@pytest.mark.parametrize(
    "trick, winner",
    [("M5 M4 Y9", 0), ("M5 M6 Y9", 1), ("M9 M8 C6", 2), ("Y1 C4 Y9", 1), ("C3 C9 C8", 1), ("Y3 M8 Y4", 2)],
)
def test_the_highest_cat_wins_or_else_the_highest_of_the_led_suit(trick, winner):
    match = dealt(MIXED, ", ".join([BIDS] + ["play " + card for card in trick.split()]))
    assert match.to_move == winner
    assert match.view(0).tricks == tuple(int(seat == winner) for seat in range(3))


def test_the_winner_takes_another_players_card_and_leads():
    match = dealt(MIXED, f"{BIDS}, play M5, play M6, play Y9")
    assert legal(match) == "take M5, take Y9"
    play(match, "take M5")
    assert match.to_move == 1 and match.legal_moves() == cards("C4 C5 C9 M2 M3 M4 M5 M7 M8")
    assert [len(match.view(seat).hand) for seat in range(3)] == [8, 9, 8]


def test_the_cube_goes_round_from_4_to_1():
    assert [cube_space(tricks) for tricks in range(10)] == [0, 1, 2, 3, 4, 1, 2, 3, 4, 1]


@pytest.mark.parametrize("side", "LR")
@pytest.mark.parametrize(
    "spaces, no_tricks, by_space",
    [
        ("1", -1, [4, -1, -2, -1]),
        ("2", -2, [-1, 4, -1, -2]),
        ("3", -3, [-2, -1, 4, -1]),
        ("4", -4, [-1, -2, -1, 4]),
        ("1-2", -1, [2, 2, -1, -1]),
        ("2-3", -2, [-1, 2, 2, -1]),
        ("3-4", -3, [-1, -1, 2, 2]),
    ],
)
def test_points_for_every_bid_and_number_of_tricks(side, spaces, no_tricks, by_space):
    bid = parse_move(f"bid {side}{spaces}") - BID
    assert [points(bid, tricks) for tricks in range(13)] == [no_tricks] + by_space * 3


def sweep(match, bid):
    """A round of ONE_SUIT_EACH in which seat 0 makes this bid and trumps all nine tricks."""
    for _ in range(3):
        match.apply(parse_move(bid) if match.to_move == 0 else match.legal_moves()[-1])
    assert finish_round(match).tricks == [9, 0, 0]
    return match.scores[0]


def test_nine_tricks_score_as_one_and_no_score_drops_below_zero():
    match = dealt(ONE_SUIT_EACH[:3])
    assert [sweep(match, bid) for bid in ("bid L1-2", "bid L2", "bid L3", "bid L1")] == [2, 1, 0, 4]
    assert (match.scores, match.to_move, match.winners()) == ([4, 0, 0], None, [0])


@pytest.mark.parametrize("before, over", [(4, False), (5, True), (8, True)])
def test_nine_points_end_the_match_early(before, over):
    match = dealt(ONE_SUIT_EACH[:3])
    match.scores[0] = before
    assert sweep(match, "bid L1") == before + 4
    assert (match.to_move is None, match.winners()) == (over, [0] if over else [])


def test_after_four_rounds_tied_players_share_the_win():
    match = dealt(ONE_SUIT_EACH[:3])
    starts = []
    for _ in range(4):
        starts.append(match.to_move)
        sweep(match, "bid L2")
    assert starts == [0, 1, 2, 0] and match.winners() == [0, 1, 2]


def test_a_winners_last_card_ends_the_round_unless_play_on():
    for play_on in (False, True):
        match = dealt(MIXED, BIDS, play_on=play_on)
        match.round.hands = [cards("M9"), cards("M2 M3"), cards("Y4 Y5")]
        state = match.round
        play(match, "play M9, play M2, play Y4")
        assert legal(match).startswith("take M2, take Y4" if play_on else "bid")
        assert state.past == ([] if play_on else [(0, tuple(cards("M9 M2 Y4")), 0, -1)])


@pytest.mark.parametrize("play_on", [False, True])
def test_a_losers_last_card_ends_the_round_with_nothing_taken(play_on):
    match = dealt(MIXED, BIDS, play_on=play_on)
    match.round.hands = [cards("M1 M9"), cards("M2"), cards("Y4 Y5")]
    play(match, "play M9, play M2, play Y4")
    assert (match.scores, match.round_number, match.to_move) == ([4, 0, 0], 1, 1)


@pytest.mark.parametrize(
    "before, move, reason",
    [
        ("", "play M1", "It is time to bid"),
        ("", "take M1", "It is time to bid"),
        ("bid L1-2", "bid L2-3", "Another cat is in that place"),
        (BIDS, "bid R1", "It is time to play a card"),
        (BIDS, "take M1", "It is time to play a card"),
        (BIDS, "play M2", "Mouse 2 is not in your hand"),
        (BIDS, "play F9", "Fish 9 is not in your hand"),
        (f"{BIDS}, play M9", "play C9", "You must follow Mouse"),
        (f"{BIDS}, play C1", "play M2", "You must follow Cat"),
        (f"{BIDS}, play Y1, play M2", "play C6", "You must follow Yarn"),
        (f"{BIDS}, play M5, play M6, play Y9", "take M6", "You cannot take your own card"),
        (f"{BIDS}, play M5, play M6, play Y9", "take Y1", "Yarn 1 is not in the trick"),
        (f"{BIDS}, play M5, play M6, play Y9", "take C1", "Cat 1 is not in the trick"),
        (f"{BIDS}, play M5, play M6, play Y9", "play M2", "It is time to take a card"),
        (f"{BIDS}, play M5, play M6, play Y9", "bid R1", "It is time to take a card"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(before, move, reason):
    match = dealt(MIXED, before)
    frozen = pickle.dumps(match)
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        play(match, move)
    assert pickle.dumps(match) == frozen


@pytest.mark.parametrize("move", [-1, 86, None, "bid L1", 72.0, True, (72,)])
def test_what_is_no_move_is_refused(move):
    with pytest.raises(IllegalMove, match=f"^{re.escape(repr(move))} is not a move of 9 Lives$"):
        Match(3).apply(move)


def test_nothing_is_legal_after_the_end():
    match = Match(3)
    while match.to_move is not None:
        finish_round(match)
    assert match.legal_moves() == [] and [match.view(seat).legal for seat in range(3)] == [()] * 3
    with pytest.raises(IllegalMove, match="^The match is over$"):
        play(match, "bid L1")


@pytest.mark.parametrize(
    "name, value", [("players", 2), ("players", 5), ("players", 3.0), ("seed", -1), ("start", -1), ("start", 3)]
)
def test_options_out_of_range_are_named(name, value):
    with pytest.raises(ValueError, match=f"{name} must be a whole number"):
        Match(**{"players": 3, name: value})


@pytest.mark.parametrize("players, seat", [(3, -1), (3, 3), (4, 4), (3, None)])
def test_there_is_no_view_for_a_missing_seat(players, seat):
    with pytest.raises(ValueError, match="seat must be"):
        Match(players).view(seat)


def test_given_deals_are_used_in_order_and_left_unchanged():
    deals = [[cards(hand) for hand in MIXED[turn:] + MIXED[:turn]] for turn in (0, 1, 2, 1)]
    given = copy.deepcopy(deals)
    match = Match(3, deals=given)
    for deal in deals:
        assert [list(match.view(seat).hand) for seat in range(3)] == [sorted(hand) for hand in deal]
        match.scores = [0, 0, 0]
        finish_round(match)
    assert given == deals


GOOD_DEAL = [cards(hand) for hand in ONE_SUIT_EACH[:3]]


@pytest.mark.parametrize(
    "deals",
    [
        [],
        7,
        [GOOD_DEAL] * 3,
        [GOOD_DEAL] * 5,
        [GOOD_DEAL[:2]] * 4,
        [[list(range(8)), list(range(8, 18)), GOOD_DEAL[2]]] * 4,
    ],
)
def test_deals_of_the_wrong_shape_are_refused(deals):
    with pytest.raises(ValueError, match="4 rounds of 3 hands of 9 cards"):
        Match(3, deals=deals)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("card", [1, -1, "past the end", 0.0, None, []])
def test_a_deal_that_is_not_the_deck_is_refused_at_once(players, card):
    good = [cards(hand) for hand in ONE_SUIT_EACH[:players]]
    bad = copy.deepcopy(good)
    bad[0][0] = 9 * players if card == "past the end" else card
    with pytest.raises(ValueError, match=f"deal 3 must hold each card of the {players}-player deck once"):
        Match(players, deals=[good, good, good, bad])
