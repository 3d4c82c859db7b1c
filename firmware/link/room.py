"""Before a linked game: every board says who it is and which table it is at, and a host then gives out the seats."""

from engine.rng import Rng
from firmware.core.app import App
from firmware.link.wire import ADDRESS_BYTES, Wire
from firmware.saves.people import NAME_LENGTH, entry_of, person_in
from firmware.typedefs import Player

# A greeting is an address, a table, the game's place in the list if it is the host, a person, and a count.
_TABLE, _GAME, _PERSON = 3, 5, 6
_GREETING, _SEATING = _PERSON + 2 + NAME_LENGTH, 2 * ADDRESS_BYTES + 1  # their lengths
_NO_TABLE = b"\0\0"
_IN_ROOM = 16  # is set in an address's last byte, where a game's has a seat
_GUEST = FULL = 255  # for a game, and for a seat
_GREET_MS, _ODDITY_MS, _MOST_KNOWN = 250, 3000, 12
# A board is forgotten after this silence, and more for each that is known, as every hop of a ring can lose a frame.
_SILENCE_MS, _SILENCE_EACH_MS = 2000, 1000


class Visitor:
    heard = count = 0

    def __init__(self, greeting: bytes) -> None:
        self.greeting = greeting
        self.address, self.table, self.game = greeting[:_TABLE], greeting[_TABLE:_GAME], greeting[_GAME]
        self.person = person_in(greeting[_PERSON:])


class Room:
    table, game, most, beats = _NO_TABLE, _GUEST, 0, 1
    seat = oddity = due = _oddity_at = _count = 0  # `seat` is a guest's, once it has been given one or refused
    unseated: list[Visitor | None] | None = None  # from seat 1, once the host has started. None where one has answered

    def __init__(self, app: App, person: Player) -> None:
        rng = Rng(app.seed)
        app.seed, number = rng.next_seed(), rng.next_seed()
        address = (number % 0xFFFF + 1).to_bytes(2, "little") + bytes((number >> 16 & 255 | _IN_ROOM,))
        self._app, self._wire, self.person = app, Wire(app.device, address), person
        self.visitors: list[Visitor] = []  # in the order in which they came to their tables

    def sit(self, table: bytes = _NO_TABLE) -> None:
        """At another's table, or at none."""
        self.table, self.game, self.seat, self.unseated, self.due = table, _GUEST, 0, None, 0

    def host(self, game: int, most: int) -> None:
        self.sit(self._wire.address[:2])
        self.game, self.most = game, most

    def hosts(self) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.game != _GUEST]

    def guests(self) -> list[Visitor]:
        """Those at this board's table, besides its host and itself."""
        guests = [visitor for visitor in self.visitors if visitor.table == self.table and visitor.game == _GUEST]
        return guests if self.game == _GUEST else guests[: self.most - 1]

    def deal(self) -> None:
        self.unseated, self.due = list(self.guests()), 0

    def serve(self) -> None:
        app, wire, before = self._app, self._wire, (self.visitors[:], self.seat, self.oddity)
        now = app.device.now()
        for frame, _ in wire.receive():
            self._hear(frame, now)
        if wire.oddity or now - self._oddity_at > _ODDITY_MS:
            self.oddity, self._oddity_at, wire.oddity = wire.oddity, now, 0
        if now >= self.due:
            self.due, self._count = now + _GREET_MS, (self._count + 1) % 256
            since = now - _SILENCE_MS - _SILENCE_EACH_MS * len(self.visitors)
            self.visitors = [each for each in self.visitors if each.heard > since]
            wire.send(self.table + bytes((self.game,)) + entry_of(self.person) + bytes((self._count,)))
            for at, guest in enumerate(self.unseated or ()):
                if guest in self.visitors and self.unseated:
                    wire.send(guest.address + bytes((at + 1,)))
        if self.unseated or before != (self.visitors, self.seat, self.oddity):
            app.stack.screens[-1].heard()

    def _hear(self, frame: bytes, now: int) -> None:
        if not frame[2] & _IN_ROOM:
            if self.unseated and frame[:2] == self.table and 0 < frame[2] <= len(self.unseated):
                self.unseated[frame[2] - 1] = None
        elif len(frame) == _SEATING and frame[:-1] == self.table + frame[2:3] + self._wire.address:
            self.seat = frame[-1] if frame[-1] < 8 else FULL
        elif len(frame) == _GREETING:
            self._hear_greeting(frame[:-1], frame[-1], now)

    def _hear_greeting(self, greeting: bytes, count: int, now: int) -> None:
        known = [visitor for visitor in self.visitors if greeting.startswith(visitor.address)]
        if known and (count - known[0].count) % 256 > 128:
            return  # it was overtaken by a later one
        if not known or known[0].greeting != greeting:
            others, known = [visitor for visitor in self.visitors if visitor not in known], [Visitor(greeting)]
            self.visitors = (others + known)[:_MOST_KNOWN]
        known[0].heard, known[0].count = now, count
        if self.game != _GUEST and known[0].table == self.table and known[0] not in self.guests():
            self._wire.send(known[0].address + bytes((FULL,)))

    def close(self) -> None: ...
