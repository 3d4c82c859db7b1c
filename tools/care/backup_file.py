"""The backup file, for the `nine` command."""

import json
from dataclasses import dataclass, field

from ..errors import Refusal
from . import backup_format
from .backup_format import DAMAGED, FOREIGN, NEWER

MAX_BYTES = backup_format.MAX_BYTES
_REFUSALS = {
    FOREIGN: "is not a Nine backup. Choose a file that nine backup wrote.",
    DAMAGED: "is damaged, so nothing was restored. Use another copy of it.",
    NEWER: "is from a newer Nine. Upgrade the nine command, run nine flash, and try again.",
}


@dataclass(frozen=True)
class Backup:
    """Either Nine's sections, which suit any board, or the raw `nvm` of one whose data Nine could not read."""

    save_format: int
    sections: dict[int, bytes] = field(default_factory=dict)
    nvm: bytes = b""

    def encode(self) -> bytes:
        return backup_format.write(self.save_format, self.sections, self.nvm).encode()


def decode(data: bytes, name: str, newest_save_format: int) -> Backup:
    try:
        return Backup(*backup_format.read(data.decode(json.detect_encoding(data), "replace"), newest_save_format))
    except backup_format.Unusable as error:
        raise Refusal(f"{name} {_REFUSALS[error.args[0]]}") from error
