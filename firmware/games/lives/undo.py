"""Takes a move back. This is loaded only when that is asked for."""

from firmware.saves.profile import MOVE
from firmware.text import words
from firmware.typedefs import Any, Text


def undo(table: Any) -> Text:  # noqa: ANN401
    """Returns why not, if it cannot."""
    state = table.state
    moves, choice = state.pack(), state.last_choice
    if choice < 0:
        return words.NOTHING_TO_UNDO
    # Any move that has been made since tells something of another person's hand.
    if len(state.session.people) > 1 and choice != len(moves) - 1:
        return words.TOO_LATE_TO_UNDO
    warning = table.help_warning()
    if warning:
        return warning
    state.replay(moves[:choice])
    if state.lingering:
        state.lingering = False
        state.close_round()
    table.app.back()
    table.mark_helped()
    table.keep(MOVE)
    return ""
