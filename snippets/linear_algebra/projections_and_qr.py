"""QR by Householder reflections, and projection with it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def qr(A: ArrayLike) -> tuple[Array, Array]:
    """Q with orthonormal columns, and upper triangular R with a
    positive diagonal, such that A = Q R.

    >>> Q, R = qr([[3], [4]])
    >>> Q.ravel().round(6), R.round(6)
    (array([0.6, 0.8]), array([[5.]]))
    """
    rtol = 2.0**-23 if np.asarray(A).dtype == np.float32 else None
    A = _real(A)
    if A.ndim != 2:
        raise ValueError("A must be a matrix")
    m, n = A.shape
    # Scale by powers of two, exactly, so units do not matter.
    _, power = np.frexp(np.abs(A).max(axis=0))
    R = np.ldexp(A, -power)
    if np.linalg.matrix_rank(R, rtol=rtol) < n:
        raise ValueError("A must have full column rank")
    reflectors = []
    for j in range(n):
        v = R[j:, j].copy()
        # Add the norm with the sign that cannot cancel.
        v[0] += np.copysign(np.linalg.norm(v), v[0])
        v /= np.linalg.norm(v)
        R[j:, j:] -= np.outer(2 * v, v @ R[j:, j:])
        reflectors.append(v)
    Q = np.eye(m, n)
    for j, v in reversed(list(enumerate(reflectors))):
        Q[j:, j:] -= np.outer(2 * v, v @ Q[j:, j:])
    signs = np.sign(R.diagonal())
    return Q * signs, np.ldexp(np.triu(signs[:, None] * R[:n]), power)


def project(A: ArrayLike, b: ArrayLike) -> Array:
    """The orthogonal projection of b, or of each column of b,
    onto the column space of A."""
    (Q, _), b = qr(A), _real(b)
    if b.shape[:1] != Q.shape[:1] or b.ndim > 2:
        raise ValueError("b needs an entry for each row of A")
    return Q @ (Q.T @ b)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    A = [[1, 3], [2, 0], [2, 3]]
    Q, R = qr(A)
    print("3 Q =", (3 * Q).round(4).tolist())
    print("R =", R.round(4).tolist())
    print("projection:", project(A, [9, 0, 0]).round(4))
