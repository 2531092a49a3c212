"""The Cholesky factor, which also tests positive definiteness."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class NotPositiveDefinite(ValueError):
    """A pivot was zero or negative."""


def _symmetric(A: ArrayLike) -> Array:
    A = np.asarray(A, float)
    if A.ndim != 2 or A.size == 0 or len(A) != len(A.T):
        raise ValueError("A must be a square matrix")
    if not np.isfinite(A).all():
        raise ValueError("A must be finite")
    size = np.sqrt(np.abs(A.diagonal()))
    if (np.abs(A - A.T) > 1e-10 * np.outer(size, size)).any():
        raise ValueError("A must be symmetric")
    return A


def cholesky(A: ArrayLike) -> Array:
    """Lower triangular L, its diagonal positive, with L L^T = A.

    >>> cholesky([[9, 3], [3, 5]]).tolist()
    [[3.0, 0.0], [1.0, 2.0]]
    """
    A = _symmetric(A)
    L = np.zeros_like(A)
    for j in range(len(A)):
        column = A[j:, j] - L[j:, :j] @ L[j, :j]
        pivot = column[0]
        if not pivot > 0:
            raise NotPositiveDefinite(f"pivot {j + 1} is not positive")
        L[j:, j] = column / np.sqrt(pivot)
    return L


def is_positive_definite(A: ArrayLike) -> bool:
    """Whether A is positive definite by more than rounding."""
    A = _symmetric(A)
    margin = 1e-15 * len(A) ** 2 * np.diag(A.diagonal())
    try:
        cholesky(A - margin)
    except NotPositiveDefinite:
        return False
    return True


if __name__ == "__main__":
    print("L =", cholesky([[4, 2], [2, 10]]).round(4).tolist())
    for A in [[2, -1], [-1, 2]], [[1, 2], [2, 1]]:
        print(A, is_positive_definite(A))
