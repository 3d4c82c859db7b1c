"""Compiles league.c, which plays the rounds and works out the gradients."""

import ctypes
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.dev.duel.compiler import compile_library

_SOURCE = Path(__file__).with_name("league.c")
# For this processor alone, and free to add in any order.
_OPTIONS = "-O3 -march=native -fno-math-errno -fassociative-math -fno-signed-zeros -fno-trapping-math"
TABLES = 8  # as in league.c


class Settings(NamedTuple):
    """In the order of league.c."""

    threes: float = 0.7  # of the matches: the game for three is the harder to learn
    play_on: float = 0.06
    self_play: float = 0.15  # of the matches, which have no stand-ins
    mimicked: float = 0.8  # of a stand-in's bids
    win_reward: float = 4.0  # for the change in the chance of the match
    point_reward: float = 0.1  # for the change in the lead over the others' mean
    stand_in_reward: float = 0.35  # for its lead in the round
    trace: float = 0.75  # how far a move is judged by what followed, rather than by the critic
    entropy: float = 0.025
    bid_entropy: float = 0.04

    @property
    def _as_parameter_(self) -> "ctypes.Array[ctypes.c_float]":
        return (ctypes.c_float * len(self))(*self)


def load_kernel(folder: Path) -> ctypes.CDLL:
    kernel = ctypes.CDLL(str(compile_library(_SOURCE, folder, _OPTIONS)))
    kernel.practise.restype = kernel.imitate.restype = ctypes.c_float
    kernel.seed_chance.argtypes = [ctypes.c_uint64]
    return kernel


def address(array: np.ndarray) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)
