"""Compiles the yardstick opponent, rival.c, and asks it for moves."""

import ctypes
from dataclasses import dataclass, field
from pathlib import Path

from engine.lives.notation import parse_card, parse_move

from .compiler import compile_library

_SOURCE = Path(__file__).with_name("rival.c")
_OPTIONS = "-O2 -ffp-contract=off"  # fused arithmetic rounds differently on some processors

# In the order that rival.c numbers them. Going by the notation keeps it apart from the engine's own numbers.
_CARD_NAMES = [f"{suit}{rank}" for suit in "CMYF" for rank in range(1, 10)]
_BID_NAMES = [side + shape for side in "LR" for shape in ("1", "2", "3", "4", "1-2", "2-3", "3-4")]
_MOVES = [
    parse_move(f"{verb} {name}")
    for verb, names in (("play", _CARD_NAMES), ("take", _CARD_NAMES), ("bid", _BID_NAMES))
    for name in names
]
HAND_SIZE = 9


def compile_rival(folder: Path) -> Path:
    return compile_library(_SOURCE, folder, _OPTIONS)


@dataclass
class Round:
    """A round so far, which rival.c replays at each call."""

    players: int
    first_seat: int
    deck: list[int]  # each seat's hand in turn, as rival.c numbers cards
    moves: list[int] = field(default_factory=list)  # as the engine numbers them

    def hands(self) -> list[list[int]]:
        """The deal, as the engine numbers cards."""
        cards = [parse_card(_CARD_NAMES[card]) for card in self.deck]
        return [cards[first : first + HAND_SIZE] for first in range(0, len(cards), HAND_SIZE)]


class Rival:
    """The yardstick, with so many playouts a move. With none, it plays at random."""

    def __init__(self, library: Path, playouts: int) -> None:
        self._library = ctypes.CDLL(str(library))
        self._playouts = playouts

    def choose(self, round_: Round, seed: int) -> int:
        return _MOVES[self._library.rival_choose(*_arguments(round_), self._playouts, ctypes.c_uint64(seed))]

    def is_over(self, round_: Round) -> bool:
        return bool(self._library.rival_is_over(*_arguments(round_)))


def _arguments(round_: Round) -> tuple[object, ...]:
    moves = [_MOVES.index(move) for move in round_.moves]
    return round_.players, round_.first_seat, _int_array(round_.deck), _int_array(moves), len(moves)


def _int_array(values: list[int]) -> "ctypes.Array[ctypes.c_int]":
    return (ctypes.c_int * len(values))(*values)
