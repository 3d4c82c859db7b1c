"""Draws every screen in every layout: python -m tools.gallery [FOLDER]. With --manual, the pictures in docs/."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

from .paths import BOARD_ROOT
from .playtest.player import Player
from .playtest.tour import Tour
from .sim import Handheld

BOARD_FOR_LAYOUT = {"large": "picosystem", "small": "pybadge", "ink": "badger2040w"}
SEED = 3
_SHEET_COLUMNS = {"large": 4, "small": 4, "ink": 3}
_GAP = 16


def screenshots(layout: str) -> dict[str, Image.Image]:
    pictures: dict[str, Image.Image] = {}

    def keep(name: str, player: Player) -> None:
        pictures.setdefault(name, player.handheld.picture().convert("RGB"))

    Tour(Handheld(BOARD_FOR_LAYOUT[layout], SEED), keep).walk()
    return pictures


def sheet(pictures: dict[str, Image.Image], columns: int, scale: int = 2) -> Image.Image:
    width, height = (scale * side + _GAP for side in next(iter(pictures.values())).size)
    page = Image.new("RGB", (columns * width + _GAP, -(-len(pictures) // columns) * height + _GAP), "#3a3f4b")
    for number, (name, picture) in enumerate(pictures.items()):
        x, y = _GAP + number % columns * width, _GAP + number // columns * height
        page.paste(picture.resize((width - _GAP, height - _GAP), Image.Resampling.NEAREST), (x, y))
        ImageDraw.Draw(page).text((x, y - 13), name)
    return page


def write_gallery(folder: Path, layout: str) -> None:
    pictures = screenshots(layout)
    (folder / layout).mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / layout / f"{name}.png")
    names, columns = list(pictures), _SHEET_COLUMNS[layout]
    count = columns * (3 if layout == "large" else 5)
    for first in range(0, len(names), count):
        part = {name: pictures[name] for name in names[first : first + count]}
        sheet(part, columns).save(folder / f"{layout}-{first // count + 1}.png")
    print(f"{len(pictures)} screens in {folder / layout}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=BOARD_ROOT / "build" / "gallery")
    parser.add_argument("--layout", choices=BOARD_FOR_LAYOUT, action="append")
    options = parser.parse_args()
    for layout in options.layout or BOARD_FOR_LAYOUT:
        write_gallery(options.folder, layout)


if __name__ == "__main__":
    main()
