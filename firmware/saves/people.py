"""Who plays: eight people, each with a name and a cat of their own, and the bots."""

from __future__ import annotations

from firmware.saves.profile import BOT
from firmware.saves.store import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.saves.store import Store

    Player = tuple[str, int]  # a name and a cat

NAME_LENGTH = 6
LEVEL_NAMES = ("Easy", "Normal", "Hard")
_BOT_NAMES = ("Mochi", "Pixel", "Tofu", "Ziggy", "Miso", "Luna", "Otto", "Bean")


def load_people(store: Store) -> list[Player]:
    """Someone who has not chosen a name has an empty one."""
    data = store.get(PLAYERS)
    entries = [data[at : at + NAME_LENGTH + 1] for at in range(0, BOT * (NAME_LENGTH + 1), NAME_LENGTH + 1)]
    cats = [entry[0] for entry in entries if entry]
    if sorted(cats) != list(range(BOT)):
        return [("", cat) for cat in range(BOT)]
    return [("".join([chr(c) for c in entry[1:] if 65 <= c & ~32 <= 90]), entry[0]) for entry in entries]


def save_people(store: Store, people: list[Player]) -> None:
    store.put(
        PLAYERS, b"".join([bytes((cat,)) + (name + " " * NAME_LENGTH)[:NAME_LENGTH].encode() for name, cat in people])
    )


def name_of(people: list[Player], person: int) -> str:
    return people[person][0] or f"P{person + 1}"


def person_seats(seats: Sequence[int]) -> list[int]:
    return [seat for seat, who in enumerate(seats) if who < BOT]


def seated(store: Store, seats: Sequence[int]) -> list[Player]:
    """A name and a cat for each seat. Bots take the cats that nobody at the table has."""
    people = load_people(store)
    free = [people[person][1] for person in range(BOT) if person not in seats]
    alone = len(person_seats(seats)) == 1
    players = []
    for who in seats:
        if who >= BOT:
            cat = free.pop(0)
            players.append((_BOT_NAMES[cat], cat))
        else:
            players.append(("You" if alone and not people[who][0] else name_of(people, who), people[who][1]))
    return players


def checked_seats(seats: bytes, players: int) -> bytes:
    people = [who for who in seats if who < BOT]
    if len(seats) != players or max(seats) >= BOT + len(LEVEL_NAMES) or len(set(people)) != len(people):
        raise ValueError("the saved seats make no sense")
    return seats
