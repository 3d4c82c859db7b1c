"""The best run so far on each card, which the next person to take a turn races against.

A ghost's trail says how many tiles it had right from each point on, as point << 4 | tiles. A point is a time in ms, or
in a race by moves a number of moves.
"""

from engine.tiles.board import Board
from firmware.games.tiles import CLOCK_SHIFT, COARSE_SHIFT
from firmware.games.tiles.helps import take_back
from firmware.games.tiles.round import Attempt, Round
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import Sequence, Theme

NOBODY = -1


def best_runs(
    played: Round, own: Attempt, themes: list[Theme], runs: dict[int, list[int]]
) -> list[tuple[int, str, Sequence[int]]]:
    """A cat, a line of text and a trail for each card that another person has matched. By moves, the rest get a par."""
    state = played.state
    ghosts: list[tuple[int, str, Sequence[int]]] = []
    rivals = [played.attempts[seat] for seat in state.session.people if seat != own.seat]
    for number, theme in enumerate(themes):
        claims = [(each.due, each.seat) for each in rivals if each.theme == theme and played.has_matched(each)]
        par = played.par(own, theme) if state.by_moves else 0
        if not claims:
            if state.by_moves:
                ghosts.append((NOBODY, say(words.NO_MOVES_YET, number + 1, 0, par), ()))
            continue
        best, over = played.attempts[min(claims)[1]], 0
        if state.by_moves:
            over = best.moves - played.par(best, theme) + played.added_moves(best)
            line = words.MOVES_ON_CARD if len(themes) > 1 else words.MOVES_TO_BEAT
        else:
            line = words.TIME_ON_CARD if len(themes) > 1 else words.TIME_TO_BEAT
        text = say(line, number + 1, seconds(best.clock), par, say_one(words.AT_PAR_OR_OVER, over > 0, over))
        ghosts.append((state.session.players[best.seat][1], text, _trail(played, best, theme, runs.get(best.seat))))
    return ghosts if any([trail for _, _, trail in ghosts]) else []


def _trail(played: Round, best: Attempt, theme: Theme, made: list[int] | None) -> Sequence[int]:
    """It is traced back from the match. A save has no moves, so after a restart the ghost keeps a steady pace."""
    by_moves, board = played.state.by_moves, Board(played.race.boards[best.seat].cells)
    if not made:
        end, wrong = best.moves if by_moves else best.clock, len(Board(best.first_cells).differences(theme))
        return [end * (wrong - left) // max(1, wrong) << 4 | 9 - left for left in range(wrong + 1)]
    trail = []
    for back, move in enumerate(reversed(made)):
        point = best.moves - back if by_moves else move >> CLOCK_SHIFT << COARSE_SHIFT
        trail.append(point << 4 | 9 - len(board.differences(theme)))
        take_back(board, move)
    return trail + [9 - len(board.differences(theme))]


def right_at(trail: Sequence[int], point: int) -> int:
    """A trail runs from its end back to point 0."""
    for mark in trail:
        if mark >> 4 <= point:
            return mark & 15
    return 0
