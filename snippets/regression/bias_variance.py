"""Bias and variance of least squares, and cross-validation."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bias_variance(
    X: ArrayLike, f: ArrayLike, sigma: float
) -> tuple[float, float]:
    """Squared bias and variance, averaged over the rows of X.

    f holds the true values; sigma is the noise's standard deviation.

    >>> [round(v, 6) for v in bias_variance([[1], [1]], [0, 2], 1)]
    [1.0, 0.5]
    """
    if not 0 <= sigma < np.inf:
        raise ValueError("sigma must be finite and at least 0")
    bias, h = _residual_and_leverage(X, f)
    return float(np.mean(bias**2)), float(h.mean() * sigma * sigma)


def leave_one_out(X: ArrayLike, y: ArrayLike) -> float:
    """The leave-one-out mean squared error, from a single fit."""
    r, h = _residual_and_leverage(X, y)
    if h.max() > 1 - 1e-9:
        raise ValueError("some row cannot be left out")
    return float(np.mean((r / (1 - h)) ** 2))


def cross_validate(
    predict: Callable[[Array, Array, Array], ArrayLike],
    X: ArrayLike,
    y: ArrayLike,
    k: int = 5,
    rng: np.random.Generator | None = None,
) -> float:
    """The k-fold mean squared error of any model, given as
    predict(X_train, y_train, X_test). An rng shuffles the rows.

    >>> X, y = [[1], [2], [3], [4]], [0, 0, 2, 2]
    >>> cross_validate(lambda X, y, new: y.mean(), X, y, k=2)
    4.0
    """
    X, y = _checked(X, y)
    if k not in range(2, len(y) + 1):
        raise ValueError("k must be a whole number from 2 to n")
    rows = rng.permutation(len(y)) if rng else np.arange(len(y))
    y_hat = np.zeros_like(y)
    for test in np.array_split(rows, int(k)):
        train = np.delete(np.arange(len(y)), test)
        y_hat[test] = _real(predict(X[train], y[train], X[test]))
    return float(np.mean((y - y_hat) ** 2))


def _residual_and_leverage(
    X: ArrayLike, y: ArrayLike
) -> tuple[Array, Array]:
    rtol = 2.0**-23 if np.asarray(X).dtype == np.float32 else None
    X, y = _checked(X, y)
    # Scale the columns, so that units do not matter.
    X = np.ldexp(X, -np.frexp(np.abs(X).max(axis=0))[1])
    if np.linalg.matrix_rank(X, rtol=rtol) < X.shape[1]:
        raise ValueError("X must have full column rank")
    Q, _ = np.linalg.qr(X)  # The hat matrix is Q @ Q.T.
    return y - Q @ (Q.T @ y), (Q**2).sum(axis=1)


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = _real(X), _real(y)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n values y")
    return X, y


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x = np.linspace(-1, 1, 20)
    f, sigma = np.sin(np.pi * x), 0.3
    print("degree  bias^2  variance  error")
    for degree in (1, 3, 5, 9):
        b, v = bias_variance(np.vander(x, degree + 1), f, sigma)
        print(f"{degree:6} {b:7.3f} {v:9.3f} {sigma**2 + b + v:6.3f}")

    X = [[1, 1], [1, 2], [1, 3], [1, 4]]
    print(f"leave one out {leave_one_out(X, [2, 3, 5, 4]):.4f}")
