"""Takes a move back. This is loaded only when that is asked for."""

from firmware.games.lives.state import MatchState
from firmware.text import words
from firmware.typedefs import Text


def undo(state: MatchState) -> Text:
    """Returns why not, if it cannot."""
    moves, choice = state.pack(), state.last_choice
    if choice < 0:
        return words.NOTHING_TO_UNDO
    # Any move that has been made since tells something of another person's hand.
    if len(state.session.people) > 1 and choice != len(moves) - 1:
        return words.TOO_LATE_TO_UNDO
    state.replay(moves[:choice])
    if state.lingering:
        state.lingering = False
        state.close_round()
    return ""
