"""Singular values, and the nearest matrix of a given rank."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def as_matrix(A: ArrayLike) -> Array:
    """A as an array of floats, if it is a finite real matrix."""
    A = np.asarray(A)
    if A.ndim != 2 or A.size == 0 or np.iscomplexobj(A):
        raise ValueError("A must be a real matrix")
    if not np.isfinite(A := A.astype(float)).all():
        raise ValueError("A must be finite")
    return A


def singular_values(A: ArrayLike) -> Array:
    """Largest first, and without forming A.T @ A.

    >>> singular_values([[3, 0], [0, -4]]).round(6)
    array([4., 3.])
    """
    A = as_matrix(A)
    m, n = A.shape
    # This symmetric matrix has the eigenvalues +sigma and
    # -sigma, with eigenvectors (u, v) and (u, -v).
    B = np.block([[np.zeros((m, m)), A], [A.T, np.zeros((n, n))]])
    return np.linalg.eigvalsh(B)[::-1][: min(m, n)].clip(min=0)


def low_rank(A: ArrayLike, k: int) -> Array:
    """A matrix of rank at most k that is nearest to A."""
    A = as_matrix(A)
    if not isinstance(k, int | np.integer) or k < 0:
        raise ValueError("k must be an integer, 0 or more")
    U, sigma, Vt = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] * sigma[:k] @ Vt[:k]


if __name__ == "__main__":
    A = np.array([[1, 1], [0, 1]])
    print("singular values:", singular_values(A).round(3))
    A1 = low_rank(A, 1)
    print(A1.round(3))
    print(f"error: {np.linalg.norm(A - A1):.3f}")
