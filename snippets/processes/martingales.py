"""A stopped random walk, and a martingale bound on ruin."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def stopped_walk(
    steps: ArrayLike, low: int, high: int, n: int
) -> tuple[float, float]:
    """Exact means of the final position and of the time taken.

    The walk starts at 0 and takes equally likely whole steps. It
    stops at or beyond low or high, and after n steps at the latest.

    >>> stopped_walk([-1, 1], low=-1, high=2, n=2)
    (0.0, 1.5)
    """
    steps = _gains(steps)
    if (steps % 1).any() or not low < 0 < high or not n >= 0:
        raise ValueError("need whole steps, low < 0 < high, n >= 0")
    places = np.arange(int(low) + 1, int(high))
    mass = (places == 0).astype(float)  # of walks still going
    position = time = 0.0
    for _ in range(n):
        time += mass.sum()
        moved = np.zeros_like(mass)
        for step in steps.astype(np.int64):
            to, share = places + step, mass / len(steps)
            going = (low < to) & (to < high)
            position += share[~going] @ to[~going]
            moved[to[going] - places[0]] += share[going]
        mass = moved
    return float(position + mass @ places), float(time)


def ruin_exponent(gains: ArrayLike) -> float:
    """The theta > 0 at which exp(-theta * gain) has mean 1.

    >>> round(math.exp(ruin_exponent([1, 1, -1])), 6)
    2.0
    """
    x = _gains(gains)
    if not x.min() < 0 < x.mean():
        raise ValueError("need a positive mean, and some loss")
    # From here the worst loss alone lifts the mean to 1. The mean
    # is convex in theta, so Newton's steps fall to the root.
    theta = math.log(len(x)) / -x.min()
    for _ in range(200):
        excess = np.expm1(-theta * x)
        step = excess.mean() / np.mean(-x * (excess + 1))
        theta -= step
        if step < 1e-12 * theta:
            break
    return float(theta)


def ruin_bound(gains: ArrayLike, capital: float) -> float:
    """A bound on the probability of ever being `capital` down, if
    each round's gain is an independent draw from `gains`."""
    if not capital >= 0:
        raise ValueError("need capital >= 0")
    return math.exp(-ruin_exponent(gains) * float(capital))


def _gains(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) == 0:
        raise ValueError("need a list of one or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    # Roll a die until the total is 20 or more.
    total, rolls = stopped_walk([1, 2, 3, 4, 5, 6], -1, 20, n=20)
    print(f"total {total:.4f} = 3.5 * {rolls:.4f} rolls")

    daily = [3, -2, 1, -4, 2, 5, -1, 0, -3, 2]
    print(f"theta = {ruin_exponent(daily):.4f}")
    print(f"P(ever 40 down) <= {ruin_bound(daily, 40):.4f}")
