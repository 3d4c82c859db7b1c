"""Prints a bot's strength against the yardstick: python -m tools.duel"""

import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from engine.lives.bots import LEVELS
from tools.errors import Refusal

from .matches import Duel
from .rival import compile_rival

_DEALS_PER_SEED = 10**6  # so that no two seeds share a deal
_FEWEST_DEALS = 2  # an interval needs two
_MOST_PLAYOUTS = 10**7  # the search holds a node for each


def _mean_and_interval(values: list[float], sign: str = "") -> str:
    """The interval is 95%."""
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):{sign}.2f} ± {margin:.2f}"


@click.command(context_settings={"show_default": True})
@click.option("--level", type=click.Choice([*LEVELS, *map(str, range(1, 11))]), default="hard")
@click.option("--players", type=click.IntRange(3, 4), default=4)
@click.option(
    "--playouts",
    "--iterations",
    type=click.IntRange(0, _MOST_PLAYOUTS),
    default=1000,
    help="The yardstick's, for each move. With 0 it plays at random.",
)
@click.option(
    "--matches",
    type=click.IntRange(1, _DEALS_PER_SEED),
    default=1200,
    help="Rounded down to the same number from each seat, and at least two from each.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--need", type=float, default=0, metavar="STRENGTH", help="Exit with 1 below this strength.")
def main(level: str, players: int, playouts: int, matches: int, seed: int, need: float) -> None:
    """Plays whole 9 Lives matches: one bot, against the yardstick in every other seat.

    Strength is the bot's share of wins over a fair share, so 1.00 is level. Each set of deals is played from every
    seat.
    """
    first = seed * _DEALS_PER_SEED
    deal_seeds = range(first, first + max(_FEWEST_DEALS, matches // players))
    with tempfile.TemporaryDirectory() as scratch:
        try:
            duel = Duel(compile_rival(Path(scratch)), int(level) if level.isdigit() else level, players, playouts)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None
        with ProcessPoolExecutor() as pool:
            by_deal = list(pool.map(duel.play_every_seat, deal_seeds))

    # Matches on the same deals are not independent, so each set of deals counts as one sample.
    strengths = [sum(outcome.win_share for outcome in outcomes) for outcomes in by_deal]
    leads = [statistics.mean(outcome.score_lead for outcome in outcomes) for outcomes in by_deal]
    move_seconds = [seconds for outcomes in by_deal for outcome in outcomes for seconds in outcome.move_seconds]
    slow_move = statistics.quantiles(move_seconds, n=20)[-1]
    click.echo(
        f"{level}, {players} players, rival {playouts}: strength {_mean_and_interval(strengths)}, "
        f"score lead {_mean_and_interval(leads, '+')} (95%, {len(by_deal) * players} matches); "
        f"p95 move {slow_move * 1000:.1f} ms"
    )
    if statistics.mean(strengths) < need:
        raise click.ClickException(f"the strength is below {need:g}")


if __name__ == "__main__":
    main()
