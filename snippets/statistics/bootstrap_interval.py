"""The bootstrap's percentile interval, for any statistic."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bootstrap(
    x: ArrayLike,
    statistic: Callable[..., Array] = np.mean,
    alpha: float = 0.05,
    resamples: int = 1000,
) -> Array:
    """The two ends. The statistic must take an axis, as NumPy's do.

    >>> bootstrap([1, 2, 3, 4, 100], np.median, alpha=0.2)
    array([2., 4.])
    """
    x = np.asarray(x, float)
    if x.ndim != 1 or len(x) < 2 or not np.isfinite(x).all():
        raise ValueError("need a list of two or more finite values")
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    if not (resamples >= 2 / alpha and resamples % 1 == 0):
        raise ValueError("need whole resamples >= 2 / alpha")
    rng = np.random.default_rng(0)
    # Each row is a resample, and all are in memory at once.
    rows = rng.choice(x, size=(int(resamples), len(x)))
    results = statistic(rows, axis=1)
    if not np.isfinite(results).all():
        raise ValueError("need a statistic that is always finite")
    return np.quantile(results, [alpha / 2, 1 - alpha / 2])


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    low, high = bootstrap(x, resamples=100_000)
    print(f"bootstrap: {low:.2f} to {high:.2f}")

    print("coverage, n = 10")
    rng = np.random.default_rng(1)
    laws = {  # both have mean 1
        "normal": rng.normal(1, 1, (600, 10)),
        "exponential": rng.exponential(1, (600, 10)),
    }
    for name, X in laws.items():
        hits = [lo <= 1 <= hi for lo, hi in map(bootstrap, X)]
        print(f"{name:12} {np.mean(hits):.2f}")
