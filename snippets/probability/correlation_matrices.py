"""Which correlations can hold together."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def is_correlation(C: ArrayLike, tol: float | None = None) -> bool:
    """Symmetric, unit diagonal and no eigenvalue below -tol.

    By default, tol allows for the rounding of C's number type.

    >>> is_correlation([[1, 2], [2, 1]], tol=0.1)
    False
    """
    single = np.asarray(C).dtype == np.float32
    C = _square(C)
    if tol is None:
        tol = 1e-7 * (len(C) + 10) if single else 1e-10
    if not 0 <= tol < math.inf:
        raise ValueError("tol must be finite, and 0 or more")
    return bool(
        np.abs(C - C.T).max() <= tol
        and np.abs(C.diagonal() - 1).max() <= tol
        and np.linalg.eigvalsh(C)[0] >= -tol
    )


def repair(C: ArrayLike) -> Array:
    """A correlation matrix close to C, though not the closest:
    raise negative eigenvalues to zero, then rescale the diagonal.

    >>> repair(common_correlation(3, -0.6))[0].round(4)
    array([ 1. , -0.5, -0.5])
    """
    C = _square(C)
    if not (np.allclose(C, C.T, atol=1e-5) and C.diagonal().min() > 0):
        raise ValueError("C must be symmetric, its diagonal positive")
    eigenvalues, V = np.linalg.eigh(C)
    B = V * np.sqrt(eigenvalues.clip(0))
    B /= np.linalg.norm(B, axis=1, keepdims=True)
    return B @ B.T


def common_correlation(n: int, rho: float) -> Array:
    """Ones on the diagonal and rho elsewhere, valid or not."""
    if not (n >= 2 and n % 1 == 0 and -1 <= rho <= 1):
        raise ValueError("need an integer n >= 2, rho between -1 and 1")
    return np.where(np.eye(int(n), dtype=bool), 1.0, float(rho))


def correlation_range(a: float, b: float) -> tuple[float, float]:
    """The least and greatest corr(Y, Z), given that
    corr(X, Y) = a and corr(X, Z) = b.

    >>> correlation_range(1.0, 0.5)
    (0.5, 0.5)
    """
    a, b = float(a), float(b)
    if not (-1 <= a <= 1 and -1 <= b <= 1):
        raise ValueError("a and b must be between -1 and 1")
    # (1 - a)(1 + a) keeps the digits that 1 - a*a loses.
    slack = math.sqrt((1 - a) * (1 + a) * (1 - b) * (1 + b))
    return max(a * b - slack, -1.0), min(a * b + slack, 1.0)


def _square(C: ArrayLike) -> Array:
    if np.iscomplexobj(C) or np.ndim(C) != 2 or np.ptp(np.shape(C)):
        raise ValueError("C must be a real square matrix")
    return np.asarray_chkfinite(C, float)


if __name__ == "__main__":
    low, high = correlation_range(3 / 5, 4 / 5)
    print(f"corr(Y, Z) is from {low:z.2f} to {high:.2f}")
    for rho in -0.5, -0.6:
        C = common_correlation(3, rho)
        print(f"three at {rho}: {is_correlation(C)}")
        print("  eigenvalues", np.linalg.eigvalsh(C).round(4) + 0)
