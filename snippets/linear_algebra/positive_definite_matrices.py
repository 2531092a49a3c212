"""The Cholesky factor, which also tests positive definiteness.
A is real and symmetric, or complex and Hermitian."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class NotPositiveDefinite(ValueError):
    """A pivot was zero or negative."""


def cholesky(A: ArrayLike) -> Array:
    """Lower triangular L, its diagonal positive, with L L^T = A.

    >>> cholesky([[9, 3], [3, 5]]).tolist()
    [[3.0, 0.0], [1.0, 2.0]]
    """
    A, _ = _symmetric(A)
    L = np.zeros_like(A)
    for j in range(len(A)):
        column = A[j:, j] - L[j:, :j] @ L[j, :j].conj()
        pivot = column[0].real
        if not pivot > 0:
            raise NotPositiveDefinite(f"pivot {j + 1} is not positive")
        L[j:, j] = column / np.sqrt(pivot)
    return L


def cholesky_solve(L: ArrayLike, b: ArrayLike) -> Array:
    """The x with A x = b, given L = cholesky(A).

    >>> cholesky_solve([[3, 0], [1, 2]], [12, 8])
    array([1., 1.])
    """
    L, b = _doubles(L), _doubles(b)
    if L.shape != (len(b), len(b)) or np.triu(L, 1).any():
        raise ValueError("need a lower triangular L, as long as b")
    x = b.astype(np.result_type(L, b))
    for i in range(len(L)):  # Forward substitution.
        x[i] = (x[i] - L[i, :i] @ x[:i]) / L[i, i]
    U = L.conj().T
    for i in reversed(range(len(L))):  # Back substitution.
        x[i] = (x[i] - U[i, i + 1 :] @ x[i + 1 :]) / U[i, i]
    return x


def is_positive_definite(A: ArrayLike) -> bool:
    """Whether A is positive definite by more than rounding."""
    A, eps = _symmetric(A)
    # The rounding in the entries, and in the factorisation.
    margin = 2 * eps * len(A) + 1e-15 * len(A) ** 2
    try:
        cholesky((A + A.conj().T) / 2 - margin * np.diag(A.diagonal()))
    except NotPositiveDefinite:
        return False
    return True


def _symmetric(A: ArrayLike) -> tuple[Array, float]:
    """A in doubles, and the precision that it came with."""
    given, A = np.asarray(A).dtype, _doubles(A)
    eps = float(np.finfo(given if given.kind in "fc" else float).eps)
    if A.ndim != 2 or A.size == 0 or len(A) != len(A.T):
        raise ValueError("A must be a square matrix")
    size = np.sqrt(np.abs(A.diagonal()))
    rounding = eps**0.5 * (np.abs(A) + np.outer(size, size))
    if (np.abs(A - A.conj().T) > rounding).any():
        raise ValueError("A must be symmetric")
    return A, eps


def _doubles(a: ArrayLike) -> Array:
    kind = complex if np.iscomplexobj(a) else float
    return np.asarray_chkfinite(a, kind)


if __name__ == "__main__":
    print("L =", cholesky([[4, 2], [2, 10]]).round(4).tolist())
    for A in [[2, -1], [-1, 2]], [[1, 2], [2, 1]]:
        print(A, is_positive_definite(A))
