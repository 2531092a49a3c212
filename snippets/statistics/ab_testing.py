"""Read out an A/B test, and size the next. Differences are B - A."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class Readout(NamedTuple):
    """The difference, its interval, and the two-sided p-value."""

    difference: float
    low: float
    high: float
    p: float


def proportions(
    k_a: int, n_a: int, k_b: int, n_b: int, alpha: float = 0.05
) -> Readout:
    """k_a of n_a users converted under A, and k_b of n_b under B."""
    if not (0 <= k_a <= n_a > 0 and 0 <= k_b <= n_b > 0):
        raise ValueError("need 0 <= k <= n, and n > 0, in each arm")
    if any(count % 1 for count in (k_a, n_a, k_b, n_b)):
        raise ValueError("need whole counts, not rates")
    k_a, n_a, k_b, n_b = map(int, (k_a, n_a, k_b, n_b))
    a, b, p = k_a / n_a, k_b / n_b, (k_a + k_b) / (n_a + n_b)
    if min(p, 1 - p) * min(n_a, n_b) < 5:
        raise ValueError("need 5 or more expected in each cell")
    pooled = math.sqrt(p * (1 - p) * (1 / n_a + 1 / n_b))
    error = math.sqrt(a * (1 - a) / n_a + b * (1 - b) / n_b)
    return _readout(b - a, error, pooled, alpha)


def means(a: ArrayLike, b: ArrayLike, alpha: float = 0.05) -> Readout:
    """One value for each user, such as what they spent."""
    a, b = _arm(a), _arm(b)
    error = math.sqrt(a.var(ddof=1) / len(a) + b.var(ddof=1) / len(b))
    if np.ptp(a) == np.ptp(b) == 0 or not 0 < error < math.inf:
        raise ValueError("need a finite variance > 0")
    return _readout(float(b.mean() - a.mean()), error, error, alpha)


def cuped(
    a: ArrayLike, b: ArrayLike, before_a: ArrayLike, before_b: ArrayLike
) -> tuple[Array, Array]:
    """Each arm less what a covariate from before the test predicts.
    Pass the two results to `means`."""
    a, b, u, v = map(_arm, (a, b, before_a, before_b))
    y, x = np.append(a, b), np.append(u, v)
    if a.shape != u.shape or b.shape != v.shape or np.ptp(x) == 0:
        raise ValueError("need a varying covariate, one for each user")
    x -= x.mean()
    y -= x @ (y - y.mean()) / (x @ x) * x
    return y[: len(a)], y[len(a) :]


def sample_size(
    sigma: float, delta: float, alpha: float = 0.05, power: float = 0.8
) -> int:
    """Users in each arm, to detect a difference delta in a value
    whose standard deviation is sigma.

    >>> sample_size(sigma=10, delta=1)
    1570
    """
    if not (sigma > 0 and abs(delta) > 0 and alpha < power < 1):
        raise ValueError(
            "need sigma > 0, delta != 0, alpha < power < 1"
        )
    z = _critical(alpha) + NormalDist().inv_cdf(float(power))
    return math.ceil(2 * (z * float(sigma) / float(delta)) ** 2)


def sample_size_for_rates(
    p_a: float, p_b: float, alpha: float = 0.05, power: float = 0.8
) -> int:
    """Users in each arm, to tell the rate p_b from the rate p_a."""
    if not (0 < p_a < 1 and 0 < p_b < 1):
        raise ValueError("need rates between 0 and 1")
    p_a, p_b = float(p_a), float(p_b)
    p = (p_a + p_b) / 2
    return sample_size(math.sqrt(p * (1 - p)), p_b - p_a, alpha, power)


def _readout(
    d: float, error: float, null: float, alpha: float
) -> Readout:
    margin = _critical(alpha) * error
    p = math.erfc(abs(d) / null / math.sqrt(2))
    return Readout(d, d - margin, d + margin, p)


def _critical(alpha: float) -> float:
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    return -NormalDist().inv_cdf(float(alpha) / 2)


def _arm(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) < 100:
        raise ValueError("need 100 or more real values, or a t test")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    test = proportions(1000, 20_000, 1100, 20_000)
    print(f"p = {test.p:.4f}")
    print("B - A = {:.2%}, from {:.2%} to {:.2%}".format(*test[:3]))
    print("users an arm next time:", sample_size_for_rates(0.055, 0.06))

    rng = np.random.default_rng(0)
    before = rng.gamma(2, 10, (2, 2000))  # last month's spending
    a, b = before + rng.normal(0, 7, (2, 2000)) + [[0], [1]]
    for name, arms in (
        ("plain", (a, b)),
        ("CUPED", cuped(a, b, *before)),
    ):
        test = means(*arms)
        print(f"{name}: {test.low:.2f} to {test.high:.2f}")
