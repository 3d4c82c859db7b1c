"""Measures one level against another."""

import statistics

from .players import play


def _mean_and_interval(values: list[float], sign: str = "") -> str:
    return f"{statistics.mean(values):{sign}.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def compare(level: int, others: int, players: int, seeds: range) -> tuple[str, str]:
    """One seat's share of wins over a fair share, and its lead over the others' mean score. Intervals are 95%.

    Each seed's deals are played from every seat, and count as one sample.
    """
    strengths, leads = [], []
    for seed in seeds:
        wins = lead = 0.0
        for seat in range(players):
            match = play([level if other == seat else others for other in range(players)], seed)
            wins += (seat in match.winners()) / len(match.winners())
            lead += match.scores[seat] - (sum(match.scores) - match.scores[seat]) / (players - 1)
        strengths.append(wins)
        leads.append(lead / players)
    return _mean_and_interval(strengths), _mean_and_interval(leads, "+")
