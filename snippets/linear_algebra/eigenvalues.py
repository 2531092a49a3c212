"""Eigenvalues: the 2 by 2 formula, and diagonalisation."""

import cmath
import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.complex128]


def eigenvalues_2x2(A: ArrayLike) -> tuple[complex, complex]:
    """Half the trace, plus and then minus the square root.

    >>> eigenvalues_2x2([[2, 1], [1, 2]])
    ((3+0j), (1+0j))
    """
    A = np.asarray_chkfinite(A, complex)
    if A.shape != (2, 2):
        raise ValueError("A must be a 2 by 2 matrix")
    a, d = sorted(A.diagonal().tolist(), key=abs)
    b, c = sorted(A[::-1].diagonal().tolist(), key=abs)
    # Work in units of a power of two, so no product overflows.
    size = max(abs(d), abs(b) ** 0.5 * abs(c) ** 0.5)
    u = 2.0 ** math.frexp(size)[1]
    mean, det = (a + d) / 2, a * (d / u) - b / u * c
    # This is mean**2 - det, with the shared terms taken out.
    discriminant = ((a - d) / 2 / u) ** 2 + b / u * c / u
    root = u * cmath.sqrt(discriminant + 0j)
    plus, minus = mean + root, mean - root
    # A much smaller root has lost digits to cancellation.
    # The product of the two is det, which restores them.
    if abs(minus) < abs(plus) / 2:
        minus = det / (plus / u)
    elif abs(plus) < abs(minus) / 2:
        plus = det / (minus / u)
    return plus, minus


def diagonalise(A: ArrayLike) -> tuple[Array, Array]:
    """The eigenvalues, largest real part first, and their
    eigenvectors as the columns of V: A V = V diag(lam)."""
    given = np.asarray(A).dtype
    eps = np.finfo(given if given.kind in "fc" else float).eps
    A = np.asarray_chkfinite(A, complex)
    if A.ndim != 2 or A.size == 0 or len(A) != len(A.T):
        raise ValueError("A must be a square matrix")
    A = A if A.imag.any() else A.real
    # Hermitian to within rounding: V can then be unitary.
    size = np.sqrt(np.abs(A.diagonal()))
    rounding = 8 * eps * (np.abs(A) + np.outer(size, size))
    hermitian = (np.abs(A - A.conj().T) <= rounding).all()
    lam, V = np.linalg.eigh(A) if hermitian else np.linalg.eig(A)
    if np.linalg.matrix_rank(V, tol=1e-6) < len(V):
        raise ValueError("A is defective, or too nearly so")
    order = np.argsort(-lam)
    return lam[order].astype(complex), V[:, order].astype(complex)


if __name__ == "__main__":
    for A in [[1, 5], [5, 1]], [[1, -2], [2, 2]]:
        plus, minus = eigenvalues_2x2(A)
        print(np.real_if_close([plus, minus]).round(4))
        print(f"  sum {(plus + minus).real:g}")
        print(f"  product {(plus * minus).real:g}")
    lam, V = diagonalise([[1, 5], [5, 1]])
    cube = V * lam**3 @ np.linalg.inv(V)
    print("cube:", cube.real.round().astype(int).tolist())
