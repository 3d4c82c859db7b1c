from collections import Counter
from itertools import pairwise, permutations

import pytest

from engine import Rng

TOP_SEED = 2**30 - 1


def assert_even(samples, kinds):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    counts = Counter(samples)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(statistic - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


def draws(seed, bound, count):
    rng = Rng(seed)
    return [rng.below(bound) for _ in range(count)]


@pytest.mark.parametrize("seed", [0, 1, TOP_SEED])
def test_high_bits_low_bits_and_successive_pairs_are_even(seed):
    values = draws(seed, 32768, 10_000)
    assert_even([value >> 8 for value in values], 128)
    assert_even([value & 127 for value in values], 128)
    assert_even(pairwise(value % 12 for value in values), 144)


def test_a_bound_that_divides_the_range_badly_is_still_even():
    assert_even([value // 1000 for value in draws(5, 24_000, 10_000)], 24)


def test_only_the_uneven_top_of_the_range_is_thrown_away():
    raw = draws(9, 32768, 400)
    for bound in (max(raw), max(raw) + 1, 16385, 16384, 10_000):
        kept = [value % bound for value in raw if value < 32768 // bound * bound]
        assert draws(9, bound, len(kept)) == kept


@pytest.mark.parametrize("stride", [1, 1 << 15])
def test_neighbouring_seeds_are_unrelated(stride):
    firsts = [tuple(draws(seed * stride, 8, 2)) for seed in range(4000)]
    assert_even(firsts, 64)
    assert_even(pairwise(first for first, _ in firsts), 64)


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = Rng(3), []
    for _ in range(4800):
        items = [0, 1, 2, 3]
        rng.shuffle(items)
        orders.append(tuple(items))
    assert set(orders) == set(permutations(range(4)))
    assert_even(orders, 24)


def test_new_seeds_fill_their_thirty_bits():
    rng = Rng(8)
    seeds = [rng.next_seed() for _ in range(3000)]
    assert_even([seed >> 25 for seed in seeds], 32)
    assert_even([seed >> 12 & 63 for seed in seeds], 64)


def test_a_bound_of_one_gives_zero():
    assert draws(0, 1, 5) == [0] * 5


@pytest.mark.parametrize("seed", [-1, TOP_SEED + 1, 1.0, "1", None, True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match=f"^seed must be a whole number from 0 to 1073741823, not {seed!r}$"):
        Rng(seed)


@pytest.mark.parametrize("bound", [0, -1, 32769])
def test_a_bad_bound_is_refused(bound):
    with pytest.raises(ValueError, match="bound must be from 1 to 32768"):
        Rng(0).below(bound)
