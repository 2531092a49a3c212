"""The Pareto law with minimum x_m and tail index alpha."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(x_m: float, alpha: float) -> None:
    if not (0 < x_m < math.inf and 0 < alpha < math.inf):
        raise ValueError("need finite x_m > 0 and alpha > 0")


def pdf(x: float, x_m: float, alpha: float) -> float:
    """The density at x. Taking the ratio first avoids overflow.

    >>> pdf(2, x_m=1, alpha=3)
    0.1875
    """
    _check(x_m, alpha)
    if math.isnan(x):
        raise ValueError("need a number x, not NaN")
    return alpha * (x_m / x) ** alpha / x if x >= x_m else 0.0


def share(q: float, alpha: float) -> float:
    """The part of the total that the top fraction q holds.

    >>> share(0.25, alpha=2)
    0.5
    """
    if not (0 <= q <= 1 and 1 < alpha < math.inf):
        raise ValueError("need 0 <= q <= 1 and finite alpha > 1")
    return q ** (1 - 1 / alpha)


def sample(
    x_m: float, alpha: float, size: int, rng: Generator
) -> NDArray[np.float64]:
    """Independent draws, by inverting the tail."""
    _check(x_m, alpha)
    u = 1 - rng.random(size)  # never 0
    with np.errstate(over="ignore"):
        x = x_m * u ** (-1 / alpha)
    if np.isinf(x).any():
        raise ValueError("a draw overflowed: need a larger alpha")
    return x


if __name__ == "__main__":
    print(f"density at 60: {pdf(60, 30, 3):.5f}")
    x = sample(30, 3, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.0f}, median {np.median(x):.0f}")
    for alpha in (math.log(5, 4), 2, 3):
        top = share(0.2, alpha)
        print(f"alpha {alpha:.3f}: top 20% hold {top:.0%}")
