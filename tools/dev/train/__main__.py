"""Trains the 9 Lives network from nothing, and writes the league's start weights: python -m tools.dev.train"""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from tools.dev.league.trainer import START

ROUNDS = 1_360_000
_REPORT_EVERY = 32_000


@click.command()
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option("--rounds", type=click.IntRange(min=1), default=ROUNDS, show_default=True, help="Rounds of self-play.")
@click.option("--out", type=click.Path(dir_okay=False, writable=True, path_type=Path), default=START)
def main(seed: int, rounds: int, out: Path) -> None:
    """Trains the network by self-play. The defaults are the settings of the weights that the league starts from."""
    if not os.access(out.parent, os.W_OK):
        raise click.BadParameter(f"cannot write in the folder {out.parent}", param_hint="--out")
    try:
        from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, import-not-found, unused-ignore]

        from .export import pack
        from .trainer import WORKERS, Trainer
    except ModuleNotFoundError as error:
        raise click.ClickException(f"training needs {error.name}: run `make train`, which installs it") from None
    trainer, began = Trainer(seed), time.monotonic()
    # The workers are the only threads: sums split among more would round differently from machine to machine.
    with threadpool_limits(1), ThreadPoolExecutor(WORKERS) as pool:
        while trainer.rounds < rounds:
            made = trainer.step(rounds, pool)
            if trainer.rounds % _REPORT_EVERY == 0:
                minutes = (time.monotonic() - began) / 60
                click.echo(f"{trainer.rounds:,} rounds, {minutes:.1f} min: {made:.0%} of bids made")
    unfinished = out.with_name(out.name + ".part")
    size = unfinished.write_bytes(pack(trainer.actor))
    unfinished.replace(out)
    click.echo(f"{out}: {size:,} bytes")


if __name__ == "__main__":
    main()
