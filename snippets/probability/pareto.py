"""The Pareto distribution, with minimum x_m and tail index alpha."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pdf(x: ArrayLike, x_m: float, alpha: float) -> Array:
    """The density, at one x or an array of them.

    >>> pdf([0, 1, 2], x_m=1, alpha=3).tolist()
    [0.0, 3.0, 0.1875]
    """
    x, (x_m, alpha) = _real(x), _parameters(x_m, alpha)
    return (x >= x_m) * alpha * tail(x, x_m, alpha) / x.clip(x_m)


def tail(x: ArrayLike, x_m: float, alpha: float) -> Array:
    """P(X > x). Taking the ratio first avoids overflow.

    >>> tail([0, 1, 2], x_m=1, alpha=3).tolist()
    [1.0, 1.0, 0.125]
    """
    x, (x_m, alpha) = _real(x), _parameters(x_m, alpha)
    return (x_m / x.clip(x_m)) ** alpha


def share(q: ArrayLike, alpha: float) -> Array:
    """The part of the total that the top fraction q holds.

    >>> share([0.25, 1], alpha=2).tolist()
    [0.5, 1.0]
    """
    q = _real(q)
    if not (np.all((q >= 0) & (q <= 1)) and 1 < alpha < math.inf):
        raise ValueError("need 0 <= q <= 1 and finite alpha > 1")
    return q ** (1 - 1 / float(alpha))


def tail_index(x: ArrayLike, x_m: float) -> float:
    """The maximum likelihood alpha, from the values of x_m or more.

    >>> round(tail_index([1, 10, 1000], x_m=10), 4)
    0.4343
    """
    x, x_m = _real(x), float(x_m)
    if not 0 < x_m < x.max() < math.inf:
        raise ValueError("need finite values, some above x_m > 0")
    log_ratios = np.log(x[x >= x_m] / x_m)
    return float(1 / log_ratios.mean())


def sample(
    x_m: float, alpha: float, size: int, rng: Generator
) -> Array:
    """Independent draws, by inverting the tail."""
    x_m, alpha = _parameters(x_m, alpha)
    u = 1 - rng.random(size)  # never 0
    with np.errstate(over="ignore"):
        x = x_m * u ** (-1 / alpha)
    if np.isinf(x).any():
        raise ValueError("a draw overflowed: need a larger alpha")
    return x


def _parameters(x_m: float, alpha: float) -> tuple[float, float]:
    if not (0 < x_m < math.inf and 0 < alpha < math.inf):
        raise ValueError("need finite x_m > 0 and alpha > 0")
    return float(x_m), float(alpha)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.isnan(np.asarray(x, float)).any():
        raise ValueError("need real numbers, not NaN")
    return np.asarray(x, float)


if __name__ == "__main__":
    print(f"density at 60: {pdf(60, 30, 3):.5f}")
    x = sample(30, 3, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.0f}, median {np.median(x):.0f}")
    for alpha in (math.log(5, 4), 2, 3):
        top = share(0.2, alpha)
        print(f"alpha {alpha:.3f}: top 20% hold {top:.0%}")
