"""Joins the files of sentences into one that has no names or comments, so that a board keeps only one open."""

import ast
import importlib
from dataclasses import dataclass
from pathlib import Path

from ..errors import Refusal
from ..loader import Loader
from . import manifest
from .source import Source

WORDS, _READER = "firmware.text.words", "firmware/text/__init__.py"
_JOINED = "sentences"


@dataclass(frozen=True)
class Sentences:
    files: dict[str, bytes]  # the drive's, with the joined file in place of its parts
    words: dict[str, int]  # what each name in `words` stands for there

    @property
    def text(self) -> bytes:
        return self.files[_path(_JOINED)]


def joined_sentences(root: Path, files: dict[str, bytes]) -> Sentences:
    try:
        words = vars(Loader(root, manifest.PACKAGES, importlib.import_module).load(WORDS))
    except ValueError as error:
        raise Refusal(f"{error}. Mend it, then try again.") from error
    if "FILES" not in words:
        return Sentences(files, {})
    parts = [_path(name) for name in words["FILES"]]
    texts = [(root / part).read_bytes() for part in parts]
    file_shift, start_shift = words["FILE_SHIFT"], words["START_SHIFT"]
    text, places = b"", {}
    for name, place in words.items():
        if isinstance(place, int) and name.isupper() and name not in ("FILE_SHIFT", "START_SHIFT"):
            start, length = divmod(place % (1 << file_shift), 1 << start_shift)
            places[name] = len(text) << start_shift | length
            text += texts[place >> file_shift][start : start + length]
    if len(text) >> file_shift - start_shift:
        raise Refusal("The sentences in firmware/text/en are too many for one file. Shorten some, then try again.")
    others = {path: data for path, data in files.items() if path not in parts}
    return Sentences(others | {_path(_JOINED): text, _READER: _reading_one_file(files[_READER])}, places)


def _path(name: str) -> str:
    return f"firmware/text/en/{name}.txt"


def _reading_one_file(reader: bytes) -> bytes:
    source = Source(reader)
    for node in source.tree.body:
        match node:
            case ast.Assign(targets=[ast.Name(id="FILES")]):
                source.replace(node, f"FILES = ({_JOINED!r},)")
            case ast.ImportFrom(module="firmware.games"):
                source.replace(node, "")
    return source.edited()
