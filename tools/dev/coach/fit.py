"""Teaches the coach's network how often a bid is made after each move, by watching the hard bot."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from engine.lives import coach
from engine.lives.bots import network
from engine.lives.bots import position as at
from engine.lives.rules import BID, OVER
from tools.dev.train import simulator
from tools.dev.train.batch import describe
from tools.dev.train.export import pack
from tools.dev.train.model import ACTOR, Pass, new_weights
from tools.dev.train.optimiser import Soap

from . import compiled

MATCHES, LONGEST_ROUND = 128, 64
PLAY_ON_SHARE = 0.1
# The odds must hold for poor moves too. So one seat bids at random, and a share of the others, which varies by round.
RANDOM_BIDS = (0.0, 0.0, 0.5, 1.0)
LAPSING_ROUNDS, LAPSES = 0.4, 0.4  # in these rounds, one seat passes over the hard bot's card this often
# What a turn counts for: a card, then a bid; the hard bot's move, then another. Most legal moves are not its own.
IMPORTANCE = np.array([[1.0, 3.0], [1.2, 4.5]])
LAPSED_BID = 0.3  # and less for a bid in a round with lapses, which is not the round that its odds speak of
# How far a move is judged by what followed, rather than by the odds at the seat's next turn: at first, and at last.
TRACE, LAST_TRACE = 0.7, 1.0
RATE, WARM_UP_STEPS = 0.016, 30
_HEAVIEST = 127 / network.WEIGHT_ONE
_SUIT_WIDTH = network.LAYERS[network.SUIT_ROWS][1]


class Turns(NamedTuple):
    """Round by round, in the order played. A turn with only one move counts too."""

    rounds: np.ndarray
    games: np.ndarray
    moves: np.ndarray  # the move made, and the hard bot's if that differs, or else -1


@njit
def _play_rounds(hard: np.ndarray, games: np.ndarray, habits: np.ndarray, dice: np.ndarray, scratch: Any) -> Turns:  # noqa: ANN401
    """Plays dealt rounds in place. A round's habits are its share of random bids, the random bidder and the lapser."""
    most = len(games) * LONGEST_ROUND
    rounds, before = np.empty(most, np.int64), np.empty((most, simulator.GAME_SIZE), np.int8)
    moves, done = np.empty((most, 2), np.int8), 0
    position, choices = np.empty(at.SIZE, np.int8), np.empty(simulator.MOST_MOVES, np.int8)
    scores = np.empty(simulator.MOST_MOVES, np.int64)
    for number, game in enumerate(games):
        while game[at.PHASE] != OVER:
            phase, seat, count, best = game[at.PHASE], game[simulator.TO_MOVE], 0, 0
            simulator.observe(game, position, False)
            for move in range(phase, min(phase + 36, OVER)):
                if simulator.is_legal(game, move) and not at.has_twin(position, move):  # type: ignore[arg-type]
                    choices[count] = move
                    count += 1
            if count > 1:
                compiled.score(hard, _SUIT_WIDTH, position, choices[:count], scratch, scores)
                for other in range(count):
                    best = other if scores[other] > scores[best] else best
            pick = best
            if phase == BID and (dice[done, 0] < habits[number, 0] or seat == habits[number, 1]):
                pick = int(dice[done, 1] * count)
            elif phase != BID and seat == habits[number, 2] and dice[done, 0] < LAPSES:
                pick = (best + 1 + int(dice[done, 1] * (count - 1))) % count
            rounds[done], moves[done, 0], moves[done, 1] = number, choices[pick], choices[best] if pick != best else -1
            for entry in range(simulator.GAME_SIZE):
                before[done, entry] = game[entry]
            simulator.apply(game, np.int64(choices[pick]))
            done += 1
    return Turns(rounds[:done], before[:done], moves[:done])


@njit
def _targets(turns: Turns, made: np.ndarray, chances: np.ndarray, firsts: np.ndarray, trace: float) -> np.ndarray:
    """How each move turned out. What follows a lapse says nothing of the hard bot, so the odds there stand in."""
    targets, later = np.empty(len(turns.rounds), np.float32), made.copy()
    for turn in range(len(targets) - 1, -1, -1):
        number, seat = turns.rounds[turn], turns.games[turn, simulator.TO_MOVE]
        targets[turn] = later[number, seat]
        hards = chances[firsts[turn + 1] - 1]
        later[number, seat] = hards if turns.moves[turn, 1] >= 0 else hards + trace * (targets[turn] - hards)
    return targets


def _new_matches(count: int, random: np.random.Generator) -> np.ndarray:
    return simulator.new_matches(random.integers(3, 5, count), random.random(count) < PLAY_ON_SHARE)


def _watch(games: np.ndarray, random: np.random.Generator) -> tuple[Turns, np.ndarray]:
    """Plays a round of each match, and replaces those that end. Returns the turns, and who made their bids."""
    simulator.deal_all(games, random.random((MATCHES, 36)).argsort(axis=1))
    lapsing = np.where(random.random(MATCHES) < LAPSING_ROUNDS, random.integers(games[:, at.PLAYERS]), -1)
    habits = np.stack([random.choice(RANDOM_BIDS, MATCHES), random.integers(games[:, at.PLAYERS]), lapsing], axis=1)
    dice = random.random((MATCHES * LONGEST_ROUND, 2))
    turns = _play_rounds(compiled.unpack(network.PATH, network.LAYERS), games, habits, dice, compiled.new_scratch())
    points, wins = simulator.score_rounds(games)
    over = wins.any(axis=1)
    games[over] = _new_matches(over.sum(), random)
    return turns, (points > 0).astype(np.float32)


def fit(seed: int, rounds: int, report: Callable[[str], None]) -> bytes:
    """Returns the file of weights. No round is seen twice, so the errors reported are on fresh deals."""
    random = np.random.default_rng(seed)
    shapes = dict(zip(ACTOR, coach.LAYERS)) | {"score": (coach.LAYERS[network.SCORE][1], 1)}
    weights = new_weights(shapes, random)
    optimiser, games, steps = Soap(weights), _new_matches(MATCHES, random), max(1, rounds // MATCHES)
    squares = []
    for step in range(steps):
        turns, made = _watch(games, random)
        forward = Pass(weights, describe(turns.games, turns.moves, False))
        chances, firsts = 1 / (1 + np.exp(-forward.outputs[:, 0] / coach.STRETCH)), forward.batch.firsts
        given, is_bid = chances[firsts[:-1]], turns.moves[:, 0] >= BID
        strayed = turns.moves[:, 1] >= 0
        importance = IMPORTANCE[is_bid.astype(int), strayed.astype(int)]
        importance[is_bid & np.isin(turns.rounds, turns.rounds[strayed & ~is_bid])] *= LAPSED_BID
        targets = _targets(turns, made, chances, firsts, TRACE + (LAST_TRACE - TRACE) * step / steps)
        errors = ((given - targets) * importance).astype(np.float32)
        rate = RATE * min((step + 1) / WARM_UP_STEPS, 1, 1.2 * (1 - step / steps))
        optimiser.step(forward.gradient(errors[:, None], firsts[:-1]), rate)
        for matrix in weights.values():
            np.clip(matrix, -_HEAVIEST, _HEAVIEST, out=matrix)
        square = (given - made[turns.rounds, turns.games[:, simulator.TO_MOVE]]) ** 2
        squares.append((square[is_bid].mean(), square[~is_bid].mean()))
        if (step + 1) % max(1, steps // 10) == 0:
            bids, cards = np.mean(squares, axis=0)
            report(f"{(step + 1) * MATCHES:,} rounds: Brier score {bids:.4f} for bids, {cards:.4f} for cards")
            squares.clear()
    return pack(weights)
