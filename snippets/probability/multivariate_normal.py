"""The multivariate normal, by way of its Cholesky factor."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def fit(X: ArrayLike) -> tuple[Array, Array]:
    """The maximum likelihood mu and Sigma, from a point in each row.

    >>> fit([[0], [4]])
    (array([2.]), array([[4.]]))
    """
    X = _real(X)
    if X.ndim != 2 or len(X) < 2:
        raise ValueError("X must be a matrix of two or more rows")
    mu = X.mean(axis=0)
    return mu, (X - mu).T @ (X - mu) / len(X)


def factor(mu: ArrayLike, Sigma: ArrayLike) -> tuple[Array, Array]:
    """The mean, and lower triangular L with L L^T = Sigma."""
    rounding = 1e-7 if np.asarray(Sigma).dtype == np.float32 else 1e-14
    mu, S = _real(mu), _real(Sigma)
    if mu.ndim != 1 or mu.size == 0 or S.shape != mu.shape * 2:
        raise ValueError("need d means and a d by d Sigma")
    L = np.linalg.cholesky(S)  # a ValueError if not definite
    sd = np.sqrt(S.diagonal())
    C = S / np.outer(sd, sd)  # correlations, which have no units
    smallest = np.linalg.eigvalsh(C)[0]
    if abs(C - C.T).max() > 1e-5 or smallest < rounding * len(C):
        raise ValueError("Sigma must be symmetric positive definite")
    return mu, np.asarray(L, float)


def log_pdf(x: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> Array:
    """The log density at the point x, or at each row of x.

    >>> log_pdf([[0], [1]], [0], [[1]]).round(4)
    array([-0.9189, -1.4189])
    """
    mu, L = factor(mu, Sigma)
    z = _whiten(_real(x), mu, L)
    log_scale = np.log(np.sqrt(2 * np.pi) * L.diagonal()).sum()
    return -(z**2).sum(axis=-1) / 2 - log_scale


def conditional(
    x1: ArrayLike, mu: ArrayLike, Sigma: ArrayLike
) -> tuple[Array, Array]:
    """Mean and covariance of the rest, given the first entries.

    If x1 has several rows, so has the mean.
    """
    x1, (mu, L) = np.atleast_1d(_real(x1)), factor(mu, Sigma)
    k = x1.shape[-1]
    if k >= len(mu):
        raise ValueError("x1 must have fewer than d entries")
    z1 = _whiten(x1, mu[:k], L[:k, :k])
    return mu[k:] + z1 @ L[k:, :k].T, L[k:, k:] @ L[k:, k:].T


def sample(
    mu: ArrayLike, Sigma: ArrayLike, n: int, rng: np.random.Generator
) -> Array:
    """n independent draws, one in each row."""
    mu, L = factor(mu, Sigma)
    return mu + rng.standard_normal((n, len(mu))) @ L.T


def _whiten(x: Array, mu: Array, L: Array) -> Array:
    """The z with x = mu + L z, for each point."""
    if x.shape[-1:] != mu.shape:
        raise ValueError("each point must have d entries")
    z = np.linalg.solve(L, np.atleast_2d(x - mu).mT).mT
    return np.asarray(z, float).reshape(x.shape)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    mu, Sigma = [1, 2], [[4, 2], [2, 10]]
    print(f"density: {np.exp(log_pdf([3, 6], mu, Sigma)):.5f}")
    mean, cov = conditional([3], mu, Sigma)
    print(f"given 3: mean {mean[0]:g}, variance {cov[0, 0]:g}")
    draws = sample(mu, Sigma, 50_000, np.random.default_rng(0))
    print("sample covariance:", np.cov(draws.T).round().ravel())
