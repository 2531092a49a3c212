"""Maximum likelihood for Bernoulli and normal samples."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def bernoulli_mle(x: ArrayLike) -> float:
    """The chance of a 1 that makes the sample most likely.

    >>> bernoulli_mle([1, 0, 0, 0])
    0.25
    """
    x = _sample(x)
    if not np.isin(x, (0, 1)).all():
        raise ValueError("every outcome must be 0 or 1")
    return float(x.mean())


def normal_mle(x: ArrayLike) -> tuple[float, float]:
    """The mean and variance that make the sample most likely."""
    x = _sample(x)
    if x.min() == x.max():
        raise ValueError("equal values give no maximum")
    if not 1e-150 < np.ptp(x) < 1e150:
        raise ValueError("the variance is out of range: rescale x")
    mu = x.mean()
    return float(mu), float(np.mean((x - mu) ** 2))


def normal_log_likelihood(x: ArrayLike, mu: float, v: float) -> float:
    """The log-likelihood of mean mu and variance v."""
    x = _sample(x)
    if not (np.isfinite(mu) and 0 < v < np.inf):
        raise ValueError("need a finite mu and a finite v > 0")
    terms = np.log(2 * np.pi * v) + (x - mu) ** 2 / v
    return float(-terms.sum() / 2)


def _sample(x: ArrayLike) -> NDArray[np.float64]:
    x = np.asarray(x, float)
    if x.ndim != 1 or x.size == 0 or not np.isfinite(x).all():
        raise ValueError("need a list of one or more finite values")
    return x


if __name__ == "__main__":
    print(f"p = {bernoulli_mle([1] * 7 + [0] * 3):.4f}")
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    mu, v = normal_mle(x)
    print(f"mean {mu:.4f}, variance {v:.4f}")
    print(f"log-likelihood {normal_log_likelihood(x, mu, v):.4f}")
