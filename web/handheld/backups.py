"""Between the page's nvm and the file of `nine backup`. Each returns its result or why there is none, as JSON."""

import json

from firmware.saves.journal import FORMAT_VERSION, SIZE
from firmware.saves.store import Store
from tools.care import backup_format

from .device import CHIP, Nvm

_REASONS = {backup_format.FOREIGN: "foreign", backup_format.DAMAGED: "damaged", backup_format.NEWER: "newer"}


class _NewStore(Store):
    __init__ = Store.__init__  # which the firmware drops once it has made its own


def to_backup(store: Store) -> str:
    if store.state == "newer" or not store.sections:
        return json.dumps({"refusal": "newerSaves" if store.state == "newer" else "empty"})
    return json.dumps({"text": backup_format.write(FORMAT_VERSION, store.sections)})


def from_backup(text: str) -> str:
    """The nvm that holds the backup's saves."""
    try:
        _, sections, raw = backup_format.read(text, FORMAT_VERSION)
    except backup_format.Unusable as error:
        return json.dumps({"refusal": _REASONS[error.args[0]]})
    if raw:
        return json.dumps({"text": raw.hex()} if len(raw) == SIZE else {"refusal": "otherChip"})
    nvm = Nvm("", len)
    store = _NewStore(nvm, CHIP)
    for tag, data in sections.items():
        store.put(tag, data)
    if store.room() < 0:
        return json.dumps({"refusal": "tooFull"})
    store.commit()
    return json.dumps({"text": nvm[0:SIZE].hex()})
