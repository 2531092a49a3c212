"""Monte Carlo estimates, each with its standard error."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def estimate(y: ArrayLike) -> tuple[float, float]:
    """The mean of independent draws, and its standard error.

    >>> estimate([1, 3])
    (2.0, 1.0)
    """
    y = _draws(y)
    n, d = len(y), y - y.mean()
    unit = max(d.max(), -d.min()) or 1.0  # keeps the squares in range
    d /= unit
    error = unit * math.sqrt(d @ d / (n * (n - 1)))
    return float(y.mean()), float(error)


def control_variate(
    y: ArrayLike, x: ArrayLike, mean_x: float
) -> tuple[float, float]:
    """The same, helped by paired draws x whose true mean is known."""
    y, x = _draws(y), _draws(x)
    if x.shape != y.shape or np.ptp(x) == 0:
        raise ValueError("need as many x as y, and not all equal")
    d = (x - x.mean()) / np.ptp(x)
    c = d @ (y - y.mean()) / (d @ d) / np.ptp(x)
    return estimate(y - c * (x - float(mean_x)))


def importance(
    y: ArrayLike, log_ratio: ArrayLike
) -> tuple[float, float]:
    """The mean under p of values y = f(x), with x drawn from q.

    log_ratio is log p(x) - log q(x), for normalised densities.
    It is -inf where p is 0.
    """
    y, weights = _draws(y), _draws(np.exp(np.add(log_ratio, [0.0])))
    return estimate(y * weights)


def _draws(y: ArrayLike) -> Array:
    if np.iscomplexobj(y) or np.ndim(y) != 1 or np.size(y) < 2:
        raise ValueError("need a list of two or more real values")
    return np.asarray_chkfinite(y, float)


if __name__ == "__main__":
    rng, n = np.random.default_rng(0), 100_000
    u = rng.random(n)
    mean, error = estimate(np.exp(u))
    print(f"E[exp U], plain:   {mean:.4f} +- {error:.4f}")
    mean, error = control_variate(np.exp(u), u, 0.5)
    print(f"E[exp U], control: {mean:.4f} +- {error:.4f}")

    z = rng.normal(size=n)
    print(f"draws above 5: {np.sum(z > 5)}")
    x = z + 5  # q is N(5, 1), and p is N(0, 1)
    mean, error = importance(x > 5, 12.5 - 5 * x)
    print(f"P(Z > 5) = {mean:.1e}")
    print(f"relative standard error {error / mean:.1%}")
