"""Two constrained problems, solved by their multipliers."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def stationary(
    H: ArrayLike, b: ArrayLike, c: float
) -> tuple[Array, float]:
    """Where x @ H @ x / 2 is flat along b @ x = c: x and lambda.

    >>> x, lam = stationary(np.eye(2), [1, 1], 4)
    >>> x.round(6), round(lam, 6)
    (array([2., 2.]), 2.0)
    """
    H, b = np.asarray(H, float), np.asarray(b, float)
    if b.ndim != 1 or H.shape != 2 * b.shape:
        raise ValueError("need n values b, and H n by n")
    if not np.isfinite([*H.flat, *b, c]).all() or not b.any():
        raise ValueError("need finite values, and b not zero")
    # Scale H and b alike, so that the rank test is fair.
    h, size = np.abs(H).max() or 1, np.abs(b).max()
    H, b = (H + H.T) / (2 * h), b / size
    system = np.block([[H, -b[:, None]], [b, np.zeros(1)]])
    if np.linalg.matrix_rank(system) <= len(b):
        raise ValueError("there is no single stationary point")
    z = np.linalg.solve(system, np.append(0 * b, c / size))
    return z[:-1], float(z[-1] * h / size)


def nearest_probabilities(a: ArrayLike) -> Array:
    """The x >= 0 with sum 1 that is nearest to a.

    >>> nearest_probabilities([0, 5, 5])
    array([0. , 0.5, 0.5])
    """
    a = np.asarray(a, float)
    if a.ndim != 1 or a.size == 0 or not np.isfinite(a).all():
        raise ValueError("need a list of finite values")
    a = a - a.max()  # Or large entries would swamp the 1.
    sums = np.cumsum(np.sort(a)[::-1])
    tau = np.max((sums - 1) / np.arange(1, len(a) + 1))
    return np.maximum(a - tau, 0)


if __name__ == "__main__":
    x, lam = stationary([[0, 1], [1, 0]], [1, 2], 5)
    print(f"point {x.round(4)}, product {x.prod():.4f}")
    print(f"multiplier {lam:.4f}")
    print("nearest", nearest_probabilities([0.9, 0.5, 0.1]).round(4))
