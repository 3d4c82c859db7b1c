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
    best, limit = None, _TOO_MANY
    for flip_count, faces in _face_choices(board.cells, symbols):
        for side in sides:
            swaps = _fewest_swaps(faces, side, limit - flip_count)
            if swaps is not None:
                flips: Steps = [(cell,) for cell in range(9) if faces[cell] != board.cells[cell][0]]
                best = flips + swaps
                limit = len(best)
    return best


def _face_choices(cells: list[tuple[int, int]], theme: Theme) -> list[tuple[int, Theme]]:
    """Every way to turn the tiles so that they show the theme's symbols, fewest flips first."""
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
    return sorted([(flips, faces) for flips, faces, _ in partial])


def _fewest_swaps(faces: Theme, goal: Theme, limit: int) -> Steps | None:
    """The fewest swaps from faces to goal, if that is less than the limit. Branch and bound, without recursion."""
    best = None
    stack: list[tuple[list[int], list[int], Steps]] = [
        (list(faces), [cell for cell in range(9) if faces[cell] != goal[cell]], [])
    ]
    while stack:
        now, wrong, swaps = stack.pop()
        if len(swaps) + (len(wrong) + 1) // 2 >= limit:
            continue
        if not wrong:
            best, limit = swaps, len(swaps)
            continue
        cell = wrong[0]
        sources = [other for other in wrong if now[other] == goal[cell]]
        # A swap that mends both of its cells is always part of some shortest solution.
        for other in [other for other in sources if goal[other] == now[cell]][:1] or sources:
            after = now[:]
            after[cell], after[other] = after[other], after[cell]
            stack.append((after, [at for at in wrong if after[at] != goal[at]], swaps + [(cell, other)]))
    return best
