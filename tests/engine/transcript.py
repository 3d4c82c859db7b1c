"""All that a seed decides, as text. It runs on MicroPython too.

Saves and game codes depend on every line, so transcript.txt is never regenerated to make a test pass.
"""

from engine import Rng
from engine.lives import Match
from engine.lives.notation import format_move
from engine.tiles import Race


def lines():
    for seed in (0, 1, 32768, 123456789, 1073741823):
        rng = Rng(seed)
        yield f"seed {seed}"
        yield f"rng {[rng.below(bound) for bound in (32768, 32768, 32768, 20000, 20000, 9, 2)]} {rng.next_seed()}"
        for players in (3, 4):
            match, shown = Match(players, seed), -1
            while match.to_move is not None:
                if match.round_number > shown:
                    shown = match.round_number
                    hands = [match.view(seat).hand for seat in range(players)]
                    text = " | ".join([" ".join([format_move(card)[5:] for card in hand]) for hand in hands])
                    yield f"deal {shown} of {players}, seat {match.to_move} starts: {text}"
                match.apply(match.legal_moves()[0])
        race = Race(8, seed)
        themes = ["".join(map(str, theme)) for theme in race.pile]
        for first in range(0, 30, 10):
            yield "themes " + " ".join(themes[first : first + 10])
        for board in race.boards:
            yield "grid " + " ".join([f"{shown}/{hidden}" for shown, hidden in board.cells])
