"""Maximum likelihood for Bernoulli and normal samples."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bernoulli_mle(x: ArrayLike) -> float:
    """The probability of a 1 that maximises the likelihood.

    >>> bernoulli_mle([1, 0, 0, 0])
    0.25
    """
    x = _sample(x)
    if not np.isin(x, (0, 1)).all():
        raise ValueError("every outcome must be 0 or 1")
    return float(x.mean())


def normal_mle(x: ArrayLike) -> tuple[float, float]:
    """The mean and variance that maximise the likelihood."""
    x = _sample(x)
    mu = x.mean()
    deviations = x - mu
    deviations -= deviations.mean()  # what rounding left in mu
    with np.errstate(over="ignore"):
        v = np.mean(deviations**2)
    if not 0 < v < np.inf:
        raise ValueError("no maximum: variance 0, or out of range")
    return float(mu), float(v)


def normal_log_likelihood(x: ArrayLike, mu: float, v: float) -> float:
    """The log-likelihood of mean mu and variance v."""
    x, mu, v = _sample(x), float(mu), float(v)
    if not (np.isfinite(mu) and 0 < v < np.inf):
        raise ValueError("need a finite mu and a finite v > 0")
    z = (x - mu) / np.sqrt(v)
    return float(-(len(x) * np.log(2 * np.pi * v) + z @ z) / 2)


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) == 0:
        raise ValueError("need a list of one or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    print(f"p = {bernoulli_mle([1] * 7 + [0] * 3):.4f}")
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    mu, v = normal_mle(x)
    print(f"mean {mu:.4f}, variance {v:.4f}")
    print(f"log-likelihood {normal_log_likelihood(x, mu, v):.4f}")
