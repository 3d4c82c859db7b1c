"""Reads what a player reads from text/en, a sentence at a time. `words` names the sentences."""

from firmware.games import GAMES
from firmware.typedefs import BufferedReader

FOLDER = __file__[: __file__.rfind("text")]
FILES = ["common", "records", "ladder"] + [name for name, _ in GAMES]  # the build joins them into one
# A name in `words` stands for where its sentence is: the file, the first byte, and the length.
FILE_SHIFT, START_SHIFT = 24, 8

_files: list[BufferedReader] = []


def open_words() -> None:
    _files[:] = [open(FOLDER + "text/en/" + name + ".txt", "rb") for name in FILES]


def say(word: int, *slots: object) -> str:
    file = _files[word >> FILE_SHIFT]
    file.seek(word % (1 << FILE_SHIFT) >> START_SHIFT)
    sentence = str(file.read(word % (1 << START_SHIFT)), "utf-8")
    return sentence.format(*slots) if slots else sentence


def say_one(word: int, number: int, *slots: object) -> str:
    """One of a line's sentences, which have | between them."""
    return say(word).split("|")[number].format(*slots)


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms // 100 % 10}"
