"""The normal law with mean mu and standard deviation sigma."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(mu: float, sigma: float, x: float = 0) -> None:
    if not (math.isfinite(mu) and 0 < sigma < math.inf):
        raise ValueError("need finite mu and sigma, sigma > 0")
    if math.isnan(x):
        raise ValueError("need a number x, not NaN")


def pdf(x: float, mu: float = 0, sigma: float = 1) -> float:
    """The density at x.

    >>> round(pdf(0), 4)
    0.3989
    """
    _check(mu, sigma, x)
    z = (x - mu) / sigma
    return math.exp(-z * z / 2) / (sigma * math.sqrt(2 * math.pi))


def cdf(x: float, mu: float = 0, sigma: float = 1) -> float:
    """P(X <= x). erfc keeps the far tail, where 1 + erf gives 0.

    >>> f"{cdf(-10):.1e}"
    '7.6e-24'
    """
    _check(mu, sigma, x)
    return math.erfc((mu - x) / sigma / math.sqrt(2)) / 2


def sample(
    mu: float, sigma: float, size: int, rng: Generator
) -> NDArray[np.float64]:
    """Independent draws, by the Box-Muller method."""
    _check(mu, sigma)
    radius = np.sqrt(-2 * np.log(1 - rng.random(size)))
    angle = 2 * np.pi * rng.random(size)
    return mu + sigma * radius * np.cos(angle)


if __name__ == "__main__":
    for k in (1, 2, 3):
        print(f"within {k} sigma: {cdf(k) - cdf(-k):.4f}")
    print(f"P(X <= 130) = {cdf(130, 100, 15):.4f}")
    x = sample(100, 15, 100_000, np.random.default_rng(0))
    print(f"mean {x.mean():.0f}, deviation {x.std():.0f}")
