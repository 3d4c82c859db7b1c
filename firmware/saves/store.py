"""Tagged sections of bytes, kept in nvm as a journal of checked records. docs/saves.md has the format."""

import struct
from binascii import crc32

from firmware.device import Nvm
from firmware.saves.journal import FIELDS, FIRST, FORMAT_VERSION, HEAD, LAST, MAGIC, MARK, OVERHEAD, SIZE, START

SETTINGS, PLAYERS, RECORDS, LIVES, TILES, ERROR, RESUME, SET_ASIDE, PICTURE, LINKED = range(1, 11)
LADDERS, LIVES_LESSON, TILES_LESSON, TILES_SOLO, SEEN, CHALLENGES, FORM = range(11, 18)
OWN_RECORDS = 32  # plus the person. RECORDS were the whole handheld's, and are now only shown
LINKED_LEFT, LINKED_OPEN = 254, 255  # the first byte of that section. An open game goes on at the next start
ROOM_FOR_A_GAME = 500

# Starting afresh must blank the old journal in one write. A full heap has no such block, so one is lent from the start,
# and the journal is no longer than that.
_LEAST_JOURNAL = 2048
_GAP = 4  # blank bytes left after a torn record, so that the next one cannot complete its CRC


class Store:
    def __init__(self, nvm: Nvm, chip: str, spare: memoryview | None = None) -> None:
        from firmware.saves.journal import read_journal

        self._nvm = nvm
        self._appends = chip == "rp2"
        self._blank = b"\0" if chip == "esp32" else b"\xff"
        self._page = (spare or memoryview(bytearray(_LEAST_JOURNAL)))[:SIZE]
        raw = bytes(nvm[0:SIZE])
        self._used = len(raw.rstrip(self._blank))
        # The end of the last whole commit is 0 if the next one must start the journal afresh.
        self.state, self._saved, self._end = read_journal(raw)
        self.sections = dict(self._saved)
        self._locked = self.state == "newer"

    def get(self, tag: int) -> bytes:
        return self.sections.get(tag, b"")

    def put(self, tag: int, data: bytes) -> None:
        """Changes a section in RAM only. Empty data removes it."""
        if not 0 <= tag <= 255:
            raise ValueError(f"a tag must be from 0 to 255, not {tag}")
        if data:
            self.sections[tag] = bytes(data)
        else:
            self.sections.pop(tag, None)

    def room(self) -> int:
        """The bytes to spare. Below 0, changes stay in RAM."""
        return SIZE - START - sum([OVERHEAD + len(section) for section in self.sections.values()])

    def is_saving(self) -> bool:
        return not self._locked and self.room() >= 0

    def unlock(self) -> None:
        """Allows commits to overwrite a newer version's save."""
        self._locked = False

    def commit(self) -> None:
        """Saves every change with one assignment to nvm."""
        if self.sections == self._saved or not self.is_saving():
            return
        saved = self._saved
        changed = [tag for tag in set(saved) | set(self.sections) if self.get(tag) != saved.get(tag, b"")]
        start = self._used + _GAP if self._used > self._end else self._end
        size = self._pack(self._page, 0, changed, saved, self._end, start) if self._appends and self._end else 0
        if 0 < size <= len(self._page) - start:
            self._nvm[start : start + size] = self._page[:size]
            self._used = self._end = start + size
        else:
            self._start_afresh(list(self.sections) or changed[:1])
        self._saved = dict(self.sections)

    def _start_afresh(self, tags: list[int]) -> None:
        end = START + sum([OVERHEAD + len(self.get(tag)) for tag in tags])
        size = max(end, self._used)
        page = self._page if size <= len(self._page) else memoryview(bytearray(size))
        page[:START][:] = MAGIC + bytes((FORMAT_VERSION, 255 - FORMAT_VERSION))
        self._pack(page, START, tags, {}, START, 0)
        for at in range(end, size):
            page[at] = self._blank[0]
        self._nvm[0:size] = page[:size]
        self._used = self._end = end

    def _pack(self, page: memoryview, at: int, tags: list[int], before: dict[int, bytes], link: int, base: int) -> int:
        """Writes a commit into a page that will lie at `base`. Returns where it ends, or 0 if it does not fit."""
        tags.sort()
        link |= FIRST
        for tag in tags:
            old, new = before.get(tag, b""), self.get(tag)
            keep = len(old) if new.startswith(old) else 0
            most = min(len(old), len(new))
            while keep < most and old[keep] == new[keep]:
                keep += 1
            if tag == tags[-1]:
                link |= LAST
            end = at + OVERHEAD + len(new) - keep
            if end > len(page):
                return 0
            record = page[at:end]
            record[0] = MARK[0]
            struct.pack_into(FIELDS, record, 1, tag, link, keep, len(new) - keep, crc32(new) & 0xFFFF)
            record[HEAD:-4][:] = memoryview(new)[keep:]
            struct.pack_into("<I", record, len(record) - 4, crc32(record[:-4]))
            at, link = end, base + end
        return at
