import numpy as np
from numpy.typing import NDArray


def next_word_is_the_unseen_one() -> float:
    """Average a word's probability over a flat prior on three words, weighted by the likelihood of counts 5, 2, 0."""
    nodes, weights = np.polynomial.legendre.leggauss(8)
    u, v = np.meshgrid((nodes + 1) / 2, (nodes + 1) / 2)
    first, second, third = u, (1 - u) * v, (1 - u) * (1 - v)
    posterior = np.outer(weights, weights) * (1 - u) * first**5 * second**2
    return float(np.average(third, weights=posterior))


def three_copies_of_a_feature() -> float:
    """Fit naive Bayes by counting, to eight rows whose one feature is entered three times, and show it a row of 1s."""
    X, y = np.tile([[1], [0], [0], [0], [1], [1], [1], [0]], 3), np.repeat([0, 1], 4)
    joint = [np.mean(y == k) * X[y == k].mean(axis=0).prod() for k in (0, 1)]
    return float(joint[1] / sum(joint))


def error_with_a_correlated_feature(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Draw a class and its two features, and guess the class under which they have the greater density."""
    S, means, y = np.array([[1, 0.8], [0.8, 1]]), np.array([[0, 0], [1, 0]]), rng.integers(2, size=50_000)
    X = means[y] + rng.multivariate_normal([0, 0], S, len(y))
    gaps = X - means[:, None]
    return (gaps @ np.linalg.inv(S) * gaps).sum(axis=2).argmin(axis=0) != y
