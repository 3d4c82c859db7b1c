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


def solve(board: Board, theme: Sequence[int], any_side: bool = True) -> Steps | None:
    symbols = checked_theme(theme)
    sides = rotations(symbols)
    # A way is a floor on its moves, a side and the tiles to flip, in one number: as tuples they would take 10 KB.
    ways = []
    for mask in _face_choices(board.cells, symbols):
        faces, flip_count = _faces(board, mask), bin(mask).count("1")
        for side in range(4 if any_side else 1):
            ways.append((flip_count + _swap_floor(faces, sides[side])) << 11 | side << 9 | mask)
    # The floors are nearly always exact, so in this order few of the ways need a search.
    ways.sort()
    best, limit = None, _TOO_MANY
    for way in ways:
        if way >> 11 >= limit:
            break
        flips: Steps = [(cell,) for cell in range(9) if way >> cell & 1]
        swaps = _fewest_swaps(_faces(board, way), sides[way >> 9 & 3], limit - len(flips))
        if swaps is not None:
            best = flips + swaps
            limit = len(best)
    return best


def _faces(board: Board, mask: int) -> list[int]:
    return [board.cells[cell][mask >> cell & 1] for cell in range(9)]


def _face_choices(cells: list[tuple[int, int]], theme: Theme) -> list[int]:
    """Every way to turn the tiles so that they show the theme's symbols, each as a bit for every tile to flip."""
    counts = [theme.count(symbol) for symbol in range(SYMBOLS)]
    if max(counts) > 3:
        return []
    # Above its nine bits, a choice has two for each symbol: how many are still needed.
    partial = [sum([counts[symbol] << 9 + 2 * symbol for symbol in range(SYMBOLS)])]
    for cell in range(9):
        shown, hidden = 9 + 2 * cells[cell][0], 9 + 2 * cells[cell][1]
        longer = []
        for choice in partial:
            if choice >> shown & 3:
                longer.append(choice - (1 << shown))
            if choice >> hidden & 3:
                longer.append(choice - (1 << hidden) | 1 << cell)
        partial = longer
    return partial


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


def _fewest_swaps(faces: list[int], goal: Theme, limit: int) -> Steps | None:
    """The fewest swaps from faces to goal, if that is less than the limit. Branch and bound, without recursion."""
    best = None
    stack: list[tuple[list[int], Steps]] = [(faces, [])]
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
