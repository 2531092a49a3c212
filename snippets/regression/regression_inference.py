"""Standard errors, t and F tests, and variance inflation.

X is the whole design: include a column of ones for an intercept.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class Fit(NamedTuple):
    w: Array
    se: Array  # the standard error of each weight
    s: float  # the estimated standard deviation of the noise
    df: int


def fit(X: ArrayLike, y: ArrayLike, robust: bool = False) -> Fit:
    """Least squares. Robust errors (HC3) allow unequal variances."""
    Q, A = _factor(X)
    y, (n, p) = _real(y), Q.shape
    if y.shape != (n,):
        raise ValueError("need one y for each row of X")
    r = y - Q @ (Q.T @ y)
    unit = np.abs(r).max() or 1.0  # keeps the squares in range
    s = float(unit * np.linalg.norm(r / unit)) / math.sqrt(n - p)
    if robust:
        leverage = np.sum(Q**2, axis=1)
        if leverage.max() > 1 - 1e-10:
            raise ValueError("one row alone fixes a weight")
        se = np.hypot.reduce(A @ Q.T * (r / (1 - leverage)), axis=1)
    else:
        se = s * np.hypot.reduce(A, axis=1)
    return Fit(A @ (Q.T @ y), se, s, n - p)


def p_values(w: ArrayLike, se: ArrayLike, df: int) -> Array:
    """Two-sided t tests that each weight is 0."""
    w, se = _real(w), _real(se)
    if w.ndim != 1 or w.shape != se.shape or not (df > 0 < se.min()):
        raise ValueError("need df > 0, and an se > 0 for each weight")
    return np.array([_f_tail(t * t, 1, int(df)) for t in w / se])


def f_test(X: ArrayLike, y: ArrayLike, q: int) -> tuple[float, float]:
    """F and its p-value: are the last q weights all 0?"""
    (Q, _), (w, _, s, df) = _factor(X), fit(X, y)
    if not (1 <= q <= len(w) and s > 0):
        raise ValueError("need 1 <= q <= columns, and some residual")
    # The last columns of Q span what those features add.
    added = Q[:, -int(q) :].T @ _real(y) / s
    F = float(np.mean(added**2))
    return F, _f_tail(F, int(q), df)


def variance_inflation(features: ArrayLike) -> Array:
    """1 / (1 - R^2) of each feature on the rest. Pass no ones."""
    _, A = _factor(np.insert(features, 0, 1, axis=1))
    Z = _real(features)
    spread = np.hypot.reduce(Z - Z.mean(axis=0), axis=0)
    return (spread * np.hypot.reduce(A[1:], axis=1)) ** 2


def _factor(X: ArrayLike) -> tuple[Array, Array]:
    """Q and A = inv(R), for X = QR. Then inv(X'X) is A A'."""
    single = np.asarray(X).dtype == np.float32
    X = _real(X)
    if X.ndim != 2 or not 0 < X.shape[1] < X.shape[0]:
        raise ValueError("need a matrix with more rows than columns")
    _, power = np.frexp(np.abs(X).max(axis=0))  # exact rescaling
    Q, R = np.linalg.qr(np.ldexp(X, -power))
    rtol = 2.0**-23 if single else len(X) * 2.0**-52
    if np.linalg.matrix_rank(R, rtol=rtol) < len(R):
        raise ValueError("X must have full column rank")
    return Q, np.ldexp(np.linalg.inv(R), -power[:, None])


def _f_tail(f: float, d1: float, d2: float) -> float:
    """P(F > f), by the incomplete beta's continued fraction."""
    if f == 0 or f == math.inf:
        return float(f == 0)
    if f < 1:
        return 1 - _f_tail(1 / f, d2, d1)
    a, b, odds = d2 / 2, d1 / 2, f * d1 / d2
    x, fraction = 1 / (1 + odds), 1.0
    for m in range(150 + int(min(a, b) ** 0.5), -1, -1):
        k = a + 2 * m
        odd = (a + m) * (a + b + m) * x / (k * (k + 1))
        even = (m + 1) * (b - m - 1) * x / ((k + 1) * (k + 2))
        fraction = 1 - odd / (1 + even / fraction)
    log = math.lgamma(a + b) - math.lgamma(a + 1) - math.lgamma(b)
    log -= a * math.log1p(odds) + b * math.log1p(1 / odds)
    return math.exp(log) / fraction


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x, y = np.array([-2, -1, 0, 1, 2]), [1, 3, 2, 5, 4]
    X = np.column_stack([np.ones(5), x])
    w, se, s, df = fit(X, y)
    p = p_values(w, se, df)
    print(f"intercept {w[0]:.4f}, se {se[0]:.4f}")
    print(f"slope {w[1]:.4f}, se {se[1]:.4f}, p {p[1]:.4f}")
    print("robust se", fit(X, y, robust=True).se.round(4))
    print("F {:.4f}, p {:.4f}".format(*f_test(X, y, q=1)))
    inflation = variance_inflation(np.column_stack([x, x**3]))
    print("VIF of x and x^3", inflation.round(2))
