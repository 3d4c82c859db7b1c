"""The board's network compiled with Numba. It gives the very same scores, some fifty times as fast."""

from collections.abc import Generator, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numba import njit

from engine.lives.bots import features, network
from engine.lives.bots import position as at
from engine.lives.rules import BID, TRUMP
from tools.dev.train.batch import LIST_SIZE

Layers = Sequence[tuple[int, int]]

_WIDEST = max(width for _, width in network.LAYERS)
# Lines of the scratch array. Each suit has one, from _SUITS on.
_SUMS, _LEVELS, _PLAN, _CONTEXT, _SUITS, _LINES = 0, 1, 2, 3, 4, 8

_kernel = njit(_nrt=False)


@cache
def unpack(path: str, layers: Layers) -> np.ndarray:
    """Weights by layer, row and unit, padded with zeros. As on the board, a sum has 16 bits."""
    weights = np.zeros((len(layers), max(rows for rows, _ in layers), _WIDEST), np.int16)
    data = np.frombuffer(Path(path).read_bytes(), np.uint8)
    for layer, (rows, width) in enumerate(layers):
        stored, data = data[: rows * (width + 1)].reshape(rows, -1)[:, :width], data[rows * (width + 1) :]
        in_order = stored if layer == network.SCORE else np.hstack([stored[:, ::2], stored[:, 1::2]])
        weights[layer, :rows, :width] = in_order.astype(np.int16) - 128
    return weights


def new_scratch() -> tuple[np.ndarray, np.ndarray]:
    return np.zeros((_LINES, _WIDEST), np.int16), np.zeros(LIST_SIZE, np.uint8)


@_kernel
def _add_rows(sums: np.ndarray, layer: np.ndarray, rows: np.ndarray) -> None:
    """It leaves the list empty."""
    for entry in range(1, rows[0] + 1):
        row = layer[rows[entry]]
        for unit in range(_WIDEST):
            sums[unit] += row[unit] * network.LEVEL_ONE
    rows[0] = 0


@_kernel
def _add_dense(sums: np.ndarray, layer: np.ndarray, levels: np.ndarray, first: int) -> None:
    for number in range(_WIDEST):
        level = levels[number]
        if level:
            row = layer[first + number]
            for unit in range(_WIDEST):
                sums[unit] += row[unit] * level


@_kernel
def _rectify(levels: np.ndarray, sums: np.ndarray) -> None:
    """It leaves the sums at zero."""
    for unit in range(_WIDEST):
        level = (sums[unit] + network.WEIGHT_ONE // 2) >> 6
        levels[unit], sums[unit] = min(max(level, 0), 255), 0


@_kernel
def score(weights: np.ndarray, suit_width: int, position: Any, moves: Any, scratch: Any, scores: np.ndarray) -> None:  # noqa: ANN401
    lines, rows = scratch
    sums, levels, plan, context = lines[_SUMS], lines[_LEVELS], lines[_PLAN], lines[_CONTEXT]
    for unit in range(_WIDEST):
        levels[unit] = plan[unit] = 0
    for suit in range(position[at.PLAYERS]):
        features.suit_rows(position, suit, rows)
        _add_rows(sums, weights[network.SUIT_ROWS], rows)
        _rectify(lines[_SUITS + suit], sums)
        for unit in range(_WIDEST if suit else 0):
            levels[unit] = min(levels[unit] + lines[_SUITS + suit, unit], 255)
    _add_dense(sums, weights[network.SUITS_TO_TABLE], lines[_SUITS], 0)
    _add_dense(sums, weights[network.SUITS_TO_TABLE], levels, suit_width)
    features.table_rows(position, rows)
    _add_rows(sums, weights[network.TABLE_ROWS], rows)
    _rectify(levels, sums)
    _add_dense(sums, weights[network.TABLE_TO_PLAN], levels, 0)
    _rectify(levels, sums)
    _add_dense(plan, weights[network.PLAN_TO_MOVE], levels, 0)
    last_suit = -1
    for number in range(len(moves)):
        move = np.int64(moves[number])
        suit = TRUMP if move >= BID else int(move % 36 // 9)
        if suit != last_suit:
            last_suit = suit
            for unit in range(_WIDEST):
                context[unit] = plan[unit]
            _add_dense(context, weights[network.SUIT_TO_MOVE], lines[_SUITS + suit], 0)
        for unit in range(_WIDEST):
            sums[unit] = context[unit]
        features.move_rows(position, move, rows)  # type: ignore[arg-type]
        _add_rows(sums, weights[network.MOVE_ROWS], rows)
        _rectify(levels, sums)
        _add_dense(sums, weights[network.VERDICT], levels, 0)
        _rectify(levels, sums)
        scores[number] = 0
        for unit in range(_WIDEST):
            scores[number] += levels[unit] * weights[network.SCORE, 0, unit]


_SCRATCH = new_scratch()


def score_moves(
    position: list[int],
    moves: Sequence[int],
    net: Any = None,  # noqa: ANN401
    _interrupts: object = None,
) -> Generator[None, None, list[int]]:
    """Stands in for network.score_moves."""
    path, layers = net or (network.PATH, network.LAYERS)
    scores = np.empty(len(moves), np.int64)
    score(unpack(path, layers), layers[0][1], np.array(position, np.int8), np.array(moves, np.int8), _SCRATCH, scores)
    yield
    return scores.tolist()


def install() -> None:
    """Makes the bots and the coach use the compiled network, for as long as this process lasts.

    Level 10 keeps the plain one, whose steps count against its search.
    """
    for name in ("bots", "bots.beginner", "coach"):
        import_module(f"engine.lives.{name}").score_moves = score_moves  # type: ignore[attr-defined]
