"""What both games' saves start with: the kind of game, its seed, its flags and its seats."""

from __future__ import annotations

from firmware.saves.people import checked_seats
from firmware.saves.profile import MOVE
from firmware.saves.store import LIVES, SET_ASIDE, TILES
from firmware.screen import CannotOpen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from firmware.app import App

    T = TypeVar("T")

# A kind is all that a game code says besides the seed. From 0: 9 Lives for three, with play_on, for four, with it.
FIRST_RACE = 4  # for two players, and so on to eight
PRACTICE, PUZZLE, TIME_ATTACK = 11, 12, 13
HELPED, PUNISHED, BY_MOVES = 1, 2, 4
SEED_BITS = 0x7FFFFF


def game_of(kind: int) -> int:
    return LIVES if kind < FIRST_RACE else TILES


def players_of(kind: int) -> int:
    return 3 + kind // 2 if kind < FIRST_RACE else 2 + kind - FIRST_RACE


def set_aside(app: App) -> None:
    """Takes the open game's save out of use. A backup still holds it, for a bug report."""
    store = app.profile.store
    store.put(SET_ASIDE, store.get(app.playing))
    store.put(app.playing, b"")
    app.profile.save()


def read_save(app: App, game: int, read: Callable[[bytes], T]) -> T:
    try:
        return read(app.profile.store.get(game))
    except ValueError:
        set_aside(app)
        app.notice = "That save could not be opened"
        raise CannotOpen from None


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
    if len(save) < 5 or save[0] >= PRACTICE or game_of(save[0]) != game or save[3] > SEED_BITS >> 16:
        raise ValueError("this is not a save of that game")
    players = players_of(save[0])
    seats = checked_seats(save[5 : 5 + players], players)
    return Header(save[0], int.from_bytes(save[1:4], "little"), save[4], seats), save[5 + players :]
