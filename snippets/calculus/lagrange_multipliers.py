"""Two constrained problems, solved by Lagrange multipliers."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def stationary(
    H: ArrayLike, b: ArrayLike, c: ArrayLike, g: ArrayLike = 0
) -> tuple[Array, Array]:
    """The stationary point of x @ H @ x / 2 + g @ x subject to
    b @ x = c, and the multiplier. For several constraints, give
    b a row and c an entry for each.

    >>> x, lam = stationary(np.eye(2), [1, 1], 4)
    >>> print(x.round(6), lam.round(6))
    [2. 2.] 2.0
    """
    H, b, c, g = map(_real, (H, b, c, g))
    B = np.atleast_2d(b)
    m, n = B.shape
    if H.shape != (n, n) or c.size != m or not B.any(axis=1).all():
        raise ValueError("need H n by n, b not zero, a c for each b")
    H = (H + H.T) / 2
    kkt = np.block([[H, B.T], [B, np.zeros((m, m))]])
    # Rescale variables and constraints, so units do not matter.
    diagonal, largest = np.abs(H.diagonal()), np.abs(H).max(axis=0)
    unit = np.sqrt(np.where(diagonal > 0, diagonal, largest))
    unit[unit == 0] = unit.max() or 1
    unit = np.append(unit, np.abs(B / unit).max(axis=1))
    kkt = kkt / unit / unit[:, None]
    if np.linalg.matrix_rank(kkt) < n + m:
        raise ValueError("there is no single stationary point")
    right = np.append(-np.broadcast_to(g, n), c)
    z = np.linalg.solve(kkt, right / unit) / unit
    return z[:n], -z[n:].reshape(b.shape[:-1])


def nearest_probabilities(a: ArrayLike) -> Array:
    """The projection of a, or of each row of a, onto the
    simplex: the nearest x >= 0 with sum 1.

    >>> nearest_probabilities([0, 5, 5])
    array([0. , 0.5, 0.5])
    """
    a = _real(a)
    # Shift first, or large entries would swamp the 1.
    a = a - a.max(axis=-1, keepdims=True)
    sums = np.cumsum(-np.sort(-a), axis=-1)
    counts = np.arange(1, a.shape[-1] + 1)
    tau = np.max((sums - 1) / counts, axis=-1, keepdims=True)
    return np.maximum(a - tau, 0)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x, lam = stationary([[0, 1], [1, 0]], [1, 2], 5)
    print(f"point {x.round(4)}, product {x.prod():.4f}")
    print(f"multiplier {lam:.4f}")
    print("nearest", nearest_probabilities([0.9, 0.5, 0.1]).round(4))
