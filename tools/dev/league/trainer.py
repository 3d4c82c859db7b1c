"""The league's schedule: a mimic learns the yardstick's bids, a critic learns to judge, and then the actor improves."""

import ctypes
from pathlib import Path

import numpy as np

from engine.lives.bots.network import SCORE
from tools.dev.train.optimiser import Soap

from .kernel import TABLES, Settings, address
from .weights import Weights

START = Path(__file__).with_name("start.bin")  # what tools.dev.train makes
ROUNDS_A_STEP = 256
EXAMPLES, EXAMPLES_A_STEP, MIMIC_EPOCHS, MIMIC_RATE, MIMIC_PLAYOUTS = 6_000, 250, 5, 2e-3, 2_000
ACTOR_RATE, CRITIC_RATE = 1.2e-3, 2.5e-3
CRITIC_ALONE_ROUNDS, WARM_UP_ROUNDS = 40_000, 10_000
COOLING_ROUNDS = 500_000  # the last ones: the rates fall to nothing, and the entropies to this share
LAST_ENTROPY_SHARE = 0.3


class _Learner:
    def __init__(self, start: bytes, score_scale: float) -> None:
        self.weights, self.gradient = Weights(start), Weights()
        self.weights.layers[SCORE] *= score_scale
        self._optimiser = Soap(_by_name(self.weights))

    def step(self, rate: float) -> None:
        self._optimiser.step(_by_name(self.gradient), rate)
        self.weights.clip()
        self.gradient.flat[:] = 0


def _by_name(weights: Weights) -> dict[str, np.ndarray]:
    return {str(layer): matrix for layer, matrix in enumerate(weights.layers)}


class Trainer:
    """All three networks begin as the start weights, so that each already knows what matters in a position."""

    def __init__(self, kernel: ctypes.CDLL, start: bytes, seed: int) -> None:
        self._kernel = kernel
        kernel.seed_chance(seed)
        self.actor, self.critic = _Learner(start, 1), _Learner(start, 0.02)
        self.mimic = self._learn_bids(start, np.random.default_rng(seed))
        self._league = np.zeros(kernel.league_size(), np.uint8)
        self.rounds = 0

    def step(self, total_rounds: int) -> float:
        """Returns the critic's mean squared error."""
        heat = min(1.0, (total_rounds - self.rounds) / min(total_rounds, COOLING_ROUNDS))
        self.rounds += ROUNDS_A_STEP
        usual, share = Settings(), LAST_ENTROPY_SHARE + heat * (1 - LAST_ENTROPY_SHARE)
        settings = usual._replace(entropy=usual.entropy * share, bid_entropy=usual.bid_entropy * share)
        networks = self.actor.weights, self.critic.weights, self.mimic, self.actor.gradient, self.critic.gradient
        error: float = self._kernel.practise(address(self._league), ROUNDS_A_STEP // TABLES, settings, *networks)
        self.critic.step(CRITIC_RATE * heat * min(1.0, self.rounds / WARM_UP_ROUNDS))
        self.actor.step(ACTOR_RATE * heat * min(1.0, max(0, self.rounds - CRITIC_ALONE_ROUNDS) / WARM_UP_ROUNDS))
        return error

    def _learn_bids(self, start: bytes, random: np.random.Generator) -> Weights:
        examples = np.zeros((EXAMPLES, self._kernel.example_size()), np.uint8)
        for players, part in zip((3, 4), np.array_split(examples, 2)):
            self._kernel.collect_examples(address(part), len(part), self.actor.weights, players, MIMIC_PLAYOUTS)
        mimic, steps = _Learner(start, 0.25), EXAMPLES // EXAMPLES_A_STEP
        batches = [batch for _ in range(MIMIC_EPOCHS) for batch in np.array_split(random.permutation(examples), steps)]
        for done, batch in enumerate(batches):
            self._kernel.imitate(address(batch), len(batch), mimic.weights, mimic.gradient)
            mimic.step(MIMIC_RATE * (1 - done / len(batches)))
        return mimic.weights
