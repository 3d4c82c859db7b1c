"""Fits the coach's odds, and prints the tables of docs/coach.md: python -m tools.dev.coach"""

import os
from pathlib import Path
from statistics import mean

import click

from engine.lives.coach import NET
from engine.rating import level_of

from . import calibration, ratings
from .levels import compare
from .players import CHILD

ROUNDS = 160_000
_DEALS_PER_SEED = 10**6  # so that no two seeds share a deal
_COUNTS = (3, 4)

_seed = click.option("--seed", type=click.IntRange(0, 1000), default=2, help="Seeds 0 and 1 were used in tuning.")


def _row(*cells: object) -> None:
    click.echo("| " + " | ".join(map(str, cells)) + " |")


def _head(*cells: str) -> None:
    _row(*cells)
    click.echo("|---" * len(cells) + "|")


def _seeds(seed: int, count: int) -> range:
    return range(seed * _DEALS_PER_SEED, seed * _DEALS_PER_SEED + count)


def _compile() -> None:
    try:
        from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, import-not-found, unused-ignore]

        from .compiled import install
    except ModuleNotFoundError as error:
        raise click.ClickException(f"this needs {error.name}: install the extra `train`") from None
    threadpool_limits(1)  # sums split among threads would round differently from machine to machine
    install()


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Fits and measures the coach. Each command uses one core."""


@main.command()
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--rounds", type=click.IntRange(min=1), default=ROUNDS)
@click.option("--out", type=click.Path(dir_okay=False, writable=True, path_type=Path), default=NET[0])
def fit(seed: int, rounds: int, out: Path) -> None:
    """Fits the odds to the hard bot's play. The defaults are the settings of the file that ships."""
    if not os.access(out.parent, os.W_OK):
        raise click.BadParameter(f"cannot write in the folder {out.parent}", param_hint="--out")
    _compile()
    from .fit import fit

    unfinished = out.with_name(out.name + ".part")
    size = unfinished.write_bytes(fit(seed, rounds, click.echo))
    unfinished.replace(out)
    click.echo(f"{out}: {size:,} bytes")


@main.command()
@click.option("--seed", type=click.IntRange(0, 1000), default=3, help="Seeds 0 to 2 were used in tuning.")
@click.option("--matches", type=click.IntRange(10, _DEALS_PER_SEED), default=1000, help="For each count of players.")
def calibrate(seed: int, matches: int) -> None:
    """Holds the odds against what the hard bot makes. Exits with 1 if they are not honest, or not sharp."""
    _compile()
    by_count = [calibration.forecasts(players, _seeds(seed, matches)) for players in _COUNTS]
    samples = [sample for kind in zip(*by_count) for sample in kind]
    _head("Given", *(f"{kind}, {players}" for kind in ("Any bid", "`hard`'s bid", "Any card") for players in _COUNTS))
    for tenth, cells in enumerate(zip(*map(calibration.tenths, samples))):
        texts = [f"{given:.0f} → {made:.0f} ({count:,})" if count else "" for count, given, made in cells]
        _row(f"{10 * tenth} to {10 * tenth + 9 + (tenth == 9)}", *texts)
    gaps, skills = [calibration.worst_gap(each) for each in samples], [calibration.skill(each) for each in samples]
    _row("Worst gap", *(f"{gap:.1f}" for gap in gaps))
    _row("Brier score, better by", *(f"{skill:.0f}%" for skill in skills))
    if max(gaps) > calibration.WORST_GAP or min(skills[: len(_COUNTS)]) < calibration.LEAST_SKILL:
        raise click.ClickException("the odds are outside their limits: fit them again, or try more matches")


@main.command()
@_seed
@click.option("--matches", type=click.IntRange(8, _DEALS_PER_SEED), default=240, help="For each pair and count.")
@click.option("--top", type=click.IntRange(1, 10), default=10, help="The last level. 10 searches, and is slower.")
def levels(seed: int, matches: int, top: int) -> None:
    """Plays each level against the one below in every other seat, and the scripted child against level 1."""
    _compile()
    _head("One seat", "The others", *(f"{what}, {players}" for players in _COUNTS for what in ("Strength", "Lead")))
    for level, others in [(CHILD, 1), *((level, level - 1) for level in range(2, top + 1))]:
        results = [compare(level, others, players, _seeds(seed, matches // players)) for players in _COUNTS]
        _row("The child" if level == CHILD else level, others, *results[0], *results[1])


@main.command()
@_seed
@click.option("--people", type=click.IntRange(1, 10_000), default=10, help="For each level and game.")
@click.option("--top", type=click.IntRange(1, 10), default=10, help="The last level in 9 Lives. 10 is slower.")
def rate(seed: int, people: int, top: int) -> None:
    """Rates bots as newcomers, over ten games of Match me."""
    _compile()
    _head("Level", "9 Lives: mean rating", "Within one level", "Nine Tiles: mean rating", "Within one level")
    for level in range(1, 11):
        firsts = list(enumerate(_seeds(seed, 10 * people * ratings.GAMES)[:: ratings.GAMES]))[level - 1 :: 10]
        lives = [ratings.rate_in_lives(level, 3 + at // 10 % 2, first) for at, first in firsts if level <= top]
        tiles = [ratings.rate_in_tiles(level, 2 + at // 10 % 3, first) for at, first in firsts]
        cells = []
        for found in ([level_of(rating) / 100 for rating in game] for game in (lives, tiles)):
            near = sum(abs(each - level) <= 1 for each in found)
            cells += [f"{mean(found):.1f}", f"{near} of {people}"] if found else ["", ""]
        _row(level, *cells)


if __name__ == "__main__":
    main()
