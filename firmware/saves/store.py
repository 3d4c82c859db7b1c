"""Tagged sections of bytes, kept in nvm as a journal of checked records. docs/saves.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Nvm

FORMAT_VERSION = 1
SETTINGS, PLAYERS, RECORDS, LIVES, TILES, ERROR, RESUME, SET_ASIDE = range(1, 9)

_SIZE = 4096  # the smallest nvm, so that a save fits every chip
# Starting afresh must blank the old journal in one write. A full heap has no such block, so one is kept from the start.
_JOURNAL = 2048
_MAGIC = b"NINE"
_START = 6  # the magic, the version and its complement
_MARK = b"\xa9"
_FIELDS = "<BHHHH"  # after the mark: tag, link, bytes kept, bytes added, check of the whole section
_HEAD = 10
_OVERHEAD = 14
_FIRST, _LAST = 0x4000, 0x8000  # set in the links of a commit's first and last records
_INTACT = 0x2144DF1C  # the CRC32 of anything that ends in its own CRC32; it is a small int
_GAP = 4  # blank bytes left after a torn record, so that the next one cannot complete its CRC


class Store:
    def __init__(self, nvm: Nvm, chip: str) -> None:
        self._nvm = nvm
        self._appends = chip == "rp2"
        self._blank = b"\0" if chip == "esp32" else b"\xff"
        self._page = memoryview(bytearray(_JOURNAL))
        self._saved: dict[int, bytes] = {}
        self._end = 0  # of the last whole commit, or 0 if the next one must start the journal afresh
        raw = bytes(nvm[0:_SIZE])
        self._used = len(raw.rstrip(self._blank))
        self.state = self._open(raw)
        self.sections = dict(self._saved)
        self._locked = self.state == "newer"

    def get(self, tag: int) -> bytes:
        return self.sections.get(tag, b"")

    def put(self, tag: int, data: bytes) -> None:
        """Changes a section in RAM only. Empty data removes it."""
        if not 0 <= tag <= 255:
            raise ValueError(f"a tag must be from 0 to 255, not {tag}")
        if not data:
            self.sections.pop(tag, None)
            return
        others = sum([_OVERHEAD + len(kept) for other, kept in self.sections.items() if other != tag])
        if _START + others + _OVERHEAD + len(data) > _SIZE:
            raise ValueError(f"no room to save {len(data)} bytes in section {tag}")
        self.sections[tag] = bytes(data)

    def unlock(self) -> None:
        """Allows commits to overwrite a newer version's save."""
        self._locked = False

    def commit(self) -> None:
        """Saves every change with one assignment to nvm."""
        if self._locked or self.sections == self._saved:
            return
        saved = self._saved
        changed = [tag for tag in set(saved) | set(self.sections) if self.get(tag) != saved.get(tag, b"")]
        start = self._used + _GAP if self._used > self._end else self._end
        size = self._pack(self._page, 0, changed, saved, self._end, start) if self._appends and self._end else 0
        if 0 < size <= _JOURNAL - start:
            self._nvm[start : start + size] = self._page[:size]
            self._used = self._end = start + size
        else:
            self._start_afresh(list(self.sections) or changed[:1])
        self._saved = dict(self.sections)

    def _start_afresh(self, tags: list[int]) -> None:
        end = _START + sum([_OVERHEAD + len(self.get(tag)) for tag in tags])
        size = max(end, self._used)
        page = self._page if size <= _JOURNAL else memoryview(bytearray(size))
        page[:_START][:] = _MAGIC + bytes((FORMAT_VERSION, 255 - FORMAT_VERSION))
        self._pack(page, _START, tags, {}, _START, 0)
        for at in range(end, size):
            page[at] = self._blank[0]
        self._nvm[0:size] = page[:size]
        self._used = self._end = end

    def _pack(self, page: memoryview, at: int, tags: list[int], before: dict[int, bytes], link: int, base: int) -> int:
        """Writes a commit into a page that will lie at `base`. Returns where it ends, or 0 if it does not fit."""
        tags.sort()
        link |= _FIRST
        for tag in tags:
            old, new = before.get(tag, b""), self.get(tag)
            keep = len(old) if new.startswith(old) else 0
            most = min(len(old), len(new))
            while keep < most and old[keep] == new[keep]:
                keep += 1
            if tag == tags[-1]:
                link |= _LAST
            end = at + _OVERHEAD + len(new) - keep
            if end > len(page):
                return 0
            record = page[at:end]
            record[0] = _MARK[0]
            struct.pack_into(_FIELDS, record, 1, tag, link, keep, len(new) - keep, crc32(new) & 0xFFFF)
            record[_HEAD:-4][:] = memoryview(new)[keep:]
            struct.pack_into("<I", record, len(record) - 4, crc32(record[:-4]))
            at, link = end, base + end
        return at

    def _open(self, raw: bytes) -> str:
        ours = raw.startswith(_MAGIC)
        version = raw[4] if ours and raw[4] + raw[5] == 255 else 0
        if version > FORMAT_VERSION:
            return "newer"
        if self._replay(raw, not version):
            return "ok"
        self._end = 0
        if ours or self._saved:
            return "damaged"
        return "foreign" if raw.strip(b"\0\xff") else "blank"

    def _replay(self, raw: bytes, damaged: bool) -> bool:
        """Applies every record that can be trusted, and says whether the journal is whole."""
        saved = self._saved
        pending: dict[int, bytes] = {}
        end = previous = _START
        unbroken = True  # no record of this commit is missing so far
        at = raw.find(_MARK)
        while 0 <= at <= _SIZE - _OVERHEAD:
            tag, link, keep, size, check = struct.unpack_from(_FIELDS, raw, at + 1)
            after = at + _OVERHEAD + size
            if after > _SIZE or crc32(raw[at:after]) != _INTACT:
                at = raw.find(_MARK, at + 1)
                continue
            follows = link & _FIRST - 1
            if link & _FIRST:
                # A commit follows the last one that was whole when it was written. Any between them were torn.
                if follows != end:
                    damaged = True
                    saved.update(pending)
                pending.clear()
                unbroken = True
            elif follows != previous:
                unbroken = False
            section = saved.get(tag, b"")[:keep] + raw[at + _HEAD : after - 4]
            # After damage, a tail may belong to a section that was lost.
            if (unbroken and not damaged) or crc32(section) & 0xFFFF == check:
                pending[tag] = section
            previous = after
            if (unbroken and link & _LAST) or damaged:
                saved.update(pending)
                pending.clear()
                end = after
            at = raw.find(_MARK, after)
        if end == _START:
            # The first commit has nothing to fall back on, so a part of it is better than none.
            saved.update(pending)
        self._saved = {tag: section for tag, section in saved.items() if section}
        self._end = end
        return not damaged and end > _START
