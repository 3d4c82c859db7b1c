"""Whether a game has yet to be played on this handheld, so that its lesson should be offered."""

from firmware.games import GAMES
from firmware.games.game import Game
from firmware.games.ladders import heights
from firmware.saves.profile import BOT, Profile
from firmware.saves.store import OWN_RECORDS, RECORDS, Store

_PLAYED = (46, 128, 0)  # a bit for each game that has been started from its set-up


def _bit(game: Game) -> int:
    return 1 << [name for name, _ in GAMES].index(game.name)


def mark_played(profile: Profile, game: Game) -> None:
    profile.change(_PLAYED, profile.get(_PLAYED) | _bit(game))


def is_new_to(profile: Profile, game: Game) -> bool:
    """Saves and records also tell of games that began from a code or a link, or in an earlier version."""
    store = profile.store
    if profile.get(_PLAYED) & _bit(game) or any(heights(store, game.name)):
        return False
    return not any([store.get(tag) for tag in game.tags() if tag]) and not _has_records(store, game)


def _has_records(store: Store, game: Game) -> bool:
    if not any([store.get(OWN_RECORDS + person) for person in range(BOT)]) and not store.get(RECORDS):
        return False  # without loading the code that reads them
    from firmware.menus.record_books import book_of, owners
    from firmware.saves.records import GAME_TALLIES

    places = [game.records_at + 2 * at for at in range(GAME_TALLIES)]
    places += [place for _, page in game.record_pages for _, place, _ in page]
    for owner in owners(store):
        for helped in (0, 1):
            book = book_of(store, helped, owner)
            if any([book.get(place) for place in places]):
                return True
    return False
