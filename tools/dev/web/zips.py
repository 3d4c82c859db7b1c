"""Each board's zip, and what the second page says of it. web/src/install.ts has the shape."""

import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from tools import build
from tools.boards import ANY_PANEL, VARIANTS, Board
from tools.usb.boot_out import download_page

from .boards import heading, in_order


def boards_and_zips() -> tuple[list[dict[str, Any]], dict[str, bytes]]:
    boards, zips = [], {}
    for board in in_order():
        builds = []
        for variant in (each for each in VARIANTS if each.id == board.id):
            is_lean_pico = bool(variant.pico) and variant.is_lean
            name = f"boards/nine-{build.version()}-{board.id}{'-lean' * is_lean_pico}.zip"
            zips[name], top = _zip(board.id, is_lean_pico)
            builds.append(
                {
                    "pico": variant.pico,
                    "bootloader": variant.bootloader,
                    "caution": variant.caution,
                    "circuitpython": download_page(variant.circuitpython_id),
                    "zip": name,
                    "kilobytes": round(len(zips[name]) / 1000),
                    "replaces": top,
                    "isTight": variant.is_lean,
                }
            )
        boards.append(heading(board) | {"about": _about(board), "builds": builds})
    return boards, zips


def _about(board: Board) -> str:
    if board.id == ANY_PANEL:
        return "You describe its screen and wires in settings.toml, as the page on boards in Nine’s manual explains."
    buttons = [name for name in board.button_names.split() if name != "pad"]
    screen = f"{'An e-ink' if board.eink else 'A colour'} screen of {board.size[0]} by {board.size[1]}"
    return f"{screen}, with {'a direction pad and ' * ('left' in board.buttons)}{len(buttons)} buttons."


@cache
def _zip(board: str, is_lean_pico: bool) -> tuple[bytes, list[str]]:
    """As `nine build --zip` makes it, and the names at its top."""
    files = build.pico_files(board, None, True) if is_lean_pico else build.drive_files(board)
    top = sorted({"".join(name.partition("/")[:2]) for name in files}, key=lambda name: (name.endswith("/"), name))
    with tempfile.TemporaryDirectory() as folder:
        build.write_zip(files, Path(folder, "nine.zip"))
        return Path(folder, "nine.zip").read_bytes(), top
