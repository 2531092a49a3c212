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
    y: ArrayLike | None = None,
    paired: bool = False,
    rng: np.random.Generator | None = None,
) -> Array:
    """The two ends. The statistic must take an axis, as NumPy's do.

    >>> bootstrap([1, 2, 3, 4, 100], np.median, alpha=0.2)
    array([2., 4.])

    With a second sample y, it is called as statistic(x, y, axis).
    If paired, x[i] and y[i] are resampled together.

    >>> def gain(x, y, axis):
    ...     return y.mean(axis) - x.mean(axis)
    >>> bootstrap([1, 5], gain, y=[3, 7], paired=True)
    array([2., 2.])
    """
    samples = [_sample(x)] if y is None else [_sample(x), _sample(y)]
    alpha, sizes = float(alpha), [len(s) for s in samples]
    if not 0 < alpha < 1 or resamples < 2 / alpha or resamples % 1:
        raise ValueError("need 0 < alpha < 1, resamples >= 2 / alpha")
    if paired and sizes[0] != sizes[-1]:
        raise ValueError("need paired samples of one length")
    rng = np.random.default_rng(0) if rng is None else rng
    # Each row is a resample. Batches of rows keep the memory small.
    batch, batches = 1 + 100_000 // max(sizes), []
    for left in range(int(resamples), 0, -batch):
        rows = min(batch, left)
        if paired:
            picks = rng.integers(sizes[0], size=(rows, sizes[0]))
            drawn = [s[picks] for s in samples]
        else:
            drawn = [rng.choice(s, (rows, len(s))) for s in samples]
        batches.append(statistic(*drawn, axis=1))
    results = np.concatenate(batches)
    if not np.isfinite(results).all():
        raise ValueError("need a statistic that is always finite")
    return np.quantile(results, [alpha / 2, 1 - alpha / 2])


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) < 2:
        raise ValueError("need a list of two or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    low, high = bootstrap(x, resamples=100_000)
    print(f"bootstrap: {low:.2f} to {high:.2f}")

    print("coverage, n = 10")
    rng = np.random.default_rng(1)
    populations = {  # both have mean 1
        "normal": rng.normal(1, 1, (600, 10)),
        "exponential": rng.exponential(1, (600, 10)),
    }
    for name, X in populations.items():
        hits = [lo <= 1 <= hi for lo, hi in map(bootstrap, X)]
        print(f"{name:12} {np.mean(hits):.2f}")
