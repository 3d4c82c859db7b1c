"""Each person's counts and best times. Games played with hints or undo have a second set of their own."""

from binascii import crc32

from firmware.core.app import HELPED, PLAYED_BEFORE, Session
from firmware.saves.profile import BOT, LEVEL_OF, LINK_PERSON, Profile
from firmware.saves.store import OWN_RECORDS, SEEN, Store
from firmware.typedefs import Any, Sequence

# A tally is two numbers: tries, then successes. A time is one, in tenths of a second, and 0 until there is one.
# So many of those come first. Then each of two games has its rivalry, and last come the helped ones.
BLOCK, _RIVALRY = 24, 11
# In a rivalry. The last is how often they finished ahead of each of the eight people.
STREAK, BEST_STREAK, RATING, AHEAD_OF = range(4)
GAME_TALLIES = 4  # by the best bot at the table: levels 1 to 4, 5 to 7, 8 to 10, and no bot
_MOST = 0xFFFF
# The marks of games that have counted, of two bytes each. The oldest go in a batch, so that most saves only append.
_SEEN_BYTES, _SEEN_KEPT = 128, 96


class Records:
    is_closed = False  # for a game that has counted before
    mark = b""  # of the game that is being entered

    def __init__(self, store: Store, helped: int, person: int = 0) -> None:
        self._store, self._helped, self._tag = store, helped, OWN_RECORDS + person
        self.numbers = [0] * (2 * BLOCK + 2 * _RIVALRY)
        del self.numbers[:]  # the room stays. Growing into it would need twice as much in one piece
        value = 0
        for byte in store.get(self._tag):  # seven bits in each, and more to come if the eighth is set
            value = value << 7 & _MOST | byte & 127
            if byte < 128:
                self.numbers.append(value)
                value = 0

    def _place(self, index: int) -> int:
        return index + index // BLOCK * (BLOCK + 2 * _RIVALRY) + self._helped * (BLOCK + 2 * _RIVALRY)

    def _at(self, place: int) -> int:
        return self.numbers[place] if place < len(self.numbers) else 0

    def _put(self, place: int, value: int) -> None:
        if self.is_closed:
            return
        store, numbers, data = self._store, self.numbers, bytearray()
        numbers += [0] * (place + 1 - len(numbers))
        numbers[place] = min(value, _MOST)
        for number in numbers:
            for shift in (14, 7):
                if number >> shift:
                    data.append(number >> shift & 127 | 128)
            data.append(number & 127)
        store.put(self._tag, bytes(data).rstrip(b"\0") + b"\0")  # one 0 stays, as it may end a number
        seen = store.get(SEEN)
        if self.mark not in seen:
            store.put(SEEN, (seen if len(seen) < _SEEN_BYTES else seen[-_SEEN_KEPT:]) + self.mark)

    def get(self, index: int) -> int:
        return self._at(self._place(index))

    def rivalry(self, first: int, part: int, value: int | None = None) -> int:
        """Gets or sets a part of the rivalry of the game whose records start at `first`."""
        place = first // BLOCK * 2 * (BLOCK + _RIVALRY) + BLOCK + first % BLOCK // 8 * _RIVALRY + part
        if value is not None:
            self._put(place, value)
        return self._at(place)

    def tally(self, index: int, successes: int, tries: int = 1) -> None:
        if self.get(index) + tries <= _MOST:  # a full tally stops as a whole, so that its share stays true
            self._put(self._place(index), self.get(index) + tries)
            self._put(self._place(index + 1), self.get(index + 1) + successes)

    def time(self, index: int, ms: int) -> bool:
        """Says whether it is the best so far."""
        tenths = max(1, ms // 100)
        best = tenths < (self.get(index) or _MOST) and not self.is_closed
        if best:
            self._put(self._place(index), tenths)
        return best

    def game(self, session: Session, places: Sequence[int], seat: int) -> None:
        first, seats, has_won = session.records_at, session.seats, places[seat] == 1
        level = max([0] + [LEVEL_OF[who - BOT] for who in seats if who >= BOT])
        self.tally(first + 2 * (max(0, level - 2) // 3 if level else GAME_TALLIES - 1), has_won)
        if not (has_won and self._helped):  # help can neither lengthen a streak nor save it
            streak = self.rivalry(first, STREAK, has_won * (self.rivalry(first, STREAK) + 1))
            self.rivalry(first, BEST_STREAK, max(streak, self.rivalry(first, BEST_STREAK)))
        for other in session.people:
            if places[seat] < places[other]:
                self.rivalry(first, AHEAD_OF + seats[other], self.rivalry(first, AHEAD_OF + seats[other]) + 1)


def mark_of(session: Session, person: int) -> bytes:
    return (crc32(session.pack(b"")[:4] + bytes((person,))) & 0xFFFF).to_bytes(2, "little")


def records_at(profile: Profile, session: Session, seat: int) -> Records:
    person = profile.get(LINK_PERSON) if session.link else session.seats[seat]
    records = Records(profile.store, session.flags & HELPED, person)
    records.is_closed, records.mark = session.flags & PLAYED_BEFORE > 0, mark_of(session, person)
    return records


def enter(profile: Profile, session: Session, played: Any, places: Sequence[int] | None = None) -> None:  # noqa: ANN401
    """Enters a finished round, or a game and its places, in the records of each person who played it here."""
    for seat in session.people:
        records = records_at(profile, session, seat)
        played.record(records, seat)
        if places:
            records.game(session, places, seat)
