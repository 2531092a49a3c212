import numpy as np


def young_drivers_weight() -> float:
    """Climb the Poisson likelihood of 40 claims in 800 years and 30 in 200, by small gradient steps."""
    X, years, claims = np.array([[1, 0], [1, 1]]), np.array([800, 200]), np.array([40, 30])
    w = np.zeros(2)
    for _ in range(20_000):
        w += 0.001 * X.T @ (claims - years * np.exp(X @ w))
    return float(w[1])


def directions_that_matter() -> int:
    """The rank of the effect of each weight on the probabilities, with 4 classes and 5 features and an intercept."""
    rng = np.random.default_rng(0)
    X, W = np.c_[np.ones(30), rng.normal(size=(30, 5))], rng.normal(size=(6, 4))
    odds = np.exp([X @ (W + nudge) for nudge in 1e-6 * np.eye(25, 24, -1).reshape(25, 6, 4)])
    p = (odds / odds.sum(axis=2, keepdims=True)).reshape(25, -1)
    return int(np.linalg.matrix_rank(p[1:] - p[0], rtol=1e-4))
