"""The hint and the undo, which a linked race never loads. Each acts on a GridScreen."""

from engine.tiles.board import Board
from firmware.text import words
from firmware.typedefs import Any, Row, Text


def rows(grid: Any) -> list[Row]:  # noqa: ANN401
    note = words.UNDO_HELPS_NOTE if grid.refunds_undo else words.UNDO_COUNTS_NOTE
    undo_row: list[Row] = [] if grid.has_clock else [("undo", words.UNDO_MOVE, "", note)]
    hint_row: list[Row] = [("hint", words.HINT, "", words.TILES_HINT_NOTE)]
    return hint_row + undo_row


def hint(grid: Any) -> Text:  # noqa: ANN401
    """Marks a move, and turns the card to the side that it leads to. The side shown stays if no other is nearer."""
    from engine.tiles.solver import solve

    board, warning = grid.board, grid.help_warning()
    if warning:
        return warning
    steps, theme = min([(solve(board, theme) or [], theme) for theme in grid.themes], key=lambda way: len(way[0]))
    as_shown = solve(board, grid.sides[theme], False) or []
    steps, goal = steps if len(steps) < len(as_shown) else as_shown, Board(board.cells)
    for step in steps:
        goal.make(step)
    grid.mark_next(steps[0] if steps else ())
    grid.sides[theme], grid.meant = goal.shown(), grid.dealt.index(theme)
    grid.mark_helped()
    grid.app.back()
    return ""


def take_back(board: Board, made: int) -> None:
    """Each move is its own opposite."""
    first, second = made >> 4 & 15, made & 15
    board.make((first,) if first == second else (first, second))


def undo(grid: Any) -> Text:  # noqa: ANN401
    if not grid.made:
        return words.NO_MOVE_TO_UNDO
    warning = grid.refunds_undo and grid.help_warning()
    if warning:
        return warning
    take_back(grid.board, grid.made.pop())
    grid.unmark()
    grid.caption = words.MOVE_UNDONE
    if grid.refunds_undo:
        grid.moves -= 1
        grid.mark_helped()
    grid.undone()
    grid.app.back()
    return ""
