"""Holds the coach's odds against what the hard bot then makes of the hand."""

import copy
import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from engine import Rng
from engine.lives import Match
from engine.lives.bots import choose
from engine.lives.coach import bid_odds, odds
from engine.lives.round import Round
from engine.lives.rules import BID, OVER, points, shape_of
from engine.lives.view import View

from .players import finish

FEWEST = 300  # forecasts in a tenth, for it to count
WORST_GAP, LEAST_SKILL = 5, 12
_TRIED = 0.07  # the share of turns at which a card is tried


class Forecast(NamedTuple):
    chance: int
    made: bool
    shape: int


def forecasts(players: int, seeds: range) -> tuple[list[Forecast], ...]:
    """For any bid, for the hard bot's bid, and for any play or take, from a whole match for each seed.

    Each bid is as likely to be the hard bot's as to be drawn from all the legal ones. The hard bot plays every
    card. Now and then any legal card is tried instead, in a copy of the round that the hard bot finishes.
    """
    any_bids: list[Forecast] = []
    hards_bids: list[Forecast] = []
    cards: list[Forecast] = []
    for seed in seeds:
        match, dice, chances = Match(players, seed), random.Random(seed), {}
        while match.to_move is not None:
            state, view = match.round, match.view(match.to_move)
            drawn = dice.choice(view.legal)
            if view.phase == BID:
                is_drawn = dice.random() < 0.5
                move = drawn if is_drawn else _hards(view)
                chances[view.seat] = bid_odds(view)[move], is_drawn
            else:
                move = _hards(view)
                if dice.random() < _TRIED:
                    end = _played_out(match, drawn)
                    cards.append(_outcome(finish(odds(view, [drawn]))[0], end, view.seat))
            match.apply(move)
            if state.phase == OVER:
                for seat, (chance, is_drawn) in chances.items():
                    (any_bids if is_drawn else hards_bids).append(_outcome(chance, state, seat))
    return any_bids, hards_bids, cards


def _hards(view: View) -> int:
    return choose(view, "hard", Rng(0))


def _played_out(match: Match, move: int) -> Round:
    state = copy.deepcopy(match.round)
    state.apply(move)
    while state.phase != OVER:
        state.apply(_hards(View(state, state.to_move, match.round_number, match.scores)))
    return state


def _outcome(chance: int, end: Round, seat: int) -> Forecast:
    return Forecast(chance, points(end.bids[seat], end.tricks[seat]) > 0, shape_of(end.bids[seat]))


def tenths(sample: list[Forecast]) -> Iterator[tuple[int, float, float]]:
    """For each tenth: how many forecasts it holds, their mean, and the per cent that were made."""
    for tenth in range(10):
        part = [forecast for forecast in sample if min(forecast.chance // 10, 9) == tenth]
        count = max(1, len(part))
        yield len(part), sum(each.chance for each in part) / count, 100 * sum(each.made for each in part) / count


def worst_gap(sample: list[Forecast]) -> float:
    return max((abs(given - made) for count, given, made in tenths(sample) if count >= FEWEST), default=0)


def skill(sample: list[Forecast]) -> float:
    """The per cent by which the Brier score is better than that of each shape's average rate."""
    by_shape = defaultdict(list)
    for forecast in sample:
        by_shape[forecast.shape].append(forecast.made)
    rates = {shape: mean(made) for shape, made in by_shape.items()}
    error = sum((chance / 100 - made) ** 2 for chance, made, _ in sample)
    return 100 * (1 - error / sum((rates[shape] - made) ** 2 for _, made, shape in sample))
