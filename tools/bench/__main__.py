"""Prints each speed figure beside its limit, aim and floor, and exits 1 if a limit is broken."""

import argparse
import sys

from ..build import drive_files
from ..errors import Refusal
from . import floors
from .board import COLOUR, MARK, Board, Crashed
from .figures import table
from .scenes import Scenes, saved_games


def main() -> int:
    argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__).parse_args()
    files = drive_files(COLOUR)
    least = floors.measure(files)
    with Board(files | {"code.py": MARK + files["code.py"]}, nvm=saved_games()) as board:
        figures = Scenes(board.start(), least).walk()
        print(f"{board.version}, on an emulated {COLOUR}\n{table(figures)}")
    return int(any(figure.is_broken for figure in figures))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Refusal, Crashed) as error:
        sys.exit(str(error))
