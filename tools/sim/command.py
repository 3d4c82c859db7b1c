"""What `nine play` does."""

import contextlib
import os
import random
import secrets
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from ..boards import ANY_PANEL, BOARDS, bare
from ..build import settings
from ..relay.streams import open_stream
from . import script as scripts
from .handheld import Handheld
from .linked import Linked
from .nvm_file import NvmFile
from .tethered import Tethered

MOST_BOARDS = 4
_SEEDS = 1 << 30


def default_nvm(board: str) -> Path:
    """Where the window keeps this board's saves."""
    return user_data_path("nine-handheld", appauthor=False) / f"{board}.nvm"


def play(
    board: str | Sequence[str],
    seed: int | None,
    nvm: Path | None,
    headless: bool,
    script: str | None,
    settings_file: Path | None = None,
    link: str | None = None,
) -> int:
    """The exit status: 1 if the firmware crashed. A user's mistake is a ValueError."""
    ids = [board] if isinstance(board, str) else list(board)
    _check(ids, seed, headless, script, link)
    tomls = _settings_for(ids, settings_file)
    built = [BOARDS[id_] if toml is None else bare.described(BOARDS[ANY_PANEL], toml) for id_, toml in zip(ids, tomls)]
    steps = scripts.parse(script or "", *built, has_port=bool(link))
    if not headless:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from . import window

        window.open_display()

    with contextlib.ExitStack() as stack:
        paths = _saves_for(ids, nvm) if nvm or not headless else []
        files = [stack.enter_context(NvmFile.claimed(path, BOARDS[id_])) for id_, path in zip(ids, paths)]
        stream = stack.enter_context(contextlib.closing(open_stream(link))) if link else None
        is_linked = len(ids) > 1 or bool(link)  # then Blinka's displays are too slow to keep up with the others
        handhelds = []
        for number, own_seed in enumerate(_seeds(seed, len(ids))):
            chip = files[number].chip if files else None
            board, heap = built[number].id, built[number].heap_kb * 1024
            handhelds.append(Handheld(board, own_seed, chip, tomls[number], is_linked, "code.py", free_heap=heap))
            if files:
                stack.callback(files[number].store)
            stack.callback(handhelds[-1].close)
        played: Handheld | Linked = handhelds[0]
        if link and stream:
            played = stack.enter_context(contextlib.closing(Tethered(handhelds, link, stream, is_paced=headless)))
        elif is_linked:
            played = Linked(handhelds, _way_for(handhelds))

        def store() -> None:
            for file in files:
                file.store()

        if headless:
            scripts.run(steps, played)
        else:
            window.Window(*handhelds).run(store)
    return 1 if any(handheld.errors for handheld in handhelds) else 0


def _check(ids: Sequence[str], seed: int | None, headless: bool, script: str | None, link: str | None) -> None:
    for board in ids:
        if board not in BOARDS:
            raise ValueError(f"There is no board called {board!r}. The boards are {', '.join(BOARDS)}.")
    if not 1 <= len(ids) <= MOST_BOARDS:
        raise ValueError(
            f"A window holds up to four handhelds, and --board was given {len(ids)} times. For more players, join "
            "several windows through nine link --listen."
        )
    if seed is not None and not 0 <= seed < _SEEDS:
        raise ValueError(f"The seed must be from 0 to {_SEEDS - 1}, not {seed}.")
    if script is not None and not headless:
        raise ValueError("--script runs on a virtual clock, so it needs --headless as well.")
    if link == "":
        raise ValueError("--link needs a serial port or a pyserial URL, such as socket://127.0.0.1:9009.")


def _settings_for(ids: Sequence[str], file: Path | None) -> list[bytes | None]:
    """The file is for each board that has nothing else to say how it is built, or failing those for each preset."""
    takers = {ANY_PANEL} & set(ids) or {board for board in ids if BOARDS[board].pico} or {ids[0]}
    return [settings.read_for(file, board) if file and board in takers else None for board in ids]


def _saves_for(ids: Sequence[str], nvm: Path | None) -> list[Path]:
    """Where two would have one file, the second has NAME-2."""
    wanted = [nvm or default_nvm(board) for board in ids]
    paths: list[Path] = []
    for number, path in enumerate(wanted):
        count = wanted[:number].count(path) + 1
        # The board pico-display-2 has a file of that name already.
        gap = "-" if nvm else "_"
        paths.append(path if count == 1 else path.with_name(f"{path.stem}{gap}{count}{path.suffix}"))
    return paths


def _seeds(seed: int | None, count: int) -> list[int]:
    """All differ, because a board makes its address on the link from its seed."""
    first = secrets.randbelow(_SEEDS) if seed is None else seed
    return [first, *((first + step) % _SEEDS for step in random.Random(first).sample(range(1, _SEEDS), count - 1))]


def _way_for(handhelds: Sequence[Handheld]) -> str:
    """A longer ring would be broken for all by one that is not in Link."""
    have_cables = all(handheld.device and handheld.device.cable for handheld in handhelds)
    return "cable" if have_cables and len(handhelds) == 2 else "usb"
