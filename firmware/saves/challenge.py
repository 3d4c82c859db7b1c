"""A game's code with a result in it, and the results that saved games have to beat. docs/saves.md has the format."""

from firmware.core.app import Session
from firmware.saves.gamecode import LENGTH, WRONG_LETTER, checked, decode, digits_in, encode, letters, number_of
from firmware.saves.profile import BOT
from firmware.saves.store import CHALLENGES, Store
from firmware.text import say, seconds, words
from firmware.typedefs import Sequence, Text

LONG = LENGTH + 5  # four letters for the terms, and a check
MOST_TERMS = 23**4 - 1
_SCORES, _RULES, _SEATS = 16, 4, 8
_NAME, _ENTRY = 4, 7  # a save's first four bytes tell one game from another. An entry is those, and its terms


def encode_challenge(kind: int, seed: int, terms: int) -> str:
    digits = digits_in(encode(kind, seed)) + [terms // 23**place % 23 for place in range(LONG - LENGTH - 1)]
    return letters(checked(digits))


def decode_any(text: str) -> tuple[int, int, int | None]:
    """The kind, the seed, and the terms if it is a challenge. Or a ValueError, as from `decode`."""
    digits = digits_in(text)
    if len(digits) != LONG:
        return decode(text) + (None,)
    if checked(digits[:-1]) != digits:
        raise ValueError(WRONG_LETTER)
    return decode(letters(digits[:LENGTH])) + (number_of(digits[LENGTH:-1]),)


def result_of(scores: Sequence[Text], seat: int) -> int:
    """The seat's score, and then the best of the others', as one number. Higher is better."""
    points = [min(int(score), _SCORES - 1) if isinstance(score, str) else 0 for score in scores]
    return points.pop(seat) * _SCORES + _SCORES - 1 - max(points)


def table_terms(session: Session, result: int) -> int:
    """For one person among bots of one level. A solo game's terms are its time, in tenths of a second."""
    table = ((max(session.seats) - BOT) * _SEATS + session.people[0]) * _RULES + (session.flags >> 1) % _RULES
    return table * _SCORES * _SCORES + result


def table_of(terms: int) -> tuple[int, int, int, int]:
    """The bots' level, the person's seat, the house rules as flags, and the result."""
    table, result = divmod(terms, _SCORES * _SCORES)
    return table // (_SEATS * _RULES), table // _RULES % _SEATS, table % _RULES << 1, result


def target_words(terms: int, is_solo: bool) -> str:
    if is_solo:
        return say(words.SECONDS, seconds(100 * terms))
    return say(words.SCORE_TO, terms // _SCORES % _SCORES, _SCORES - 1 - terms % _SCORES)


def _entries(store: Store) -> list[bytes]:
    data = store.get(CHALLENGES)
    return [data[at : at + _ENTRY] for at in range(0, len(data) - _ENTRY + 1, _ENTRY)]


def saved_terms(store: Store, session: Session) -> int | None:
    found = [entry for entry in _entries(store) if entry[:_NAME] == session.pack(b"")[:_NAME]]
    return int.from_bytes(found[0][_NAME:], "little") if found else None


def save_terms(store: Store, save: bytes, terms: int | None, replaced: Sequence[int]) -> None:
    """For a game that is starting, and that takes the place of a game of any of those kinds."""
    kept = b"".join([entry for entry in _entries(store) if entry[0] not in replaced])
    store.put(CHALLENGES, kept if terms is None else kept + save[:_NAME] + terms.to_bytes(3, "little"))
