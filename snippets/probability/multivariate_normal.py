"""The multivariate normal, by way of its Cholesky factor."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def factor(mu: ArrayLike, Sigma: ArrayLike) -> tuple[Array, Array]:
    """The mean, and lower triangular L with L L^T = Sigma."""
    mu, S = np.asarray(mu, float), np.asarray(Sigma, float)
    if mu.ndim != 1 or mu.size == 0 or S.shape != mu.shape * 2:
        raise ValueError("need d means and a d by d Sigma")
    if not (np.isfinite(mu).all() and np.isfinite(S).all()):
        raise ValueError("mu and Sigma must be finite")
    L = np.linalg.cholesky(S)  # a ValueError if not definite
    sd = np.sqrt(S.diagonal())
    C = S / np.outer(sd, sd)  # correlations, which have no units
    if np.abs(C - C.T).max() > 1e-10:
        raise ValueError("Sigma must be symmetric")
    if np.linalg.eigvalsh(C)[0] < 1e-14 * len(C):  # singular
        raise ValueError("Sigma must be positive definite")
    return mu, L


def log_pdf(x: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> float:
    """The logarithm of the density at the point x.

    >>> round(log_pdf([0], [0], [[1]]), 4)
    -0.9189
    """
    x, (mu, L) = np.asarray(x, float), factor(mu, Sigma)
    if x.shape != mu.shape or not np.isfinite(x).all():
        raise ValueError("x must be d finite values")
    z = np.linalg.solve(L, x - mu)
    log_scale = np.log(np.sqrt(2 * np.pi) * L.diagonal()).sum()
    return float(-z @ z / 2 - log_scale)


def conditional(
    x1: ArrayLike, mu: ArrayLike, Sigma: ArrayLike
) -> tuple[Array, Array]:
    """Mean and covariance of the rest, given the first entries."""
    x1, (mu, L) = np.asarray(x1, float), factor(mu, Sigma)
    k = x1.size
    if x1.ndim != 1 or k >= len(mu) or not np.isfinite(x1).all():
        raise ValueError("x1 must be fewer than d finite values")
    z1 = np.linalg.solve(L[:k, :k], x1 - mu[:k])
    return mu[k:] + L[k:, :k] @ z1, L[k:, k:] @ L[k:, k:].T


def sample(
    mu: ArrayLike, Sigma: ArrayLike, n: int, rng: np.random.Generator
) -> Array:
    """n independent draws, one in each row."""
    mu, L = factor(mu, Sigma)
    if not isinstance(n, int | np.integer) or n < 0:
        raise ValueError("n must be an integer, 0 or more")
    return mu + rng.standard_normal((n, len(mu))) @ L.T


if __name__ == "__main__":
    mu, Sigma = [1, 2], [[4, 2], [2, 10]]
    print(f"density: {np.exp(log_pdf([3, 6], mu, Sigma)):.5f}")
    mean, cov = conditional([3], mu, Sigma)
    print(f"given 3: mean {mean[0]:g}, variance {cov[0, 0]:g}")
    draws = sample(mu, Sigma, 50_000, np.random.default_rng(0))
    print("sample covariance:", np.cov(draws.T).round().ravel())
