from functools import partial

import numpy as np
from numpy.polynomial.polynomial import polypow
from scipy.stats import quantile_test

from benchmarks.snippets.timing import Call, Case
from snippets.probability import generating_functions, order_statistics


def quantile_interval(n: int) -> tuple[Call, Call]:
    x = np.random.default_rng(0).lognormal(size=n)
    return partial(order_statistics.quantile_interval, x, 0.9), lambda: quantile_test(x, p=0.9).confidence_interval()


def sum_of_dice(n: int) -> tuple[Call, Call]:
    die = [0] + [1 / 6] * 6
    return partial(generating_functions.sum_pmf, die, n), partial(polypow, die, n)


CASES = [
    Case("order_statistics.quantile_interval", "scipy.stats.quantile_test", 100_000, "values", quantile_interval),
    Case("generating_functions.sum_pmf", "numpy.polynomial.polynomial.polypow", 100, "dice", sum_of_dice),
]
