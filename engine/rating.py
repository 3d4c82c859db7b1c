"""A person's rating in one game, and the bots that match it.

A rating fits two bytes: the level in hundredths, times 32, and the games that it rests on. A newcomer's is 0.
"""

from __future__ import annotations

from engine.checks import require_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # Each bot's level, and its score or the cards that it won
    Bots = Sequence[tuple[int, int]]

_LOWEST, _NEWCOMER, _HIGHEST = 100, 300, 1000
_GAMES = 32
_SETTLED = 15  # from this many games on, each counts the same
# In hundredths of a level: the lead that wins three pairings in four, in each game.
_MATCH_SPREAD, _RACE_SPREAD = 400, 100
# The accuracy of each level's play, from 1 to 10.
_ACCURACY = bytes((10, 20, 30, 40, 50, 60, 70, 80, 99, 100))


def level_of(rating: int) -> int:
    """In hundredths, from 100 to 1000."""
    require_whole("rating", rating, 0, 0xFFFF)
    return _within(rating // _GAMES) if rating else _NEWCOMER


def match_me(rating: int, bots: int) -> list[int]:
    """A level for each bot. Their mean is as near to the person's as it can be."""
    require_whole("bots", bots, 1, 7)
    total = (level_of(rating) * bots + 50) // 100
    return [(total + bot) // bots for bot in range(bots)]
