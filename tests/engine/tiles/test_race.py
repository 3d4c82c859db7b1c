"""Each rule and ruling of docs/nine-tiles.md that the engine decides."""

import pickle
import random
import re

import pytest

from engine import IllegalMove
from engine.tiles import Race, theme_deck
from engine.tiles.notation import parse_move
from engine.tiles.race import RIGHT, VOID, WRONG
from engine.tiles.solver import solve


def copy_card(race, seat, theme):
    for step in solve(race.boards[seat], theme):
        race.apply(parse_move(f"{'flip' if len(step) == 1 else 'swap'} {seat} {' '.join(map(str, step))}"))


def play(race, script):
    """Moves as text, and "copy SEAT N" or "win SEAT N", which also claims, for the Nth open card."""
    for text in filter(None, script.split(", ")):
        verb, *numbers = text.split()
        if verb in ("copy", "win"):
            copy_card(race, int(numbers[0]), race.open_themes[int(numbers[1])])
        if verb != "copy":
            race.apply(parse_move(f"claim {numbers[0]}" if verb == "win" else text))
    return race


def all_pass(race):
    for seat in range(race.players):
        if race.may_claim(seat):
            play(race, f"pass {seat}")
    return race


def cells(race):
    return [list(board.cells) for board in race.boards]


@pytest.mark.parametrize("players, count", [(2, 1), (4, 1), (5, 2), (8, 2)])
def test_cards_come_in_order_from_the_seeds_deck_and_two_at_once_from_five_players(players, count):
    race, deck = Race(players, 6), theme_deck(6)
    for first in range(0, 30, count):
        assert race.places() is None
        assert play(race, "turn").open_themes == deck[first : first + count]
        assert race.places() is None
        all_pass(race)
    assert race.places() == [1] * players, "the game ends with the pile"


def test_a_seats_starting_grid_does_not_depend_on_the_size_of_the_game():
    assert cells(Race(2, 3)) == cells(Race(8, 3))[:2]


def test_moves_change_only_their_own_seats_grid_and_are_recorded():
    race = Race(3)
    expected = cells(race)
    play(race, "turn, flip 1 4, swap 2 0 8, swap 2 8 1")
    expected[1][4] = expected[1][4][::-1]
    expected[2][0], expected[2][1], expected[2][8] = expected[2][8], expected[2][0], expected[2][1]
    assert cells(race) == expected
    assert race.moves == [parse_move(text) for text in ("turn", "flip 1 4", "swap 2 0 8", "swap 2 8 1")]


def test_the_first_right_claim_wins_the_card_and_the_next_turn_and_tiles_stay_as_they_lie():
    race = play(Race(3), "turn, copy 1 0, copy 2 0")
    assert (race.won, race.verdict(0), race.verdict(1)) == ([0, 0, 0], WRONG, RIGHT), "a claim is never automatic"
    grids = cells(race)
    play(race, "claim 2")
    assert (race.won, race.faults, race.turner, race.open_themes) == ([0, 0, 1], [0, 0, 0], 2, [])
    assert cells(play(race, "turn")) == grids


def test_a_card_that_everyone_passes_is_set_aside_and_the_same_player_turns_again():
    race = play(Race(2), "turn, win 1 0, turn, pass 0")
    assert race.open_themes and not race.may_claim(0)
    play(race, "pass 1")
    assert (race.won, race.faults, race.turner, race.open_themes) == ([0, 1], [0, 0], 1, [])
    assert play(race, "turn").may_claim(0)


def test_a_wrong_claim_costs_the_card_and_two_put_a_player_out():
    race = play(Race(3), "turn, claim 0")
    assert (race.won, race.faults, race.turner, race.open_themes) == ([0, 0, 0], [1, 0, 0], 0, [])
    play(race, "turn, claim 0")
    assert (race.faults, race.turner, race.places()) == ([2, 0, 0], 1, None)


def test_the_turn_passes_over_everyone_who_is_out():
    race = play(Race(4), "turn, win 3 0, turn, claim 0, turn, claim 0, turn, claim 3, turn, claim 3")
    assert race.turner == 1


def test_without_punishment_a_wrong_claim_changes_nothing():
    race = play(Race(2, punish=False), "turn, claim 0, claim 0, claim 0")
    assert (race.faults, race.open_themes) == ([0, 0], theme_deck(0)[:1])
    assert play(race, "win 0 0").won == [1, 0]


def test_four_cards_win_at_once_and_equal_counts_tie():
    race = play(Race(5), "turn, win 1 0, win 2 0, turn, win 3 0, win 1 0, turn, win 1 0, claim 4, turn")
    assert race.places() is None
    play(race, "win 1 1")
    assert (race.places(), race.open_themes) == ([4, 1, 2, 2, 4], [])


def test_the_last_player_left_wins_and_those_out_share_last_place():
    race = play(Race(3), "turn, win 0 0, turn, claim 0, turn, claim 0, turn, claim 2")
    assert race.places() is None
    assert play(race, "turn, claim 2").places() == [2, 1, 2]


def test_either_card_may_be_won_and_the_first_winner_turns_next():
    race, (first, _) = Race(5), theme_deck(0)[:2]
    play(race, "turn, win 3 1")
    assert race.open_themes == [first] and not race.may_claim(3)
    play(race, "win 1 0")
    assert (race.won, race.turner, race.open_themes) == ([0, 1, 0, 1, 0], 3, [])


@pytest.mark.parametrize("gone", ["win 1 0", "claim 1"])
def test_a_claim_for_a_card_that_has_gone_is_void(gone):
    race = play(Race(5), f"turn, copy 2 0, {gone}")
    assert race.verdict(2) == VOID
    play(race, "claim 2")
    assert (race.won[2], race.faults[2], len(race.open_themes)) == (0, 0, 1)
    assert play(race, "win 2 0").won[2] == 1


def test_a_card_from_an_earlier_round_is_no_excuse():
    assert play(Race(2), "turn, win 1 0, turn, claim 1").faults == [0, 1]


def test_a_wrong_claim_costs_the_first_card_and_the_other_can_still_be_won():
    race = play(Race(5), "turn, claim 2")
    assert race.open_themes == theme_deck(0)[1:2]
    play(race, "win 2 0")
    assert (race.won[2], race.faults[2], race.turner) == (1, 1, 2)


def test_two_cards_are_turned_however_many_drop_out():
    race = play(Race(5), "turn, claim 0, claim 0, turn, claim 1, claim 1, turn")
    assert len(race.open_themes) == 2


@pytest.mark.parametrize(
    "before, move, reason",
    [
        ("", "flip 0 0", "No card is open"),
        ("", "claim 0", "No card is open"),
        ("turn, win 0 0, win 1 0", "swap 2 0 1", "No card is open"),
        ("turn", "turn", "A card is still open"),
        ("turn", "pass 5", "A game of 5 has no seat 5"),
        ("turn", "flip 7 0", "A game of 5 has no seat 7"),
        ("turn", "swap 0 4 4", "A swap needs two different cells"),
        ("turn, pass 1", "claim 1", "Seat 1 has passed"),
        ("turn, win 1 0", "flip 1 0", "Seat 1 has won this round"),
        ("turn, claim 1, claim 1, turn", "pass 1", "Seat 1 is out"),
        ("turn, win 0 0, win 1 0, " * 3 + "turn, win 0 0", "turn", "The game is over"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(before, move, reason):
    race = play(Race(5), before)
    frozen = pickle.dumps(race)
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        play(race, move)
    assert pickle.dumps(race) == frozen


@pytest.mark.parametrize("move", [None, "turn", (), [0], (9,), (1, 0), (1, 0, 9), (1, -1, 0), (3, 0.0)])
def test_what_is_no_move_is_refused(move):
    with pytest.raises(IllegalMove, match=f"^{re.escape(repr(move))} is not a move of Nine Tiles$"):
        play(Race(2), "turn").apply(move)


@pytest.mark.parametrize("players", [1, 9, "2", None])
def test_a_race_has_two_to_eight_players(players):
    with pytest.raises(ValueError, match="players must be a whole number from 2 to 8"):
        Race(players)


@pytest.mark.parametrize("punish", [True, False])
@pytest.mark.parametrize("players", range(2, 9))
def test_random_games_keep_the_invariants_and_replay_from_their_moves(players, punish):
    for seed in range(4):
        race, dice = Race(players, seed, punish), random.Random(seed)
        while race.places() is None:
            assert max(race.won) < 4 and sum(faults < 2 for faults in race.faults) > 1
            if not race.open_themes:
                assert race.faults[race.turner] < 2
                won_before = list(play(race, "turn").won)
            seat = dice.choice([seat for seat in range(players) if race.may_claim(seat)])
            card, (i, j) = dice.randrange(len(race.open_themes)), dice.sample(range(9), 2)
            choices = ["win {0} {1}", "copy {0} {1}", "claim {0}", "pass {0}", "flip {0} {2}", "swap {0} {2} {3}"]
            play(race, dice.choice(choices).format(seat, card, i, j))
            assert all(0 <= now - then <= 1 for now, then in zip(race.won, won_before))
            assert max(race.faults) <= 2 * punish
            assert sum(race.won + race.faults) + len(race.open_themes + race.pile) <= 30
        ranks = sorted(
            zip(race.places(), [(faults == 2, -won * (faults < 2)) for won, faults in zip(race.won, race.faults)])
        )
        standings = [standing for _, standing in ranks]
        assert standings == sorted(standings) and race.open_themes == []
        assert [place for place, _ in ranks] == [1 + standings.index(standing) for standing in standings]

        again = Race(players, seed, punish)
        for move in race.moves:
            again.apply(move)
            again.moves.clear()
        assert (again.places(), cells(again)) == (race.places(), cells(race))
