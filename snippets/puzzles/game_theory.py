"""Optimal play in a zero-sum game, by the simplex method."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def solve(A: ArrayLike) -> tuple[float, Array, Array]:
    """The value, and optimal mixes p of rows and q of columns, when
    the column player pays the row player A[i, j].

    >>> value, p, q = solve([[3, -1], [-1, 1]])
    >>> round(value, 4), p.round(4).tolist()
    (0.3333, [0.3333, 0.6667])
    """
    if np.iscomplexobj(A) or np.ndim(A) != 2 or np.size(A) == 0:
        raise ValueError("need a real matrix of payoffs")
    exact = np.vectorize(Fraction)(np.asarray_chkfinite(A, float))
    m, n = exact.shape
    # Whole numbers >= 1 make the same game, and need no tolerances.
    scale = max(x.denominator for x in exact.flat)
    shift = 1 - int(exact.min() * scale)

    # Maximise sum(y), subject to (scale * A + shift) @ y <= 1, y >= 0.
    T = np.zeros((m + 1, n + m + 1), dtype=object)
    T[:m, :n] = (exact * scale + shift) // 1
    T[:m, n:-1] = np.eye(m, dtype=int)
    T[:m, -1], T[m, :n] = 1, -1
    basis, last, stalled = list(range(n, n + m)), 1, False
    while T[m].min() < 0:
        # Take the steepest edge. After a step of zero, take the
        # first: that is Bland's rule, which keeps it from cycling.
        uphill = np.flatnonzero(T[m] < 0)
        slopes = T[m, uphill] / abs(T[:, uphill]).sum(axis=0)
        j = int(uphill[0 if stalled else slopes.argmin()])
        step, _, i = min(
            (Fraction(T[i, -1], T[i, j]), basis[i], i)
            for i in range(m)
            if T[i, j] > 0
        )
        row = T[i]
        T = (T * row[j] - np.outer(T[:, j], row)) // last
        T[i], basis[i], last, stalled = row, j, row[j], step == 0

    total, y = T[m, -1], np.zeros(n + m)
    y[basis] = T[:m, -1] / total
    value = (Fraction(last, total) - shift) / scale
    return float(value), (T[m, n:-1] / total).astype(float), y[:n]


if __name__ == "__main__":
    value, p, q = solve([[2, -3], [-3, 4]])
    print(f"value {value:.4f}")
    print("rows   ", p.round(4))
    print("columns", q.round(4))
