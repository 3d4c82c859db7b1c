"""Each person's rating in a game, and how well they played in their last games of 9 Lives."""

from firmware.core.app import HELPED, PLAYED_BEFORE, Session
from firmware.saves.profile import BOT, LEVEL_OF
from firmware.saves.records import RATING, Records
from firmware.saves.store import FORM, Store
from firmware.typedefs import Callable, Sequence

FORM_GAMES = 12


def is_rated(session: Session) -> bool:
    """Linked games are not, as they leave no heap for it."""
    return not (session.flags & (HELPED | PLAYED_BEFORE) or session.link) and bool(session.tag)


def rate(
    records: Records, session: Session, seat: int, scores: Sequence[int], after: Callable[..., int], *more: object
) -> None:
    """`after` is the engine's rule for this game, and `more` is whatever else that takes."""
    bots = [(LEVEL_OF[who - BOT], score) for who, score in zip(session.seats, scores) if who >= BOT]
    if bots and is_rated(session):
        first = session.records_at
        records.rivalry(first, RATING, after(records.rivalry(first, RATING), scores[seat], bots, *more))


def rating_words(rating: int) -> str:
    """A level, to one place."""
    from engine.rating import level_of

    tenths = (level_of(rating) + 5) // 10
    return f"{tenths // 10}.{tenths % 10}"


def form_of(store: Store, person: int) -> list[int]:
    """Out of 100, oldest first."""
    return [min(byte - 1, 100) for byte in store.get(FORM)[person * FORM_GAMES :][:FORM_GAMES] if byte]


def put_form(store: Store, person: int, form: list[int]) -> None:
    data, at = store.get(FORM) + bytes(BOT * FORM_GAMES), person * FORM_GAMES
    own = (bytes([figure + 1 for figure in form[-FORM_GAMES:]]) + bytes(FORM_GAMES))[:FORM_GAMES]
    store.put(FORM, (data[:at] + own + data[at + FORM_GAMES : BOT * FORM_GAMES]).rstrip(b"\0"))
