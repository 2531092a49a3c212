"""Classes with normal features: LDA, QDA, Gaussian naive Bayes."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = tuple[Array, Array, Array]  # (K,), (K, p), (K, p, p).


def fit(
    X: ArrayLike, y: ArrayLike, shared: bool = True, shrink: float = 0
) -> Model:
    """The priors, means and covariances of the K classes in
    np.unique(y), from the rows X, (n, p). shared gives LDA, and
    otherwise QDA. Correlations are multiplied by 1 - shrink, so
    shrink = 1 is naive Bayes."""
    X, y = _real(X), _real(y)
    if X.ndim != 2 or y.shape != X.shape[:1] or not 0 <= shrink <= 1:
        raise ValueError("need n rows, n labels, 0 <= shrink <= 1")
    classes = [X[y == label] for label in np.unique(y)]
    prior = np.array([len(C) / len(X) for C in classes])
    mu = np.array([C.mean(axis=0) for C in classes])
    # Less its first row, a constant column is exactly zero.
    S = np.array([np.cov((C - C[0]).T, ddof=0) for C in classes])
    S = S.reshape(*mu.shape, -1)
    if shared:
        S[:] = np.tensordot(prior, S, 1)
    S *= np.where(np.eye(X.shape[1]), 1, 1 - float(shrink))
    sd = np.sqrt(np.diagonal(S, axis1=1, axis2=2))[:, None]
    if not sd.all():
        raise ValueError("a feature is constant within a class")
    if np.linalg.eigvalsh(S / sd / sd.mT).min() < 1e-12:
        raise ValueError("a covariance is singular: raise shrink")
    return prior, mu, S


def posterior(model: Model, X: ArrayLike) -> Array:
    """Each class's probability, (m, K), for the rows X, (m, p)."""
    prior, mu, S, X = map(_real, (*model, X))
    if X.shape[1:] != mu.shape[1:]:
        raise ValueError("X needs the columns of the training data")
    z = np.tile(np.log(prior), (len(X), 1))
    for k, L in enumerate(np.linalg.cholesky(S)):
        U = np.linalg.solve(L, (X - mu[k]).T)
        z[:, k] -= (U**2).sum(axis=0) / 2 + np.log(L.diagonal()).sum()
    return np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X, y = [[-1], [1], [0], [4]], [0, 0, 1, 1]
    for name, shared in ("LDA", True), ("QDA", False):
        p = posterior(fit(X, y, shared), [[-4], [1], [2]])
        print(name, p[:, 1].round(4))
