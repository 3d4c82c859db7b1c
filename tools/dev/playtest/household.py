"""The records of eight people who have all played everything."""

from tools.paths import use_board_folders

use_board_folders()

from firmware.saves.records import BLOCK, Records  # noqa: E402
from firmware.saves.store import FORM, LADDERS, SEEN, Store  # noqa: E402


def fill_records(store: Store, count: int) -> None:
    """Every tally, streak and rivalry has this count, and every time is a minute."""
    for person in range(8):
        for helped in (0, 1):
            records = Records(store, helped, person)
            for index in range(0, BLOCK - 2, 2):
                records.tally(index, count, count)
            for index in (BLOCK - 2, BLOCK - 1):
                records.time(index, 60_000)
        for first in (0, 8):
            for part in range(11):
                records.rivalry(first, part, count)
    store.put(FORM, bytes([80] * 96))
    store.put(LADDERS, bytes([100] * 16))
    store.put(SEEN, bytes(range(128)))
