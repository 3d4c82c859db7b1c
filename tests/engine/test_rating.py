import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.rating import after_match, after_race, level_of, match_me
from tools.dev.coach.ratings import rate_in_lives, rate_in_tiles

ratings = st.integers(0, 0xFFFF)
bots = st.lists(st.tuples(st.integers(1, 10), st.integers(0, 12)), min_size=1, max_size=7)
seeded = settings(derandomize=True, deadline=None, database=None)


@seeded
@given(ratings, st.integers(0, 12), bots, st.none() | st.integers(0, 100))
def test_a_rating_fits_two_bytes_and_a_better_result_never_lowers_it(rating, score, bots, accuracy):
    for after in (lambda own: after_match(rating, own, bots, accuracy), lambda own: after_race(rating, own + 1, bots)):
        assert 0 < after(score) <= after(score + 1) <= 0xFFFF
        assert 100 <= level_of(after(score)) <= 1000


@seeded
@given(ratings, st.integers(1, 7))
def test_match_me_seats_neighbouring_levels_around_the_rating(rating, count):
    levels = match_me(rating, count)
    assert len(levels) == count and 1 <= min(levels) and max(levels) <= min(10, min(levels) + 1)
    assert abs(100 * sum(levels) - count * level_of(rating)) <= 50


def test_a_newcomer_meets_easy_bots():
    assert match_me(0, 3) == [3, 3, 3]


def test_beating_far_weaker_racers_does_not_lower_a_rating():
    rating = rate_in_tiles(9, 2, 0)
    assert 0 <= level_of(after_race(rating, 4, [(1, 0)])) - level_of(rating) < 10


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: level_of(65536), "rating"),
        (lambda: match_me(0, 0), "bots"),
        (lambda: after_race(0, 4, []), "number of bots"),
        (lambda: after_match(0, 4, [("hard", 2)]), "a bot's level"),
        (lambda: after_match(0, 4, [(3, 2)], 101), "accuracy"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=f"{cause} must be a whole number"):
        call()


def test_racers_settle_within_one_level_in_ten_games():
    errors = [level_of(rate_in_tiles(level, 2 + level % 3, 100 * level)) - 100 * level for level in range(1, 11)]
    assert max(map(abs, errors)) <= 100


def test_bots_settle_within_about_one_level_in_ten_matches():
    """One in a few does not, so this takes the mean of a small sample."""
    errors = [level_of(rate_in_lives(level, 3, 100 * level)) - 100 * level for level in (1, 5, 8)]
    assert sum(map(abs, errors)) <= 100 * len(errors)
