"""Opponents for 9 Lives."""

from __future__ import annotations

from engine.lives.rules import BID, PLAY, beats, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.lives.view import View
    from engine.rng import Rng

__all__ = ("LEVELS", "choose")

LEVELS = ("easy", "normal", "hard")


def think(view: View, level: str, rng: Rng) -> Iterator[int | None]:
    """Yields None after each short step of work, and the move last of all."""
    careless = rng.below(6) < 2 - LEVELS.index(level)
    if careless or view.phase not in (BID, PLAY):
        yield view.legal[rng.below(len(view.legal))]
    elif view.phase == BID:
        expected = max(1, len([card for card in view.hand if card % 9 > (3 if card < 9 else 6)]))
        yield max([(points(move - BID, expected), move) for move in view.legal])[1]
    else:
        wants = points(view.bids[view.seat], view.tricks[view.seat]) < 0
        best = view.table[view.winning] if view.winning >= 0 else -1
        yield max([((best < 0 or beats(c, best)) == wants, c % 9 if wants else -(c % 9), c) for c in view.legal])[2]


def choose(view: View, level: str, rng: Rng) -> int:
    return [move for move in think(view, level, rng) if move is not None][0]
