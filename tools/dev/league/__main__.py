"""Makes the weights that ship, from those of self-play: python -m tools.dev.league"""

import os
import tempfile
import time
from pathlib import Path

import click

from engine.lives.bots.network import PATH
from tools.errors import Refusal

from .kernel import load_kernel
from .trainer import ROUNDS_A_STEP, START, Trainer

ROUNDS = 665_600
_REPORT_EVERY = 100 * ROUNDS_A_STEP


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=click.IntRange(0, 2**64 - 1), default=0)
@click.option("--rounds", type=click.IntRange(min=1), default=ROUNDS, help="Rounds of practice.")
@click.option("--out", type=click.Path(dir_okay=False, writable=True, path_type=Path), default=PATH)
def main(seed: int, rounds: int, out: Path) -> None:
    """Trains the 9 Lives network in a league. The defaults are the settings of the weights that ship."""
    if not os.access(out.parent, os.W_OK):
        raise click.BadParameter(f"cannot write in the folder {out.parent}", param_hint="--out")
    try:
        from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ModuleNotFoundError as error:
        raise click.ClickException(f"the league needs {error.name}: run `make league`, which installs it") from None
    began = time.monotonic()
    # Sums split among threads would round differently from run to run.
    with threadpool_limits(1), tempfile.TemporaryDirectory() as scratch:
        try:
            trainer = Trainer(load_kernel(Path(scratch)), START.read_bytes(), seed)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None
        while trainer.rounds < rounds:
            loss = trainer.step(rounds)
            if trainer.rounds % _REPORT_EVERY == 0:
                minutes = (time.monotonic() - began) / 60
                click.echo(f"{trainer.rounds:,} rounds, {minutes:.1f} min: the critic's squared error is {loss:.3f}")
    unfinished = out.with_name(out.name + ".part")
    size = unfinished.write_bytes(trainer.actor.weights.pack())
    unfinished.replace(out)
    click.echo(f"{out}: {size:,} bytes")


if __name__ == "__main__":
    main()
