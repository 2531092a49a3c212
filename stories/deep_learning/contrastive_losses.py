import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _picks(embeddings: Array) -> Array:
    weights = np.exp(embeddings @ embeddings.T)
    return weights / weights.sum(axis=1, keepdims=True)


def collapsed_loss() -> float:
    """Score a batch of identical embeddings."""
    return float(-np.log(_picks(np.tile([0.6, 0.8], (256, 1))).diagonal()).mean())


def probability_without_temperature() -> float:
    """Score an anchor against itself and perpendicular negatives."""
    return float(_picks(np.array([[1, 0]] + [[0, 1]] * 1023))[0, 0])


def best_dot_product() -> float:
    """Fit one logit to the pair's examples among 1,000 neighbours."""
    labels, s = np.array([1] * 20 + [0] * 5), 0.0
    for _ in range(500):
        s -= 4 * np.mean(1 / (1 + np.exp(-s)) - labels)
    return float(s)


def least_loss_of_four() -> float:
    """Run gradient descent on four points of a sphere."""
    X = np.random.default_rng(0).normal(size=(4, 6))
    for _ in range(2000):
        X /= np.linalg.norm(X, axis=1, keepdims=True)
        P = _picks(X)
        X -= 0.3 * (P + P.T - 2 * np.eye(4)) @ X
    return float(-np.log(P.diagonal()).mean())
