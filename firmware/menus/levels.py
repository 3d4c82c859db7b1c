"""The bots' levels, as the menus step through them and as Match me picks them."""

from firmware.saves.profile import BOT, LEVEL_OF, LEVELS, MATCHED, Profile
from firmware.text import say_one, words


def level_name(who: int) -> str:
    return say_one(words.LEVEL_NAMES, LEVELS if who == MATCHED else LEVEL_OF[who - BOT] - 1)


def bot_of(level: int) -> int:
    return BOT + list(LEVEL_OF).index(level)


def stepped(who: int, step: int, may_match: bool = True) -> int:
    """The next level up or down. Match me lies between the last and the first."""
    level = ((LEVELS if who == MATCHED else LEVEL_OF[who - BOT] - 1) + step) % (LEVELS + may_match)
    return MATCHED if level == LEVELS else bot_of(level + 1)


def matched(profile: Profile, records_at: int, seats: bytes) -> bytes:
    """Gives a level to each bot that is to match the people. With several, it goes by the middle one."""
    from engine.rating import level_of, match_me
    from firmware.saves.records import RATING, Records

    ratings = [Records(profile.store, 0, who).rivalry(records_at, RATING) for who in seats if who < BOT] or [0]
    ratings.sort(key=level_of)
    levels = match_me(ratings[(len(ratings) - 1) // 2], len([who for who in seats if who == MATCHED]))
    return bytes([bot_of(levels.pop()) if who == MATCHED else who for who in seats])
