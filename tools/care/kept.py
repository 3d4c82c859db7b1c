"""Where the computer keeps a copy of whatever a command replaces."""

import time
from itertools import count
from pathlib import Path

import platformdirs

from ..errors import Refusal


def unused_name(folder: Path, stem: str, suffix: str = "") -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    paths = (folder / f"{stem}-{stamp}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def new_place(stem: str, suffix: str = "") -> Path:
    folder = platformdirs.user_data_path("nine-handheld", appauthor=False) / "kept"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # a copy of settings.toml may hold passwords
    except OSError as error:
        raise Refusal(f"Cannot keep a copy in {folder}: {error.strerror}. Make it writable, and try again.") from error
    return unused_name(folder, stem, suffix)
