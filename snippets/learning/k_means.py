"""k-means. The rows X are (n, p), and the centres are (k, p)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def assign(centres: ArrayLike, X: ArrayLike) -> NDArray[np.intp]:
    """The number of the nearest centre to each row, (n,)."""
    return _squares(_real(centres), _real(X)).argmin(axis=0)


def loss(centres: ArrayLike, X: ArrayLike) -> float:
    """The sum of squared distances to the nearest centre."""
    return float(_squares(_real(centres), _real(X)).min(axis=0).sum())


def lloyd(centres: ArrayLike, X: ArrayLike) -> Array:
    """Assign and average, from these centres, until nothing gains."""
    centres, X, before = _real(centres), _real(X), np.inf
    while True:
        D = _squares(centres, X)
        labels, d = D.argmin(axis=0), D.min(axis=0)
        if d.sum() >= before:
            return centres
        before = d.sum()
        sizes = np.bincount(labels, minlength=len(centres))
        sums = [np.bincount(labels, x, len(centres)) for x in X.T]
        centres = np.transpose(sums) / sizes.clip(1)[:, None]
        # An empty cluster moves to the row that is worst served.
        centres[sizes == 0] = X[d.argmax()]


def plus_plus(X: ArrayLike, k: int, rng: np.random.Generator) -> Array:
    """k rows, each drawn in proportion to its squared distance
    from the nearest of those already drawn."""
    X = _real(X)
    if k not in range(1, len(X) + 1):
        raise ValueError("k must be a whole number from 1 to n")
    chosen, d = [rng.choice(len(X))], np.full(len(X), np.inf)
    for _ in range(int(k) - 1):
        d = np.minimum(d, _squares(X[chosen[-1:]], X)[0])
        if not d.any():
            raise ValueError("X has fewer than k distinct rows")
        chosen.append(rng.choice(len(X), p=d / d.sum()))
    return X[chosen]


def fit(
    X: ArrayLike, k: int, rng: np.random.Generator, starts: int = 10
) -> Array:
    """The best centres that several starts lead to."""
    runs = (lloyd(plus_plus(X, k, rng), X) for _ in range(starts))
    return min(runs, key=lambda centres: loss(centres, X))


def _squares(centres: Array, X: Array) -> Array:
    if X.ndim != 2 or X.shape[1:] != centres.shape[1:]:
        raise ValueError("need rows and centres of p columns each")
    gaps = (X - centre for centre in centres)
    return np.array([np.einsum("ij,ij->i", d, d) for d in gaps])


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float, "F")  # Quicker by columns.


if __name__ == "__main__":
    X = np.array([[0], [2], [4], [10], [12]])
    centres = np.sort(fit(X, 2, np.random.default_rng(0)), axis=0)
    print("centres", centres.ravel())
    print(f"loss {loss(centres, X):.2f}")
    print("clusters of 6 and 7:", assign(centres, [[6], [7]]))
