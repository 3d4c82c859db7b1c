"""A race with its seats and house rules. A round's moves have no bound, so its save is the position between rounds."""

from __future__ import annotations

from engine.tiles.board import Board
from engine.tiles.race import CARDS_TO_WIN, FAULTS_TO_GO_OUT, Race
from firmware.saves.games import BY_MOVES, PUNISHED, split_save
from firmware.saves.people import person_seats
from firmware.saves.store import TILES

_SEAT_BYTES = 11  # cards won, faults, and nine tiles


class Contest:
    def __init__(self, save: bytes) -> None:
        self.header, rest = split_save(save, TILES)
        header, players = self.header, len(self.header.seats)
        self.race = Race(players, header.seed, bool(header.flags & PUNISHED))
        self.by_moves = bool(header.flags & BY_MOVES)
        self.people = person_seats(header.seats)
        self.handicaps, position = rest[:players], rest[players:]
        self.is_new = not position
        if len(self.handicaps) != players or max(self.handicaps) > 6:
            raise ValueError("the saved handicaps make no sense")
        if position:
            self._restore(position)

    def pack(self) -> bytes:
        race = self.race
        numbers = bytes((len(race.pile), race.turner))
        for seat, board in enumerate(race.boards):
            numbers += bytes(
                [race.won[seat], race.faults[seat]] + [6 * shown + hidden for shown, hidden in board.cells]
            )
        return self.header.pack() + self.handicaps + numbers

    def _restore(self, position: bytes) -> None:
        race = self.race
        if len(position) != 2 + _SEAT_BYTES * race.players or position[0] > len(race.pile):
            raise ValueError("the saved position is the wrong size")
        race.pile, race.turner = race.pile[len(race.pile) - position[0] :], position[1]
        for seat in range(race.players):
            data = position[2 + _SEAT_BYTES * seat :][:_SEAT_BYTES]
            race.won[seat], race.faults[seat] = data[0], data[1]
            race.boards[seat] = Board([divmod(tile, 6) for tile in data[2:]])
        beyond = max(race.won) >= CARDS_TO_WIN or max(race.faults) > FAULTS_TO_GO_OUT or race.turner >= race.players
        if beyond or race.places():
            raise ValueError("the saved position is not that of a game in progress")
