"""Mean-variance portfolios. Weights sum to 1, and may be negative.
Returns X have a row for each day and a column for each asset."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def minimum_variance(Sigma: ArrayLike) -> Array:
    """The weights of least variance.

    >>> minimum_variance([[1, 0], [0, 4]]).round(6)
    array([0.8, 0.2])
    """
    w = _solve(Sigma, np.ones(np.shape(Sigma)[:1]))
    return w / w.sum()


def frontier(Sigma: ArrayLike, mu: ArrayLike, m: float) -> Array:
    """The weights of least variance among those with mean return m.

    >>> frontier(np.eye(3), mu=[1, 2, 3], m=2.5).round(4)
    array([0.0833, 0.3333, 0.5833])
    """
    w, mu = minimum_variance(Sigma), _real(mu)
    if np.ptp(mu) <= 1e-9 * abs(mu).max():
        raise ValueError("need assets whose means differ")
    excess = mu - w @ mu
    tilt = _solve(Sigma, excess)  # long and short: it sums to 0
    return w + (_real(m) - w @ mu) * tilt / (tilt @ excess)


def tangency(Sigma: ArrayLike, mu: ArrayLike, r: float = 0) -> Array:
    """The weights of greatest Sharpe ratio, if cash earns r.

    >>> tangency([[1, 0], [0, 4]], mu=[1, 4]).round(6)
    array([0.5, 0.5])
    """
    w = _solve(Sigma, _real(mu) - _real(r))
    if w.sum() <= 0:
        raise ValueError("r must be below the minimum-variance mean")
    return w / w.sum()


def beta(X: ArrayLike, market: ArrayLike) -> Array:
    """Each asset's beta: how much of the market to sell as a hedge.

    >>> print(beta([0, 2, 4], market=[0, 1, 2]))
    2.0
    """
    X, market = _real(X), _real(market)
    if market.shape != X.shape[:1] or not np.ptp(market):
        raise ValueError("need a varying market return for each row")
    market = market - market.mean()
    return market @ (X - X.mean(axis=0)) / (market @ market)


def ledoit_wolf(X: ArrayLike) -> tuple[Array, float]:
    """The covariance, shrunk towards a multiple of the identity,
    and the weight of that target."""
    X = _real(X)
    if X.ndim != 2 or not np.ptp(X, axis=0).any():
        raise ValueError("need varying returns, a column an asset")
    (n, p), X = X.shape, X - X.mean(axis=0)
    S = X.T @ X / n
    target = np.trace(S) / p * np.eye(p)
    # How far S is from the truth by chance, and from the target.
    noise = (np.mean((X**2).sum(axis=1) ** 2) - (S**2).sum()) / n
    distance = ((S - target) ** 2).sum()
    a = float(max(noise, 0) / distance) if noise < distance else 1.0
    return (1 - a) * S + a * target, a


def _solve(Sigma: ArrayLike, b: Array) -> Array:
    eps = np.finfo(np.result_type(np.asarray(Sigma), 1.0)).eps
    Sigma = _real(Sigma)
    if Sigma.shape != b.shape * 2 or Sigma.diagonal().min() <= 0:
        raise ValueError("need a row and a variance > 0 for each asset")
    sd = np.sqrt(Sigma.diagonal())
    corr = Sigma / np.outer(sd, sd)
    if abs(corr - corr.T).max() > np.sqrt(eps):
        raise ValueError("Sigma must be symmetric")
    if np.linalg.eigvalsh(corr)[0] <= 4 * eps * len(b):
        raise ValueError("Sigma is not positive definite: shrink it")
    return np.linalg.solve(corr, b / sd) / sd


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    # 300 assets, driven by the market and by noise of their own.
    rng = np.random.default_rng(0)
    betas, own = rng.uniform([0.5, 0.01], [1.5, 0.02], (300, 2)).T
    market = rng.normal(0, 0.01, (1250, 1))
    X = market * betas + own * rng.normal(size=(1250, 300))
    past, future = X[:250], X[250:]
    Sigma, a = ledoit_wolf(past)
    w = minimum_variance(Sigma)
    print(f"shrinkage {a:.3f}")
    for name, returns in (
        ("fitted days", past @ w),
        ("later days", future @ w),
        ("equal weights", future.mean(axis=1)),
    ):
        print(f"volatility, {name}: {returns.std() * 252**0.5:.1%}")
