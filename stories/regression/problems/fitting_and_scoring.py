from fractions import Fraction
from itertools import product

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _correlated(rho: float) -> tuple[Array, Array]:
    """Two columns with mean 0, variance 1 and correlation rho."""
    x, other = np.array([[1.0, 1, -1, -1], [1, -1, 1, -1]])
    return x, rho * x + np.sqrt(1 - rho**2) * other


def slope_of_the_improvement() -> float:
    """Fit a line to the change between two scores, which have equal spreads and correlation 0.6, against the first."""
    first, second = 50 + 10 * np.array(_correlated(0.6))
    return float(np.polyfit(first, second - first, 1)[0])


def gain_of_the_coached(rng: np.random.Generator) -> Array:
    """Draw pupils' two scores, and keep the changes of those whose first was below 50."""
    first, second = rng.multivariate_normal([50, 50], [[100, 60], [60, 100]], 100_000).T
    return np.asarray((second - first)[first < 50])


def slope_of_both_shops() -> float:
    """Fit one line to two shops' days. In each, prices are 1 either side of the mean, and sales fall one for one."""
    days = [(price + step, sales - step) for price, sales in [(10, 20), (14, 30)] for step in (-1, 1)]
    prices, sold = np.transpose(days)
    return float(np.polyfit(prices, sold, 1)[0])


def r_squared_of_a_bold_forecast() -> float:
    """Score a forecast that has half the spread of the returns, and correlation 0.2 with them."""
    returns, signal = _correlated(0.2)
    return float(1 - np.sum((returns - signal / 2) ** 2) / np.sum((returns - returns.mean()) ** 2))


def best_multiple_of_the_forecast() -> float:
    """Try every multiple of that forecast from -2 to 2, in thousandths, for the least squared error."""
    returns, signal = _correlated(0.2)
    multiples = np.arange(-2000, 2001) / 1000
    return float(multiples[((returns - np.outer(multiples, signal / 2)) ** 2).sum(axis=1).argmin()])


def slope_in_the_second_stage() -> float:
    """Fit the sum of two features with correlation 0.6 on the first, and then the residuals on the second."""
    x, z = _correlated(0.6)
    residuals = x + z - np.polyval(np.polyfit(x, x + z, 1), x)
    return float(np.polyfit(z, residuals, 1)[0])


def as_lopsided_by_chance() -> Fraction:
    """Give each row that just one model got wrong to either model, and count the gaps as wide as the one seen."""
    only_old, only_new = 50 - 40, 42 - 40
    gaps = [abs(sum(blame)) for blame in product((-1, 1), repeat=only_old + only_new)]
    return Fraction(sum(gap >= only_old - only_new for gap in gaps), len(gaps))


def forecast_of_least_percentage_error() -> Fraction:
    """Try every forecast from 0 to 60, in tenths, against demands of 10, 20, 30, 40 and 50."""
    forecasts = (Fraction(tenths, 10) for tenths in range(601))
    return min(forecasts, key=lambda forecast: sum(abs(demand - forecast) / demand for demand in range(10, 51, 10)))


def r_squared_of_postcode_means(rng: np.random.Generator) -> Array:
    """Fit 500 targets of pure noise to one feature: the mean target of the five rows in the same postcode."""
    y = rng.normal(size=(500, 100, 5))
    x = np.broadcast_to(y.mean(axis=2, keepdims=True), y.shape)
    x, y = (v.reshape(len(v), -1) - v.mean(axis=(1, 2))[:, None] for v in (x, y))
    slope = (x * y).sum(axis=1, keepdims=True) / (x * x).sum(axis=1, keepdims=True)
    return np.asarray(1 - ((y - slope * x) ** 2).sum(axis=1) / (y**2).sum(axis=1))


def slope_among_the_survivors() -> float:
    """Fit a line to a fine grid of skills and positive returns, each weighted by the density of its skill and luck."""
    nodes, widths = np.polynomial.legendre.leggauss(80)
    skill, returns = np.meshgrid(10 * nodes, 7 * (nodes + 1))
    luck = returns - skill
    weight = np.outer(widths, widths) * np.exp(-(skill**2 + luck**2) / 2)
    return float(np.polyfit(skill.ravel(), returns.ravel(), 1, w=np.sqrt(weight.ravel()))[0])
