from functools import partial

import numpy as np
from scipy import optimize, signal, stats

from benchmarks.snippets.timing import Call, Case
from snippets.processes import brownian_motion, ito_calculus, martingales, monte_carlo, time_series

rng = np.random.default_rng(0)


def ruin_exponent(n: int) -> tuple[Call, Call]:
    x = rng.normal(0.2, 1, n)
    theirs = partial(optimize.brentq, lambda theta: np.exp(-theta * x).mean() - 1, 1e-6, 5)
    return partial(martingales.ruin_exponent, x), theirs


def paths(n: int) -> tuple[Call, Call]:
    t = np.arange(1.0, n + 1)
    theirs = partial(rng.multivariate_normal, 0 * t, np.minimum.outer(t, t), 100, method="cholesky")
    return partial(brownian_motion.paths, t, 100, rng), theirs


def fit_geometric(n: int) -> tuple[Call, Call]:
    prices = np.exp(rng.normal(0, 0.01, n).cumsum())
    return partial(ito_calculus.fit_geometric, prices, 1), lambda: stats.lognorm.fit(prices[1:] / prices[:-1], floc=0)


def autoregression(n: int) -> tuple[Call, Call]:
    x = signal.lfilter([1], [1, -0.9], rng.normal(size=n))
    return partial(time_series.fit, x), partial(stats.linregress, x[:-1], x[1:])


def estimate(n: int) -> tuple[Call, Call]:
    y = rng.normal(size=n)
    return partial(monte_carlo.estimate, y), lambda: (y.mean(), stats.sem(y))


CASES = [
    Case("martingales.ruin_exponent", "scipy.optimize.brentq", 10_000, "gains", ruin_exponent),
    Case("brownian_motion.paths", "numpy multivariate_normal", 100, "times", paths),
    Case("ito_calculus.fit_geometric", "scipy.stats.lognorm.fit", 10_000, "prices", fit_geometric),
    Case("time_series.fit", "scipy.stats.linregress", 10_000, "values", autoregression),
    Case("monte_carlo.estimate", "scipy.stats.sem", 100_000, "draws", estimate),
]
