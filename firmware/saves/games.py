"""What both games' saves start with: the kind of game, its seed, its flags and its seats."""

from __future__ import annotations

from engine.rng import Rng
from firmware.saves.people import checked_seats
from firmware.saves.profile import BOT, HANDICAPS, LIVES_SEATS, MOVE, PUNISH, RACE_BY, TILES_SEATS
from firmware.saves.store import LIVES, TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

# A kind is all that a game code says besides the seed. From 0: 9 Lives for three, with play_on, for four, with it.
FIRST_RACE = 4  # for two players, and so on to eight
PRACTICE, PUZZLE, TIME_ATTACK = 11, 12, 13
HELPED, PUNISHED, BY_MOVES = 1, 2, 4
_SEED_BITS = 0x7FFFFF


def game_of(kind: int) -> int:
    return LIVES if kind < FIRST_RACE else TILES


def players_of(kind: int) -> int:
    return 3 + kind // 2 if kind < FIRST_RACE else 2 + kind - FIRST_RACE


def fresh_seed(app: App) -> int:
    rng = Rng(app.seed)
    app.seed = rng.next_seed()
    return rng.next_seed() & _SEED_BITS


def races_by_moves(app: App) -> bool:
    """Until it is set, e-ink races by moves and colour by time."""
    return (app.eink, False, True)[app.profile.settings[RACE_BY]]


def new_save(app: App, kind: int, seed: int) -> bytes:
    """A game not yet begun, with the seats and house rules from set-up."""
    settings, players = bytes(app.profile.settings), players_of(kind)
    if kind < FIRST_RACE:
        return Header(kind, seed, 0, settings[LIVES_SEATS : LIVES_SEATS + players]).pack()
    flags = PUNISHED * settings[PUNISH] | BY_MOVES * races_by_moves(app)
    seats = settings[TILES_SEATS : TILES_SEATS + players]
    handicaps = settings[HANDICAPS : HANDICAPS + players]
    if any([handicap for who, handicap in zip(seats, handicaps) if who >= BOT]):
        flags |= HELPED
    return Header(kind, seed, flags, seats).pack() + handicaps


def mark_helped(app: App, header: Header) -> None:
    """Notes a hint or an undo in the open game and in its save, so that quitting does not wipe it out."""
    header.flags |= HELPED
    store, packed = app.profile.store, header.pack()
    if store.get(app.playing):
        store.put(app.playing, packed + store.get(app.playing)[len(packed) :])
        app.profile.save(MOVE)


class Header:
    def __init__(self, kind: int, seed: int, flags: int, seats: bytes) -> None:
        self.kind, self.seed, self.flags, self.seats = kind, seed, flags, seats

    @property
    def helped(self) -> bool:
        return bool(self.flags & HELPED)

    def pack(self) -> bytes:
        return bytes((self.kind,)) + self.seed.to_bytes(3, "little") + bytes((self.flags,)) + self.seats


def split_save(save: bytes, game: int) -> tuple[Header, bytes]:
    """The header and what follows it, or a ValueError."""
    if len(save) < 5 or save[0] >= PRACTICE or game_of(save[0]) != game or save[3] > _SEED_BITS >> 16:
        raise ValueError("this is not a save of that game")
    players = players_of(save[0])
    seats = checked_seats(save[5 : 5 + players], players)
    return Header(save[0], int.from_bytes(save[1:4], "little"), save[4], seats), save[5 + players :]
