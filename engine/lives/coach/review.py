"""Judges a decision by what the seat knew then, not by how the cards turned out."""

from __future__ import annotations

from engine.lives.bots import think
from engine.lives.bots.position import position_of
from engine.lives.coach import advised, odds
from engine.lives.rules import BID, card_of, spaces_of, suit_of
from engine.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.lives.view import View

FINE, SURE_THING, LAST_CHANCE, SHOULD_WIN, SHOULD_DUCK, HIGHER, LOWER, OTHER_SUIT, LIKELIER, PAYS_MORE = range(10)
MATTERED = 10  # the least cost that is worth a stop in a review


def judge(view: View, move: int, explains: bool = True) -> Generator[None, None, tuple[int, int, int, int, int, int]]:
    """The move's cost in points of chance, its chance, a better move, the chance of that, why, and its marks.

    A move costs something only if the hint would have been another, and the odds agree with the hint. Marks are out
    of 100, and their mean over a match is its accuracy. A move that is not the equal of the hint gets half at most.
    Unless it `explains`, the reason is left as FINE.
    """
    for hards in think(view, "hard", Rng(0)):  # noqa: B007
        yield
    position = position_of(view)  # now, in the hole that the bot's own has left. A full heap may have no other
    better = yield from advised(view, hards)
    chance, better_chance = yield from odds(view, (move, better), better, position)
    cost = _worth(view, better, better_chance) - _worth(view, move, chance)
    marks = min(50, max(0, 50 - 10 * cost)) if cost else 100
    if cost <= 0:
        return 0, chance, move, chance, FINE, marks
    if not explains:
        why = FINE
    elif move >= BID:
        why = LIKELIER if better_chance > chance else PAYS_MORE
    elif better_chance == 100 or not chance:
        why = SURE_THING if better_chance == 100 else LAST_CHANCE
    else:
        from engine.lives.coach.hints import plan  # only now, as the networks needed its heap

        kind = (yield from plan(view, position, move, chance))[1][0]
        why = _contrast(move, kind, better, (yield from plan(view, position, better, better_chance))[1][0])
    return cost, chance, better, better_chance, why, marks


def _worth(view: View, move: int, chance: int) -> int:
    """A bid of two spaces counts as the chance at which a single space would earn as much. A miss costs about 1."""
    miss = min(1, view.scores[view.seat])
    return chance * (2 + miss) // (4 + miss) if move >= BID and len(spaces_of(move - BID)) > 1 else chance


def _contrast(move: int, kind: int, better: int, better_kind: int) -> int:
    from engine.lives.coach.hints import DUCK, SPOIL, WIN

    if better_kind == WIN != kind:
        return SHOULD_WIN
    if better_kind in (DUCK, SPOIL) and kind not in (DUCK, SPOIL):
        return SHOULD_DUCK
    if suit_of(card_of(move)) != suit_of(card_of(better)):
        return OTHER_SUIT
    return HIGHER if better > move else LOWER
