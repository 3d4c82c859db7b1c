"""The shortest way from a board to a theme.

Flips and swaps commute, so a solution is a choice of faces followed by the fewest swaps that sort them.
"""

from __future__ import annotations

from engine.tiles.themes import SYMBOLS, checked_theme, rotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.tiles.board import Board
    from engine.tiles.themes import Theme

    Steps = list[tuple[int, ...]]

__all__ = ("solve",)

_TOO_MANY = 18  # more than nine flips and eight swaps


def solve(board: Board, theme: Sequence[int]) -> Steps | None:
    symbols = checked_theme(theme)
    sides = rotations(symbols)
    # The floors are nearly always exact, so in this order few of the ways need a search.
    ways = [
        (flip_count + _swap_floor(faces, side), flip_count, faces, side)
        for flip_count, faces in _face_choices(board.cells, symbols)
        for side in sides
    ]
    best, limit = None, _TOO_MANY
    for floor, flip_count, faces, side in sorted(ways):
        if floor >= limit:
            break
        swaps = _fewest_swaps(faces, side, limit - flip_count)
        if swaps is not None:
            flips: Steps = [(cell,) for cell in range(9) if faces[cell] != board.cells[cell][0]]
            best = flips + swaps
            limit = len(best)
    return best


def _face_choices(cells: list[tuple[int, int]], theme: Theme) -> list[tuple[int, Theme]]:
    """Every way to turn the tiles so that they show the theme's symbols, each with its number of flips."""
    # `needed` packs a count for each symbol into four bits.
    needed = sum([theme.count(symbol) << 4 * symbol for symbol in range(SYMBOLS)])
    partial: list[tuple[int, Theme, int]] = [(0, (), needed)]
    for shown, hidden in cells:
        longer = []
        for flips, faces, needed in partial:
            if needed >> 4 * shown & 15:
                longer.append((flips, faces + (shown,), needed - (1 << 4 * shown)))
            if needed >> 4 * hidden & 15:
                longer.append((flips + 1, faces + (hidden,), needed - (1 << 4 * hidden)))
        partial = longer
    return [(flips, faces) for flips, faces, _ in partial]


def _swap_floor(faces: Sequence[int], goal: Theme) -> int:
    """No fewer swaps will do: one for each two cells that mend each other, and two for every three of the rest."""
    pairs = 0
    rest: list[int] = []
    for cell in range(9):
        has, needs = faces[cell], goal[cell]
        if has == needs:
            continue
        if needs * SYMBOLS + has in rest:
            rest.remove(needs * SYMBOLS + has)
            pairs += 1
        else:
            rest.append(has * SYMBOLS + needs)
    return pairs + len(rest) - len(rest) // 3


def _fewest_swaps(faces: Theme, goal: Theme, limit: int) -> Steps | None:
    """The fewest swaps from faces to goal, if that is less than the limit. Branch and bound, without recursion."""
    best = None
    stack: list[tuple[list[int], Steps]] = [(list(faces), [])]
    while stack:
        now, swaps = stack.pop()
        if len(swaps) + _swap_floor(now, goal) >= limit:
            continue
        for cell in range(9):
            if now[cell] == goal[cell]:
                continue
            sources = _sources(now, goal, cell)
            other = sources.pop()
            for later in sources:
                after = now[:]
                after[cell], after[later] = after[later], after[cell]
                stack.append((after, swaps + [(cell, later)]))
            now[cell], now[other] = now[other], now[cell]
            swaps.append((cell, other))
        if len(swaps) < limit:
            best, limit = swaps, len(swaps)
    return best


def _sources(now: list[int], goal: Theme, cell: int) -> list[int]:
    """The cells worth swapping with the first wrong one."""
    sources = []
    for other in range(cell + 1, 9):
        if now[other] == goal[cell] != goal[other]:
            if goal[other] == now[cell]:
                return [other]  # a swap that mends both of its cells is always part of some shortest solution
            sources.append(other)
    return sources
