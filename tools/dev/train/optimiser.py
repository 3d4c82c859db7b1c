"""SOAP: Adam, run in the eigenbasis of each matrix's gradients. On networks this small the rotation is cheap."""

import numpy as np

Weights = dict[str, np.ndarray]

MOMENTUM, MEMORY, WEIGHT_DECAY = 0.9, 0.99, 0.05
STEPS_PER_BASIS = 40


class Soap:
    def __init__(self, weights: Weights) -> None:
        self.steps = 0
        self.matrices = {name: _Matrix(matrix) for name, matrix in weights.items()}

    def step(self, gradient: Weights, rate: float) -> None:
        """Changes the weights in place."""
        self.steps += 1
        for name, matrix in self.matrices.items():
            matrix.step(gradient[name], rate, self.steps)


class _Matrix:
    def __init__(self, weights: np.ndarray) -> None:
        self.weights = weights
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.bases = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: np.ndarray, rate: float, steps: int) -> None:
        for covariance, side in zip(self.covariances, (gradient, gradient.T)):
            covariance += (1 - MEMORY) * (side @ side.T - covariance)
        left, right = self.bases
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self.square)
        change = left.T @ self.mean @ right / (np.sqrt(self.square / (1 - MEMORY**steps)) + 1e-6)
        self.weights -= rate * (left @ change @ right.T + WEIGHT_DECAY * self.weights)
        if steps % STEPS_PER_BASIS == 0:
            self.bases = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
            # The variances follow their directions into the new basis.
            self.square = (self.bases[0].T @ left) ** 2 @ self.square @ (right.T @ self.bases[1]) ** 2
            for state in (self.mean, *self.covariances):
                state[np.abs(state) < 1e-20] = 0  # an idle unit's would decay into slow subnormal numbers
