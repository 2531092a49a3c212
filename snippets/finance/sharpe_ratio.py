"""Statistics of a track record. x holds simple returns, 0.01 for
1%, with a row for each period and a column for each strategy."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sharpe(x: ArrayLike, per_year: float = 252) -> Array:
    """The annualised Sharpe ratio of uncorrelated excess returns.

    >>> print(sharpe([-0.01, 0.01, 0.03], per_year=4).round(6))
    1.0
    """
    x = _varying(x, per_year)
    return np.sqrt(float(per_year)) * x.mean(0) / x.std(0, ddof=1)


def standard_error(
    x: ArrayLike, per_year: float = 252, lags: int = 0
) -> Array:
    """The standard error of sharpe(x), by the delta method.

    It allows for skew and fat tails, and for autocorrelation up to
    so many lags, with Newey and West's weights.
    """
    x = _varying(x, per_year)
    if lags not in range(len(x)):
        raise ValueError("need a whole number of lags, below len(x)")
    z = (x - x.mean(0)) / x.std(0)
    influence = z - x.mean(0) / x.std(0) * (z**2 - 1) / 2
    total = (influence**2).sum(0)
    for k in range(1, int(lags) + 1):
        products = influence[k:] * influence[:-k]
        total += 2 * (1 - k / (int(lags) + 1)) * products.sum(0)
    return np.sqrt(float(per_year) * total) / len(x)


def scaling(n: int, rho: ArrayLike = ()) -> float:
    """What multiplies the Sharpe ratio when n returns are added up.
    rho lists their autocorrelations, from lag 1.

    >>> scaling(4), scaling(4, rho=[1, 1, 1])
    (2.0, 1.0)
    """
    rho = _real(rho)
    if not (n >= 1 and n % 1 == 0) or rho.ndim != 1:
        raise ValueError("need a whole n >= 1, and a list rho")
    pairs = np.maximum(int(n) - np.arange(1, len(rho) + 1), 0)
    variance = int(n) + 2 * pairs @ rho
    if variance <= 0 or (abs(rho) > 1).any():
        raise ValueError("no returns have these autocorrelations")
    return float(int(n) / np.sqrt(variance))


def max_drawdown(x: ArrayLike) -> Array:
    """The largest fall from a peak, as a fraction of that peak.

    >>> print(max_drawdown([-0.5, 0.5, -0.5]).round(6))
    0.625
    """
    x = _real(x)
    if x.ndim == 0 or x.min() < -1:
        raise ValueError("need returns, none below -1")
    with np.errstate(divide="ignore"):  # a total loss
        log_wealth = np.log1p(x).cumsum(0)
    peak = np.maximum.accumulate(log_wealth).clip(0)  # the start counts
    return abs(np.expm1((log_wealth - peak).min(0)))


def _varying(x: ArrayLike, per_year: float) -> Array:
    x = _real(x)
    if not (x.ndim and np.ptp(x, 0).all() and _real(per_year) > 0):
        raise ValueError("need returns that vary, and per_year > 0")
    return x


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    # Four years of days, with a true Sharpe ratio of 1.
    rng = np.random.default_rng(0)
    x = rng.normal(0.1 / 252, 0.1 / np.sqrt(252), 4 * 252)
    print(f"Sharpe ratio {sharpe(x):.2f}")
    print(f"standard error {standard_error(x):.2f}")
    print(f"maximum drawdown {max_drawdown(x):.1%}")
