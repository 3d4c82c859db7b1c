"""A name for each `NAME = sentence` line in text/en. The build writes them out as numbers, and leaves this out."""

from firmware.text import FILE_SHIFT, FILES, FOLDER, START_SHIFT
from firmware.typedefs import TYPE_CHECKING

if TYPE_CHECKING:

    def __getattr__(name: str) -> int: ...


def _name_sentences(number: int, path: str) -> None:
    with open(FOLDER + path, "rb") as file:
        lines = file.read().replace(b"\xef\xbb\xbf", b"   ").split(b"\n")  # a byte-order mark still takes room
    start = 0
    for count, line in enumerate(lines):
        name, _, sentence = [part.strip() for part in line.partition(b"=")]
        if line.strip()[:1] not in b"#":
            where = f"firmware/{path}, line {count + 1}"
            if not (sentence and name.isupper() and name.replace(b"_", b"").isalpha()):
                raise ValueError(where + " is not NAME = sentence")
            if name.decode() in globals():
                raise ValueError(where + " uses a name that is taken")
            if len(sentence) >> START_SHIFT or (start + len(line)) >> FILE_SHIFT - START_SHIFT:
                raise ValueError(where + " is too long: a sentence may have 255 bytes, and a file 64 KB")
            first = start + len(line.rstrip()) - len(sentence)
            globals()[name.decode()] = number << FILE_SHIFT | first << START_SHIFT | len(sentence)
        start += len(line) + 1


for _number, _name in enumerate(FILES):
    _name_sentences(_number, "text/en/" + _name + ".txt")
