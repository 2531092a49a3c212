"""The SVD built from eigenvectors, and a nearest singular matrix found by search."""

import numpy as np
from numpy.typing import NDArray


def product_of_factors(A: NDArray[np.float64]) -> NDArray[np.float64]:
    """Take V from the eigenvectors of A^T A and U from their images, made orthonormal; multiply the factors out."""
    V = np.linalg.eigh(A.T @ A).eigenvectors[:, ::-1][:, : min(A.shape)]
    U, R = np.linalg.qr(A @ V)
    # Only the diagonal is kept, so the product is A only if the images were orthogonal.
    return U @ np.diag(R.diagonal()) @ V.T


def cost_of_making_singular() -> float:
    """Try each line through the origin, move both rows onto it, and keep the least sum of squared changes."""
    rows = np.array([[3, 0], [4, 5]])
    angles = np.linspace(0, np.pi, 3600, endpoint=False)
    lines = np.column_stack([np.cos(angles), np.sin(angles)])
    return min(float(np.sum((rows - np.outer(rows @ line, line)) ** 2)) for line in lines)
