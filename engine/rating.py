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
_LEVEL_PER_POINT = 90  # of a lead in 9 Lives
_RACE_SPREAD = 100  # the lead in level that wins three cards in four


def level_of(rating: int) -> int:
    """In hundredths, from 100 to 1000."""
    require_whole("rating", rating, 0, 0xFFFF)
    return _within(rating // _GAMES) if rating else _NEWCOMER


def match_me(rating: int, bots: int) -> list[int]:
    """A level for each bot. Their mean is as near to the person's as it can be."""
    require_whole("bots", bots, 1, 7)
    total = (level_of(rating) * bots + 50) // 100
    return [(total + bot) // bots for bot in range(bots)]


def after_match(rating: int, score: int, bots: Bots, accuracy: int | None = None) -> int:
    """The rating after a match of 9 Lives.

    One match's score is mostly luck, so at first the review's accuracy counts for most. But it is results that must
    come out fair, so they count for more with each game.
    """
    level, games = level_of(rating), rating % _GAMES
    shown = _mean([100 * other + (score - theirs) * _LEVEL_PER_POINT for other, theirs in _checked(bots)])
    if accuracy is None:
        return _packed(level + (shown - level) // (min(games, _SETTLED) + 5), games)
    require_whole("accuracy", accuracy, 0, 100)
    # Levels 1, 5 and 8 usually earn 65, 76 and 89. Accuracy cannot tell 9 from 10.
    played = min(100 + (accuracy - 65) * 36, 500 + (accuracy - 76) * 23, 950)
    shown = played + (shown - played) * (games + 4) // 64
    return _packed(level + (shown - level) * 4 // (4 * min(games, _SETTLED) + 5), games)


def after_race(rating: int, cards: int, bots: Bots) -> int:
    """The rating after a race of Nine Tiles. It moves by how far the share of cards was from what it foretold."""
    level, games, surprises = level_of(rating), rating % _GAMES, []
    for other, theirs in _checked(bots):
        lead = level - 100 * other
        if cards + theirs:
            surprises.append(100 * (cards - theirs) // (cards + theirs) - 100 * lead // (abs(lead) + _RACE_SPREAD))
    return _packed(level + _mean(surprises or [0]) * 6 // (min(games, _SETTLED) + 3), games)


def _checked(bots: Bots) -> Bots:
    require_whole("the number of bots", len(bots), 1, 7)
    for level, _ in bots:
        require_whole("a bot's level", level, 1, 10)
    return bots


def _mean(values: list[int]) -> int:
    return sum(values) // len(values)


def _within(level: int) -> int:
    return max(_LOWEST, min(level, _HIGHEST))


def _packed(level: int, games: int) -> int:
    return _within(level) * _GAMES + min(games + 1, _GAMES - 1)
