"""Draws every screen in every layout: python -m tools.dev.gallery [FOLDER]. With --manual, the pictures in docs/."""

import argparse
import hashlib
from pathlib import Path

from PIL import Image, ImageDraw

from tools.dev.playtest.player import Player
from tools.dev.playtest.resized import Resized
from tools.dev.playtest.tour import Tour
from tools.paths import BOARD_ROOT
from tools.sim import Handheld

BOARD_FOR_LAYOUT = {"large": "picosystem", "small": "pybadge", "ink": "badger2040w"}
# Layouts that are drawn on a resized board, named after their art.
OTHER_SIZES = {
    "wide": (320, 240),
    "tiny": (128, 128),
    "short": (240, 135),
    "tall": (240, 320),
    "ink-square": (264, 176),
}
LAYOUTS = (*BOARD_FOR_LAYOUT, *OTHER_SIZES)
SEED = 3
MANUAL = BOARD_ROOT / "docs" / "pictures"
HASHES = BOARD_ROOT / "tests" / "firmware" / "pictures"
IN_MANUAL = {
    "large": (
        *("home", "home-continue", "lives-setup", "lives-bid", "lives-play", "lives-hint", "lives-summary"),
        *("lives-review", "lives-cover", "lives-results", "lives-lesson-2", "tiles-race", "tiles-wrong"),
        *("tiles-eight", "tiles-standings", "tiles-solution", "solo-puzzle", "seat", "person", "code", "records-1"),
        *("settings", "crash", "link-found", "link-hosting", "link-race", "link-paused", "link-missing"),
        *("lives-odds", "lives-tracker", "lives-retry", "lives-review-end", "lives-match-me", "lives-rating"),
        *("records", "records-5", "records-4", "challenge-given", "challenge-taken", "continuing"),
        *("ladder", "ladder-ending", "ladder-tiles"),
    ),
    "small": ("lives-play", "tiles-race"),
    "ink": ("home", "lives-bid", "lives-play", "tiles-race"),
} | dict.fromkeys(OTHER_SIZES, ("lives-play", "tiles-race"))
_SHEET_SIZE, _GAP = (960, 720), 16  # before it is enlarged


def handheld_for(layout: str, size: tuple[int, int] | None = None) -> Handheld:
    board, size = BOARD_FOR_LAYOUT.get(layout), size or OTHER_SIZES.get(layout)
    board = board or BOARD_FOR_LAYOUT["ink" if layout.startswith("ink") else "large"]
    return Resized(board, size, SEED) if size else Handheld(board, SEED)


def screenshots(layout: str, size: tuple[int, int] | None = None) -> dict[str, Image.Image]:
    pictures: dict[str, Image.Image] = {}

    def keep(name: str, player: Player) -> None:
        pictures.setdefault(name, player.handheld.picture().convert("RGB"))

    Tour(handheld_for(layout, size), keep, widest=False).walk()
    return pictures


def hashes(pictures: dict[str, Image.Image]) -> str:
    """A line for each picture, by which the tests hold it still."""
    digests = {name: hashlib.sha256(picture.convert("RGB").tobytes()).hexdigest() for name, picture in pictures.items()}
    return "".join(f"{digest[:12]} {name}\n" for name, digest in digests.items())


def enlarged(picture: Image.Image) -> Image.Image:
    return picture.convert("RGB").resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)


def sheet(pictures: dict[str, Image.Image], columns: int) -> Image.Image:
    width, height = (2 * side + _GAP for side in next(iter(pictures.values())).size)
    page = Image.new("RGB", (columns * width + _GAP, -(-len(pictures) // columns) * height + _GAP), "#3a3f4b")
    for number, (name, picture) in enumerate(pictures.items()):
        x, y = _GAP + number % columns * width, _GAP + number // columns * height
        page.paste(enlarged(picture), (x, y))
        ImageDraw.Draw(page).text((x, y - 13), name)
    return page


def write_gallery(folder: Path, layout: str, size: tuple[int, int] | None) -> None:
    pictures = screenshots(layout, size)
    (folder / layout).mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / layout / f"{name}.png")
    names, (width, height) = list(pictures), pictures["home"].size
    columns = _SHEET_SIZE[0] // width
    count = columns * (_SHEET_SIZE[1] // height)
    for first in range(0, len(names), count):
        part = {name: pictures[name] for name in names[first : first + count]}
        sheet(part, columns).save(folder / f"{layout}-{first // count + 1}.png")
    print(f"{len(pictures)} screens in {folder / layout}")


def write_manual(layout: str) -> None:
    pictures = screenshots(layout)
    HASHES.mkdir(parents=True, exist_ok=True)
    (HASHES / f"{layout}.txt").write_text(hashes(pictures), newline="\n")
    MANUAL.mkdir(parents=True, exist_ok=True)
    for name in IN_MANUAL[layout]:
        enlarged(pictures[name]).save(MANUAL / f"{layout}-{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=BOARD_ROOT / "build" / "gallery")
    parser.add_argument("--layout", choices=LAYOUTS, action="append")
    parser.add_argument("--manual", action="store_true", help="redraw docs/pictures and the tests' hashes")
    parser.add_argument("--size", type=int, nargs=2, metavar=("WIDTH", "HEIGHT"), help="of a panel that no board has")
    options = parser.parse_args()
    for layout in options.layout or LAYOUTS:
        if options.manual:
            write_manual(layout)
        else:
            write_gallery(options.folder, layout, options.size and tuple(options.size))


if __name__ == "__main__":
    main()
