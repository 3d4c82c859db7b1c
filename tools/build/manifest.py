"""nine.json, the list of Nine's files on a drive. It tells them from the owner's, and the board never reads it."""

import json
import re
import zlib
from dataclasses import dataclass

from ..errors import Refusal

NAME = "nine.json"
MAX_BYTES = 64 * 1024
PACKAGES = ("engine", "firmware", "hw")
_FORMAT = 1
# Files named here get deleted, so no name may lead out of our own folders.
_PATH = re.compile(rf"(code|boot)\.py|({'|'.join(PACKAGES)})(/\w[\w.-]*)+", re.ASCII)
_LABEL = re.compile(r"[\w.+-]{1,40}", re.ASCII)


def checksum(data: bytes) -> str:
    """CRC-32, because every board can work it out too."""
    return f"{zlib.crc32(data):08x}"


@dataclass(frozen=True)
class Manifest:
    version: str
    board: str
    checksums: dict[str, str]

    def encode(self) -> bytes:
        fields = {"nine": _FORMAT, "version": self.version, "board": self.board, "files": self.checksums}
        return json.dumps(fields, indent=0, separators=(",", ":")).encode() + b"\n"


def is_our_path(path: str) -> bool:
    return _PATH.fullmatch(path) is not None


def decode(data: bytes) -> Manifest | None:
    """None if this is damaged, or is someone else's file of the same name."""
    try:
        fields = json.loads(data) if len(data) <= MAX_BYTES else None
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"nine": int(number), "files": _} if number > _FORMAT:
            raise Refusal("A newer Nine was installed on this board. Upgrade the nine command, then try again.")
        case {"nine": 1, "version": str(version), "board": str(board), "files": dict(files)}:
            labels = (version, board, *files.values())
            if all(map(is_our_path, files)) and all(isinstance(x, str) and _LABEL.fullmatch(x) for x in labels):
                return Manifest(version, board, files)
    return None
