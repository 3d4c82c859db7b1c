"""Nine Tiles moves as text, seat first: "turn", "flip 0 4", "swap 0 1 2", "claim 0", "pass 0"."""

from engine.checks import split_words
from engine.tiles.race import is_move

__all__ = ("format_move", "parse_move")

_VERBS = ("turn", "flip", "swap", "claim", "pass")


def parse_move(text: str) -> tuple[int, ...]:
    words = split_words(text)
    if words and words[0] in _VERBS:
        numbers = ["012345678".find(word) if len(word) == 1 else -1 for word in words[1:]]
        move = tuple([_VERBS.index(words[0])] + numbers)
        if is_move(move):
            return move
    raise ValueError(
        f"{repr(text)} is not a move: write turn, flip SEAT CELL, swap SEAT CELL CELL, claim SEAT or pass SEAT, "
        "with seats from 0 to 7 and cells from 0 to 8"
    )


def format_move(move: tuple[int, ...]) -> str:
    if not is_move(move):
        raise ValueError(f"{repr(move)} is not a move of Nine Tiles")
    return " ".join([_VERBS[move[0]]] + [str(number) for number in move[1:]])
