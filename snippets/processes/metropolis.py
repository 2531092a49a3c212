"""Random-walk Metropolis, with an error that allows for dependence."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def metropolis(
    log_density: Callable[[Array], float],
    start: ArrayLike,
    step: float,
    n: int,
    rng: np.random.Generator,
) -> Array:
    """n dependent draws, one in each row. The log density may lack
    its constant, and is -inf where the density is 0."""
    x = _real(start)
    here = log_density(x)
    if not (math.isfinite(here) and 0 < step < math.inf):
        raise ValueError("need a density > 0 at start, and step > 0")
    chain = np.empty((n, *x.shape))
    for k in range(n):
        y = x + float(step) * rng.standard_normal(x.shape)
        there = log_density(y)
        if not there < math.inf:
            raise ValueError(f"the log density is {there} at {y}")
        if rng.random() < math.exp(min(there - here, 0)):
            x, here = y, there
        chain[k] = x  # a rejection repeats the old point
    return chain


def batch_means(y: ArrayLike) -> tuple[float, float]:
    """A chain's mean and its standard error, from 20 batches. Each
    must be much longer than the chain takes to forget its past."""
    y = _real(y)
    if y.ndim != 1 or len(y) < 20:
        raise ValueError("need a list of 20 or more values")
    means = np.array([part.mean() for part in np.array_split(y, 20)])
    length = np.hypot.reduce(means - means.mean())
    return float(y.mean()), float(length / math.sqrt(20 * 19))


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":

    def log_density(x: Array) -> float:
        """Gamma(3, 1), whose mean is 3."""
        return float(2 * np.log(x) - x) if x > 0 else -math.inf

    rng = np.random.default_rng(0)
    chain = metropolis(log_density, 1, 4, 21_000, rng)[1000:]
    print("mean {:.2f} +- {:.3f}".format(*batch_means(chain)))
    naive = chain.std() / math.sqrt(len(chain))
    print(f"if the draws were independent: +- {naive:.3f}")
    print(f"accepted {np.mean(np.diff(chain) != 0):.0%}")
