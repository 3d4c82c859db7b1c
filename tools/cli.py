"""The `nine` command. Each command imports its own code, so that none waits for another's libraries."""

import sys
from pathlib import Path

import click

from . import build as builder
from .boards import BOARDS, DEFAULT_BOARD
from .errors import Refusal

_BOARD = click.Choice(list(BOARDS), case_sensitive=False)
_FILE = click.Path(dir_okay=False, path_type=Path)
_PATH = click.Path(path_type=Path)
_BOARD_HELP = f"One of {', '.join(BOARDS)}."


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal
        except BrokenPipeError:
            raise  # click ends quietly on this one
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(builder.version(), prog_name="nine")
@click.pass_context
def main(context: click.Context) -> None:
    """9 Lives and Nine Tiles for CircuitPython handhelds. With no command, it plays in a window."""
    if context.invoked_subcommand is None:
        context.invoke(play)


@main.command()
@click.option("--board", type=_BOARD, default=DEFAULT_BOARD, show_default=True, metavar="ID", help=_BOARD_HELP)
@click.option("--seed", type=click.IntRange(0, 2**30 - 1), metavar="N", help="The same seed gives the same deals.")
@click.option("--nvm", type=_FILE, help="Keep the saves in this file.")
@click.option("--headless", is_flag=True, help="No window, and a virtual clock.")
@click.option("--script", metavar="STEPS", help='Buttons to press, such as "a down wait:500 shot:menu.png".')
def play(board: str, seed: int | None, nvm: Path | None, headless: bool, script: str | None) -> None:
    """Play the handheld in a window."""
    from .sim import command

    try:
        status = command.play(board, seed, nvm, headless, script)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    sys.exit(status)


@main.command()
@click.argument("folder", type=_PATH, required=False)
@click.option("--board", type=_BOARD, default=DEFAULT_BOARD, show_default=True, metavar="ID", help=_BOARD_HELP)
@click.option("--zip", "as_zip", is_flag=True, help="Write FOLDER.zip, to unpack and drag onto a drive.")
def build(folder: Path | None, board: str, as_zip: bool) -> None:
    """Write what belongs on a board's drive into FOLDER (build/ID unless given)."""
    files = builder.drive_files(board)
    if as_zip:
        name = f"nine-{builder.version()}-{board}.zip"
        target = Path(name) if folder is None else folder / name if folder.is_dir() else folder
        target = target if target.suffix.lower() == ".zip" else target.with_name(target.name + ".zip")
        builder.write_zip(files, target)
    else:
        target = folder or Path("build", board)
        builder.write_folder(files, target)
    click.echo(f"Wrote {target}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB, for {board}.")
