"""A two-sided permutation test, for any statistic of two samples."""

import math
from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def permutation_test(
    x: ArrayLike,
    y: ArrayLike,
    statistic: Callable[[Array], float] = np.mean,
    shuffles: int = 9999,
    rng: np.random.Generator | None = None,
) -> float:
    """The p-value of |statistic(x) - statistic(y)|. It is exact
    if the pool has no more splits than `shuffles`.

    >>> permutation_test([1, 2, 3], [4, 5, 6])
    0.1
    """
    x, y = _sample(x), _sample(y)
    if not shuffles >= 1:
        raise ValueError("need shuffles >= 1")
    pool, m = np.append(x, y), len(x)
    rng = np.random.default_rng(0) if rng is None else rng

    def gap(order: Array) -> float:
        return abs(statistic(order[:m]) - statistic(order[m:]))

    # Either way the first gap is the observed one, which counts.
    n = len(pool)
    if n <= shuffles and math.comb(n, m) <= shuffles:
        splits = map(list, combinations(range(n), m))
        gaps = [gap(np.r_[pool[s], np.delete(pool, s)]) for s in splits]
    else:
        gaps = [gap(pool)]
        gaps += [gap(rng.permutation(pool)) for _ in range(shuffles)]
    size = max(abs(statistic(x)), abs(statistic(y)), max(gaps))
    tie = 1e-14 * size  # equal gaps may differ by rounding
    return float(np.mean(np.asarray_chkfinite(gaps) >= gaps[0] - tie))


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) == 0:
        raise ValueError("need a list of one or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    treated, control = [12, 15, 9, 14, 17], [8, 10, 7, 11, 9]
    print(f"p {permutation_test(treated, control):.4f}")
