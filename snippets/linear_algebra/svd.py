"""The SVD by Jacobi's rotations, and the nearest low rank."""

from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def svd(A: ArrayLike) -> tuple[Array, Array, Array]:
    """U, sigma and V, with A = U diag(sigma) V^T. Singular
    values that are zero to within rounding are left out.

    >>> svd([[3, 0], [0, -4]])[1].round(6)
    array([4., 3.])
    """
    if np.ndim(A) != 2 or np.size(A) == 0 or np.iscomplexobj(A):
        raise ValueError("A must be a real matrix")
    A = np.asarray(A, float)
    if not np.abs(A).max() < 1e300:
        raise ValueError("A must be finite, and below 1e300")
    m, n = A.shape
    if m < n:  # fewer columns make fewer pairs
        return svd(A.T)[::-1]
    scale, tol = np.abs(A).max() or 1.0, 1e-15 * m
    V, AV = np.eye(n), A / scale
    turned = True
    while turned:
        turned = False
        for pair in combinations(range(n), 2):
            a, b = AV[:, pair].T
            aa, ab, bb = a @ a, a @ b, b @ b
            # 1e-100 leaves alone a column that has vanished.
            if abs(ab) > tol * np.sqrt(aa * bb) + 1e-100:
                t = np.arctan2(2 * ab, aa - bb) / 2
                c, s = np.cos(t), np.sin(t)
                for M in V, AV:
                    M[:, pair] = M[:, pair] @ [[c, -s], [s, c]]
                turned = True
    sigma = np.linalg.norm(AV, axis=0)
    keep = np.argsort(-sigma)[: sum(sigma > tol * sigma.max())]
    return AV[:, keep] / sigma[keep], sigma[keep] * scale, V[:, keep]


def low_rank(A: ArrayLike, k: int) -> Array:
    """A matrix of rank at most k that is nearest to A."""
    if not isinstance(k, int | np.integer) or k < 0:
        raise ValueError("k must be an integer, 0 or more")
    U, sigma, V = svd(A)
    return U[:, :k] * sigma[:k] @ V[:, :k].T


if __name__ == "__main__":
    B = np.array([[1, 1], [0, 1]])
    print("singular values:", svd(B)[1].round(3))
    B1 = low_rank(B, 1)
    print(B1.round(3))
    print(f"error: {np.linalg.norm(B - B1):.3f}")
