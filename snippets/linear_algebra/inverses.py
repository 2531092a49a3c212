"""Determinants and inverses by row reduction, in exact fractions."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

Exact = NDArray[np.object_]


def row_reduce(A: ArrayLike) -> tuple[Fraction, Exact]:
    """det A, and [A | I] reduced until a pivot is missing."""
    A = _fractions(A)
    if A.ndim != 2 or A.size == 0 or len(A) != len(A.T):
        raise ValueError("A must be a square matrix")
    n, det = len(A), Fraction(1)
    M = np.hstack([A, _fractions(np.eye(n))])
    for j in range(n):
        i = next((i for i in range(j, n) if M[i, j]), None)
        if i is None:
            return Fraction(0), M
        if i != j:
            M[[i, j]], det = M[[j, i]], -det
        det *= M[j, j]
        pivot_row = M[j] / M[j, j]
        M -= np.outer(M[:, j], pivot_row)
        M[j] = pivot_row
    return det, M


def determinant(A: ArrayLike) -> Fraction:
    """The product of the pivots, negated for each swap.

    >>> determinant([[0, 2], [3, 1]])
    Fraction(-6, 1)
    """
    return row_reduce(A)[0]


def inverse(A: ArrayLike) -> Exact:
    """The right half of [A | I] once the left half is I."""
    det, M = row_reduce(A)
    if det == 0:
        raise ValueError("A is singular: it has no inverse")
    return M[:, len(M) :]


def solve(A: ArrayLike, b: ArrayLike) -> Exact:
    """The x with A x = b, exactly."""
    return inverse(A) @ _fractions(b)


def _fractions(A: ArrayLike) -> Exact:
    A = np.asarray(A, getattr(A, "dtype", object))
    # By way of str, so that 0.1 means a tenth. True * 1 is 1.
    entries = [Fraction(str(x * 1)) for x in A.flat]
    return np.array(entries).reshape(A.shape)


if __name__ == "__main__":
    S = [[0, 2, 4], [2, 4, 6], [4, 6, 8]]
    U = [[4, 3, 2, 1], [0, 3, 2, 1], [0, 0, 2, 1], [0, 0, 0, 1]]
    print("det S =", determinant(S))
    print("det U =", determinant(U))
    for row in inverse(U):
        print(*(f"{x!s:>5}" for x in row))
    print("x =", solve(U, [10, 6, 3, 1]).astype(float))
