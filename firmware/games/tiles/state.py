"""A race with its house rules. A round's moves have no bound, so its save is a position and the turns taken since."""

from engine.rng import Rng
from engine.tiles.board import Board
from engine.tiles.race import CARDS_TO_WIN, FAULTS_TO_GO_OUT, Race
from engine.tiles.themes import SYMBOLS
from firmware.core.app import Session
from firmware.games.game_screen import State
from firmware.games.tiles import BY_MOVES, FINISHES, HANDICAP_BITS, MOST_STEPS, PUNISHED
from firmware.text import words
from firmware.typedefs import TYPE_CHECKING, Iterator, Step, Text, Theme

if TYPE_CHECKING:
    from firmware.saves.records import Records

_SEAT_BYTES = 11  # cards won, faults, and nine tiles
_TURN_BYTES = 15  # how it ended, its clock, its moves, and nine tiles
CLAIMED, PASSED, PAUSED = range(3)


def _packed(board: Board) -> bytes:
    return bytes([SYMBOLS * up + down for up, down in board.cells])


def _board(tiles: bytes) -> Board:
    return Board([divmod(tile, SYMBOLS) for tile in tiles])


class RaceState(State):
    pars: list[int] | None = None  # the people's for each open card, which the next bot to plan takes its pace from

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        players = len(session.seats)
        self.race = Race(players, session.seed, bool(session.flags & PUNISHED))
        self.by_moves = bool(session.flags & BY_MOVES)
        self.aids, position, session.body = session.body[:players], session.body[players:], b""
        self.is_new, self.first_body = not position, self.aids
        self.handicaps = bytes([aids & HANDICAP_BITS for aids in self.aids])
        self.rngs: dict[int, Rng] = {}  # of the bots that have begun this round
        if len(self.handicaps) != players or max(self.handicaps) > MOST_STEPS or max(self.aids) >= 2 * FINISHES:
            raise ValueError("the saved handicaps make no sense")
        size = 2 + _SEAT_BYTES * players
        self.start, self.turns = position[:size], position[size:]  # of a round that people play in turn
        if position:
            self._restore(self.start)
        if len(self.turns) % _TURN_BYTES or (self.turns and self.places()):
            raise ValueError("the saved turns make no sense")
        for number in range(len(self.turns) // _TURN_BYTES):
            self.turn(number)

    def think(self, seat: int, level: int) -> Iterator[tuple[Theme, list[tuple[int, Step]]]]:
        """Here a move is a whole run: a card, and the steps towards it, each after a wait."""
        from engine.tiles.racers import plan

        race, again = self.race, seat in self.rngs
        if not again:
            self.rngs[seat] = Rng(self.session.seed ^ (len(race.pile) * 8 + seat) << 22)
        return iter(
            [plan(race.boards[seat], race.open_themes, level, self.rngs[seat], self.by_moves, again, self.pars)]
        )

    def record(self, records: "Records", seat: int) -> None:
        if not self.session.link:
            from engine.rating import after_race
            from firmware.saves.ratings import rate

            rate(records, self.session, seat, self.race.won, after_race)

    def places(self) -> list[int] | None:
        return self.race.places()

    def scores(self) -> list[Text]:
        return [words.OUT if self.race.is_out(seat) else str(won) for seat, won in enumerate(self.race.won)]

    def pack(self) -> bytes:
        return self.aids + (self.start + self.turns if self.turns else self.position())

    def position(self) -> bytes:
        """As if the round ended here, so that a card once seen is never turned up again."""
        race = self.race
        save = bytes((len(race.pile), race.turner))
        for seat, board in enumerate(race.boards):
            save += bytes((race.won[seat], race.faults[seat])) + _packed(board)
        return save

    def note_turn(self, end: int, clock: int, moves: int, board: Board) -> None:
        turns = self.turns[:-_TURN_BYTES] if self.turns[-_TURN_BYTES:][:1] == bytes((PAUSED,)) else self.turns
        counts = min(clock, 0xFFFFFF).to_bytes(3, "little") + min(moves, 0xFFFF).to_bytes(2, "little")
        self.turns = turns + bytes((end,)) + counts + _packed(board)

    def turn(self, number: int) -> tuple[int, int, int, Board] | None:
        data = self.turns[number * _TURN_BYTES :][:_TURN_BYTES]
        if not data:
            return None
        return data[0], int.from_bytes(data[1:4], "little"), int.from_bytes(data[4:6], "little"), _board(data[6:])

    def _restore(self, position: bytes) -> None:
        race = self.race
        if len(position) != 2 + _SEAT_BYTES * race.players or position[0] > len(race.pile):
            raise ValueError("the saved position is the wrong size")
        race.pile, race.turner = race.pile[len(race.pile) - position[0] :], position[1]
        for seat in range(race.players):
            data = position[2 + _SEAT_BYTES * seat :][:_SEAT_BYTES]
            race.won[seat], race.faults[seat] = data[0], data[1]
            race.boards[seat] = _board(data[2:])
        if max(race.won) > CARDS_TO_WIN or max(race.faults) > FAULTS_TO_GO_OUT or race.turner >= race.players:
            raise ValueError("no game reaches the saved position")
