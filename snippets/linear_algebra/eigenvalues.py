"""Eigenvalues: the 2 by 2 formula, and diagonalisation."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.complex128]


def eigenvalues_2x2(A: ArrayLike) -> tuple[complex, complex]:
    """Half the trace, plus and then minus the square root.

    >>> eigenvalues_2x2([[2, 1], [1, 2]])
    ((3+0j), (1+0j))
    """
    A = np.asarray(A, complex)
    if A.shape != (2, 2):
        raise ValueError("A must be a 2 by 2 matrix")
    a, b, c, d = map(complex, A.flat)
    if not all(1e-150 < abs(x) < 1e150 for x in (a, b, c, d) if x):
        raise ValueError("products of entries must fit a float")
    mean, det = (a + d) / 2, a * d - b * c
    # This is mean**2 - det, with the shared terms taken out.
    root = complex(np.sqrt(((a - d) / 2) ** 2 + b * c + 0j))
    plus, minus = mean + root, mean - root
    # A much smaller root has lost digits to cancellation.
    # The product of the two is det, which restores them.
    if abs(minus) < abs(plus) / 2:
        minus = det / plus
    elif abs(plus) < abs(minus) / 2:
        plus = det / minus
    return plus, minus


def diagonalise(A: ArrayLike) -> tuple[Array, Array]:
    """The eigenvalues, largest real part first, and their
    eigenvectors as the columns of V: A V = V diag(lam)."""
    A = np.asarray(A, complex)
    if A.ndim != 2 or A.size == 0 or len(A) != len(A.T):
        raise ValueError("A must be a square matrix")
    if not np.isfinite(A).all():
        raise ValueError("A must be finite")
    hermitian = np.array_equal(A, A.conj().T)
    lam, V = np.linalg.eigh(A) if hermitian else np.linalg.eig(A)
    if np.linalg.matrix_rank(V, tol=1e-6) < len(V):
        raise ValueError("A is defective, or too nearly so")
    order = np.argsort(-lam)
    return lam[order].astype(complex), V[:, order]


if __name__ == "__main__":
    for A in [[1, 5], [5, 1]], [[1, -2], [2, 2]]:
        plus, minus = eigenvalues_2x2(A)
        print(np.real_if_close([plus, minus]).round(4))
        print(f"  sum {(plus + minus).real:g}")
        print(f"  product {(plus * minus).real:g}")
    lam, V = diagonalise([[1, 5], [5, 1]])
    cube = V * lam**3 @ np.linalg.inv(V)
    print("cube:", cube.real.round().astype(int).tolist())
