"""Naive Bayes for counts, such as those of words in documents."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = tuple[Array, Array]  # Log priors (K,), log theta (K, p).


def fit(X: ArrayLike, y: ArrayLike, alpha: float = 1) -> Model:
    """From n rows of p counts, and n labels. The K classes are in
    the order of np.unique(y). alpha is added to every count."""
    X, y = _counts(X), _real(y)
    if y.shape != X.shape[:1] or not 0 < alpha < np.inf:
        raise ValueError("need a label for each row, and alpha > 0")
    member = np.unique(y)[:, None] == y
    N = member @ X + float(alpha)
    theta = N / N.sum(axis=1, keepdims=True)
    return np.log(member.mean(axis=1)), np.log(theta)


def posterior(model: Model, X: ArrayLike) -> Array:
    """Each class's probability, (m, K), for m rows of counts."""
    log_prior, log_theta = map(_real, model)
    z = log_prior + _counts(X) @ log_theta.T
    return np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))


def _counts(X: ArrayLike) -> Array:
    X = _real(X)
    if X.ndim != 2 or X.min() < 0:
        raise ValueError("X must be a matrix of counts")
    return X


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    # The columns count "win", "cash" and "meeting". Spam is 1.
    X = [[2, 1, 0], [1, 1, 0], [0, 1, 2], [1, 0, 1]]
    model = fit(X, [1, 1, 0, 0])
    print("P(spam)", posterior(model, [[2, 1, 1]])[:, 1].round(4))
