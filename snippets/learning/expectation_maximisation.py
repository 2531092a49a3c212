"""A mixture of K normal distributions, fitted by EM. X is (n, p)."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = tuple[Array, Array, Array]  # (K,), (K, p), (K, p, p).


def e_step(model: Model, X: ArrayLike) -> tuple[Array, Array]:
    """The responsibilities (n, K), and each row's log density."""
    pi, mu, S, X = map(_real, (*model, X))
    if X.shape[1:] != mu.shape[1:]:
        raise ValueError("X needs the columns of the model's means")
    L = np.linalg.cholesky(S)
    U = np.linalg.inv(L) @ (X - mu[:, None]).mT
    log_det = np.linalg.slogdet(2 * np.pi * S).logabsdet
    z = np.log(pi) - (log_det + (U**2).sum(axis=1).T) / 2
    log_density = np.logaddexp.reduce(z, axis=1)
    return np.exp(z - log_density[:, None]), log_density


def m_step(X: ArrayLike, R: ArrayLike, ridge: float = 0) -> Model:
    """The weights, means and covariances that the responsibilities
    R give. ridge is added to each variance."""
    X, R = _real(X), _real(R)
    N = R.sum(axis=0)
    if not 0 <= ridge < np.inf or R.min() < 0:
        raise ValueError("ridge and R must be at least 0")
    if not N.all():
        raise np.linalg.LinAlgError("a component has no rows")
    mu = X[0] + R.T @ (X - X[0]) / N[:, None]
    D = X - mu[:, None]
    S = D.mT * (R / N).T[:, None] @ D
    return N / N.sum(), mu, S + float(ridge) * np.eye(X.shape[1])


def fit(
    X: ArrayLike,
    K: int,
    rng: np.random.Generator,
    starts: int = 10,
    ridge: float = 0,
) -> Model:
    """The likeliest of the runs that settle without collapsing."""
    X, runs = _real(X), []
    if X.ndim != 2 or K not in range(1, len(np.unique(X, axis=0)) + 1):
        raise ValueError("need a matrix X with K distinct rows")
    for _ in range(starts):
        with suppress(np.linalg.LinAlgError):
            runs.append(_climb(X, _seed(X, int(K), rng), ridge))
    if not runs:
        raise ValueError("runs collapsed or stalled: try ridge > 0")
    return max(runs, key=lambda run: run[0])[1]


def _climb(X: Array, R: Array, ridge: float) -> tuple[float, Model]:
    before, least = -np.inf, 1e-14 * X.var(axis=0)
    for _ in range(10_000):
        model = m_step(X, R, ridge)
        L = np.linalg.cholesky(model[2])
        if (L.diagonal(axis1=1, axis2=2) ** 2 < least).any():
            raise np.linalg.LinAlgError("a component has collapsed")
        R, log_density = e_step(model, X)
        now = float(log_density.mean())
        if abs(now - before) < 1e-8:  # With a ridge, it can fall.
            return now, model
        before = now
    raise np.linalg.LinAlgError("no convergence")


def _seed(X: Array, K: int, rng: np.random.Generator) -> Array:
    """Give each row to the nearest of K rows, drawn by k-means++."""
    Z = X / np.where(np.ptp(X, axis=0), X.std(axis=0), 1)
    D, d = [], np.ones(len(X))
    for _ in range(K):
        centre = Z[rng.choice(len(X), p=d / d.sum())]
        D.append(((Z - centre) ** 2).sum(axis=1))
        d = np.min(D, axis=0)
    return np.eye(K)[np.argmin(D, axis=0)]


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    X = np.r_[rng.normal(0, 1, (300, 1)), rng.normal(4, 0.5, (100, 1))]
    pi, mu, S = model = fit(X, 2, rng, starts=3)
    for k in mu[:, 0].argsort():
        mean, sd = mu[k].item(), S[k].item() ** 0.5
        print(f"weight {pi[k]:.2f}, mean {mean:.2f}, sd {sd:.2f}")
    print(f"log density at 2: {e_step(model, [[2]])[1].item():.2f}")
