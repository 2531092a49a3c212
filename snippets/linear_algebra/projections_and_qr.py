"""QR by Householder reflections, and projection with it."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def qr(A: ArrayLike) -> tuple[Array, Array]:
    """Orthonormal Q, and triangular R with a positive diagonal.

    >>> Q, R = qr([[3], [4]])
    >>> Q.ravel().round(6), R.round(6)
    (array([0.6, 0.8]), array([[5.]]))
    """
    R = np.array(A, float)
    if R.ndim != 2 or R.size == 0 or not np.abs(R).max() < 1e300:
        raise ValueError("A must be a finite matrix, below 1e300")
    m, n = R.shape
    sizes = np.abs(R).max(axis=0)  # so that units do not matter
    if not sizes.all() or np.linalg.matrix_rank(R / sizes) < n:
        raise ValueError("A must have full column rank")
    mirrors = []
    for j in range(n):
        v = R[j:, j].copy()
        # Add the length with the sign that cannot cancel.
        v[0] += math.copysign(math.hypot(*v), v[0])
        v /= math.hypot(*v)
        R[j:, j:] -= 2 * np.outer(v, v @ R[j:, j:])
        mirrors.append(v)
    Q = np.eye(m, n)
    for j, v in reversed(list(enumerate(mirrors))):
        Q[j:] -= 2 * np.outer(v, v @ Q[j:])
    signs = np.sign(R.diagonal())
    return Q * signs, np.triu(signs[:, None] * R[:n])


def project(A: ArrayLike, b: ArrayLike) -> Array:
    """The point nearest to b in the span of A's columns."""
    Q, _ = qr(A)
    b = np.asarray(b, float)
    if b.shape != (len(Q),) or not np.isfinite(b).all():
        raise ValueError("b needs a finite entry for each row")
    return Q @ (Q.T @ b)


if __name__ == "__main__":
    A = [[1, 3], [2, 0], [2, 3]]
    Q, R = qr(A)
    print("3 Q =", (3 * Q).round(4).tolist())
    print("R =", R.round(4).tolist())
    print("projection:", project(A, [9, 0, 0]).round(4))
