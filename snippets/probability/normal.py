"""The normal distribution, of mean mu and standard deviation sigma."""

import math
from statistics import NormalDist

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
erfc = np.vectorize(math.erfc, otypes=[float])


def pdf(x: ArrayLike, mu: float = 0, sigma: float = 1) -> Array:
    """The density, at one x or an array of them.

    >>> pdf([0, 1]).round(4)
    array([0.3989, 0.242 ])
    """
    mu, sigma = _parameters(mu, sigma)
    z = (_real(x) - mu) / sigma
    with np.errstate(over="ignore"):  # a huge z has density 0
        return np.exp(-z * z / 2) / (sigma * math.sqrt(2 * math.pi))


def cdf(x: ArrayLike, mu: float = 0, sigma: float = 1) -> Array:
    """P(X <= x). erfc keeps the far tail, where 1 + erf gives 0.

    >>> f"{cdf(-10):.1e}"
    '7.6e-24'
    """
    mu, sigma = _parameters(mu, sigma)
    z = (_real(x) - mu) / sigma
    return erfc(-z / math.sqrt(2)) / 2


def quantile(p: ArrayLike, mu: float = 0, sigma: float = 1) -> Array:
    """The x with P(X <= x) = p, for 0 < p < 1.

    >>> quantile([0.025, 0.975]).round(2)
    array([-1.96,  1.96])
    """
    mu, sigma = _parameters(mu, sigma)
    z = np.vectorize(NormalDist().inv_cdf, otypes=[float])(_real(p))
    return mu + sigma * z


def sample(mu: float, sigma: float, size: int, rng: Generator) -> Array:
    """Independent draws, by the Box-Muller method."""
    mu, sigma = _parameters(mu, sigma)
    radius = np.sqrt(-2 * np.log(1 - rng.random(size)))
    angle = 2 * np.pi * rng.random(size)
    return mu + sigma * radius * np.cos(angle)


def _parameters(mu: float, sigma: float) -> tuple[float, float]:
    if not (math.isfinite(mu) and 0 < sigma < math.inf):
        raise ValueError("need finite mu and sigma, sigma > 0")
    return float(mu), float(sigma)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.isnan(np.asarray(x, float)).any():
        raise ValueError("need real numbers, not NaN")
    return np.asarray(x, float)


if __name__ == "__main__":
    for k in (1, 2, 3):
        print(f"within {k} sigma: {cdf(k) - cdf(-k):.4f}")
    print(f"P(X <= 130) = {cdf(130, 100, 15):.4f}")
    x = sample(100, 15, 100_000, np.random.default_rng(0))
    print(f"mean {x.mean():.0f}, standard deviation {x.std():.0f}")
