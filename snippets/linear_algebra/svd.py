"""The SVD by Jacobi rotations, and low-rank approximation."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def svd(A: ArrayLike) -> tuple[Array, Array, Array]:
    """U, sigma and V, with A = U diag(sigma) V^T. Singular
    values that are zero to within rounding are left out.

    >>> svd([[3, 0], [0, -4]])[1].round(6)
    array([4., 3.])
    """
    A = np.asarray(A)
    if A.ndim != 2 or A.size == 0 or np.iscomplexobj(A):
        raise ValueError("A must be a real matrix")
    m, n = A.shape
    if m < n:  # Fewer columns make fewer pairs.
        return svd(A.T)[::-1]
    tol = 1e-15 * m
    cutoff = 2.0**-23 if A.dtype == np.float32 else tol
    A = np.asarray_chkfinite(A, float)
    scale = np.abs(A).max() or 1.0
    # Row i holds column i of A V, and then column i of V.
    M = np.hstack([A.T / scale, np.eye(n)])
    while _sweep(M, m, tol):
        pass
    AV, V = M[:, :m].T, M[:, m:].T
    sigma = np.linalg.norm(AV, axis=0)
    keep = np.argsort(-sigma)[: sum(sigma > cutoff * sigma.max())]
    return AV[:, keep] / sigma[keep], sigma[keep] * scale, V[:, keep]


def _sweep(M: Array, m: int, tol: float) -> bool:
    """Rotate each pair of rows once. Did any need it?"""
    n, rotated = len(M), False
    for total in range(n):
        # Pairs with one sum modulo n share no row: do all at once.
        partner = (total - np.arange(n)) % n
        i = np.flatnonzero(np.arange(n) < partner)
        pairs = np.column_stack([i, partner[i]])
        rows = M[pairs]
        a, b = rows[:, 0, :m], rows[:, 1, :m]
        aa, ab, bb = np.vecdot(a, a), np.vecdot(a, b), np.vecdot(b, b)
        # The last term leaves alone a column that has vanished.
        skew = np.abs(ab) > tol * np.sqrt(aa * bb) + tol**6
        t = skew * np.arctan2(2 * ab, aa - bb) / 2
        c, s = np.cos(t), np.sin(t)
        rotations = np.array([[c, s], [-s, c]]).transpose(2, 0, 1)
        M[pairs] = rotations.copy() @ rows
        rotated |= bool(skew.any())
    return rotated


def low_rank(A: ArrayLike, k: int) -> Array:
    """A matrix of rank at most k that is nearest to A."""
    if k < 0 or k % 1 != 0:
        raise ValueError("k must be an integer, 0 or more")
    U, sigma, V = (factor[..., : int(k)] for factor in svd(A))
    return U * sigma @ V.T


if __name__ == "__main__":
    B = np.array([[1, 1], [0, 1]])
    print("singular values:", svd(B)[1].round(3))
    B1 = low_rank(B, 1)
    print(B1.round(3))
    print(f"error: {np.linalg.norm(B - B1):.3f}")
