"""Which correlations can hold together."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray


def is_correlation(C: ArrayLike, tol: float = 1e-10) -> bool:
    """Symmetric, unit diagonal and no eigenvalue below -tol."""
    C = np.asarray(C, float)
    if C.ndim != 2 or C.size == 0 or len(C) != len(C.T):
        raise ValueError("C must be a square matrix")
    if not (np.isfinite(C).all() and 0 <= tol < math.inf):
        raise ValueError("C must be finite, and tol 0 or more")
    return bool(
        np.abs(C - C.T).max() <= tol
        and np.abs(C.diagonal() - 1).max() <= tol
        and np.linalg.eigvalsh(C)[0] >= -tol
    )


def common_correlation(n: int, rho: float) -> NDArray[np.float64]:
    """Ones on the diagonal and rho elsewhere, valid or not."""
    if not isinstance(n, int | np.integer) or n < 2:
        raise ValueError("n must be an integer, 2 or more")
    if not -1 <= rho <= 1:
        raise ValueError("rho must be between -1 and 1")
    return np.where(np.eye(n, dtype=bool), 1.0, rho)


def correlation_range(a: float, b: float) -> tuple[float, float]:
    """The least and greatest corr(Y, Z), given that
    corr(X, Y) = a and corr(X, Z) = b.

    >>> correlation_range(1.0, 0.5)
    (0.5, 0.5)
    """
    if not (-1 <= a <= 1 and -1 <= b <= 1):
        raise ValueError("a and b must be between -1 and 1")
    # (1 - a)(1 + a) keeps the digits that 1 - a*a loses.
    slack = math.sqrt((1 - a) * (1 + a) * (1 - b) * (1 + b))
    return max(a * b - slack, -1.0), min(a * b + slack, 1.0)


if __name__ == "__main__":
    low, high = correlation_range(3 / 5, 4 / 5)
    print(f"corr(Y, Z) is from {low:z.2f} to {high:.2f}")
    for rho in -0.5, -0.6:
        C = common_correlation(3, rho)
        print(f"three at {rho}: {is_correlation(C)}")
        print("  eigenvalues", np.linalg.eigvalsh(C).round(4) + 0)
