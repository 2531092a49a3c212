"""A chain that moves from state i to j with chance M[i][j]."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def hitting_times(M: ArrayLike, j: int) -> Array:
    """The mean steps, at least one, from each state to state j.

    >>> hitting_times([[0, 1], [1, 0]], j=0)
    array([2., 1.])
    """
    M = _checked(M)
    if j not in range(len(M)):
        raise ValueError("j must be a state, counted from 0")
    Q = M * (np.arange(len(M)) != j)
    return _solve(np.eye(len(M)) - Q, "cannot always reach j")


def stationary(M: ArrayLike) -> Array:
    """The one law that a step leaves unchanged.

    >>> stationary([[0, 1], [1, 0]]).round(6)
    array([0.5, 0.5])
    """
    M = _checked(M)
    law = _solve(np.eye(len(M)) - M.T + 1, "splits into parts")
    return np.maximum(law, 0)  # rounding can push a zero below 0


def _checked(matrix: ArrayLike) -> Array:
    M = np.asarray(matrix, float)
    if M.ndim != 2 or not 0 < M.shape[0] == M.shape[1]:
        raise ValueError("M must be square")
    if not ((M >= 0).all() and (abs(M.sum(axis=1) - 1) < 1e-12).all()):
        raise ValueError("each row must be chances that sum to 1")
    return M


def _solve(A: Array, fault: str) -> Array:
    """Solve A x = 1, unless rounding would decide the answer."""
    if np.linalg.norm(A, -2) < 1e-10:  # the least singular value
        raise ValueError(f"the chain {fault}, or nearly so")
    return np.linalg.solve(A, np.ones(len(A))).astype(float)


if __name__ == "__main__":
    M = np.array([[0.9, 0.1], [0.5, 0.5]])
    print("stationary:", stationary(M).round(4))
    print("days to rain:", hitting_times(M, 1).round(4))
    print("days to sun:", hitting_times(M, 0).round(4))
