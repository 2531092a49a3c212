"""A chain that moves from state i to j with probability M[i][j]."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def hitting_times(M: ArrayLike, j: int) -> Array:
    """The expected steps, at least one, from each state to j.

    >>> hitting_times([[0, 1], [1, 0]], j=0)
    array([2., 1.])
    """
    A = _identity_minus(M)
    states = np.arange(len(A))
    if j not in states:
        raise ValueError("j must be a state, counted from 0")
    A[:, int(j)] = states == j  # I - Q, as a step into j ends the wait
    return _solve(A, np.ones(len(A)), "cannot always reach j")


def stationary(M: ArrayLike) -> Array:
    """The one distribution that a step leaves unchanged.

    >>> stationary([[0, 1], [1, 0]]).round(6)
    array([0.5, 0.5])
    """
    A = _identity_minus(M).T
    b = np.zeros(len(A))
    A[0], b[0] = 1, 1  # one equation is redundant: ask for a sum of 1
    pi = _solve(A, b, "has several closed classes")
    return np.maximum(pi, 0)  # rounding can push a zero below 0


def transition_matrix(path: ArrayLike, n: int) -> Array:
    """The maximum likelihood M, from a path on states 0 to n - 1.

    >>> transition_matrix([0, 0, 1, 0], n=2).tolist()
    [[0.5, 0.5], [1.0, 0.0]]
    """
    path = _real(path)
    states = set(range(n))
    if path.ndim != 1 or not set(path[:-1]) == set(path) == states:
        raise ValueError("need a path that leaves each of the n states")
    path = path.astype(int)
    counts = np.zeros((n, n))
    np.add.at(counts, (path[:-1], path[1:]), 1)
    return counts / counts.sum(axis=1, keepdims=True)


def _identity_minus(M: ArrayLike) -> Array:
    M = _real(M)
    if M.ndim != 2 or not 0 < len(M) == len(M.T):
        raise ValueError("M must be square")
    if M.min() < 0 or abs(M.sum(axis=1) - 1).max() > 1e-5:
        raise ValueError("each row must be >= 0 and sum to 1")
    # 1 - M[i][i] would round a rare move away, so add up the moves.
    moves = M - np.diag(M.diagonal())
    return np.diag(moves.sum(axis=1)) - moves


def _solve(A: Array, b: Array, fault: str) -> Array:
    """Solve A x = b, unless rounding would decide the answer."""
    scale = abs(A).max(axis=1)
    if not scale.all() or np.linalg.cond(A / scale[:, None], 1) > 1e11:
        raise ValueError(f"the chain {fault}, or nearly so")
    A, b = A / scale[:, None], b / scale
    x = np.linalg.solve(A, b)
    # One step of refinement restores the digits of tiny entries.
    return x + np.linalg.solve(A, b - A @ x)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    M = np.array([[0.9, 0.1], [0.5, 0.5]])
    print("stationary:", stationary(M).round(4))
    print("days to rain:", hitting_times(M, 1).round(4))
    print("days to sun:", hitting_times(M, 0).round(4))
