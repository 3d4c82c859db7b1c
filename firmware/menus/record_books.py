"""Reads the records for the screens that show them."""

from firmware.games.game import Game
from firmware.saves.profile import BOT
from firmware.saves.records import BLOCK, GAME_TALLIES, Records
from firmware.saves.store import LADDERS, OWN_RECORDS, RECORDS, Store

EARLIER = BOT  # in place of a person: what the handheld counted before each had their own


class _Earlier(Records):
    """Sixteen bits each, with a block of helped ones after each block."""

    def get(self, index: int) -> int:
        at = 2 * (index + (index // BLOCK + self._helped) * BLOCK)
        return int.from_bytes(self._store.get(RECORDS)[at : at + 2], "little")


def book_of(store: Store, helped: int, owner: int) -> Records:
    return (_Earlier if owner == EARLIER else Records)(store, helped, owner)


def steps_of(store: Store, game_number: int, person: int) -> int:
    return sum(store.get(LADDERS)[BOT * game_number + person :][:1])


def owners(store: Store) -> list[int]:
    climbers = [at % BOT for at, steps in enumerate(store.get(LADDERS)) if steps]
    people = [who for who in range(BOT) if store.get(OWN_RECORDS + who) or who in climbers]
    return people + [EARLIER] * bool(store.get(RECORDS))


def won_and_played(store: Store, owner: int, games: list[Game]) -> tuple[int, int]:
    books = [book_of(store, helped, owner) for helped in (0, 1)]
    tallies = [(book, game.records_at + 2 * at) for book in books for game in games for at in range(GAME_TALLIES)]
    return sum([book.get(at + 1) for book, at in tallies]), sum([book.get(at) for book, at in tallies])
