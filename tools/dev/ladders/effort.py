"""How long a board may have to think in a step of the 9 Lives ladder."""

import copy

from engine.lives.rules import OVER
from firmware.games.lives.ladder_ending import Ending
from firmware.games.lives.ladder_solver import POSITIONS_A_STEP

MOST_EFFORT = 12_000  # positions, before any one move


def longest_thought(digits: bytes) -> tuple[int, list[int]]:
    """The most positions looked at for a rival's move or a hint, and the moves that lead there.

    It tries every line that the player has, until one passes the limit.
    """
    longest, waiting = (0, list[int]()), [(Ending(digits), list[int]())]
    while waiting and longest[0] <= MOST_EFFORT:
        ending, moves = waiting.pop()
        if ending.round.phase == OVER:
            continue
        is_rival = ending.round.to_move > 0
        *steps, best = (ending if is_rival else copy.deepcopy(ending)).think()  # a hint would spare the rivals work
        longest = max(longest, (len(steps) * POSITIONS_A_STEP, moves), key=lambda thought: thought[0])
        for move in ending.round.legal_moves():
            if move == best or not is_rival:
                later = ending if is_rival else copy.deepcopy(ending)
                later.apply(move)
                waiting.append((later, [*moves, move]))
    return longest
