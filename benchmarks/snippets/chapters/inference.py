from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import differentiate, stats

from benchmarks.snippets.timing import Call, Case
from snippets.regression import regression_inference
from snippets.statistics import (
    ab_testing,
    conjugate_priors,
    count_tests,
    fisher_information,
    multiple_testing,
    permutation_test,
    t_tests,
)

Array = NDArray[np.float64]
rng = np.random.default_rng(0)


def welch(n: int) -> tuple[Call, Call]:
    x, y = rng.normal(size=(2, n))
    return partial(t_tests.welch, x, y), partial(stats.ttest_ind, x, y, equal_var=False)


def binomial(n: int) -> tuple[Call, Call]:
    k = n // 2 - 100
    return partial(count_tests.binomial_test, k, n), partial(stats.binomtest, k, n)


def permutation(n: int) -> tuple[Call, Call]:
    def gap(x: Array, y: Array, axis: int) -> Array:
        return x.mean(axis) - y.mean(axis)

    x, y = rng.normal(size=(2, n))
    return partial(permutation_test.permutation_test, x, y), partial(stats.permutation_test, (x, y), gap, rng=0)


def means(n: int) -> tuple[Call, Call]:
    a, b = rng.exponential(size=(2, n))
    return partial(ab_testing.means, a, b), lambda: stats.ttest_ind(b, a, equal_var=False).confidence_interval()


def false_discoveries(n: int) -> tuple[Call, Call]:
    p = rng.random(n)
    return partial(multiple_testing.benjamini_hochberg, p), partial(stats.false_discovery_control, p)


def credible(n: int) -> tuple[Call, Call]:
    return partial(conjugate_priors.beta_interval, n / 4, 3 * n / 4), partial(
        stats.beta.interval, 0.95, n / 4, 3 * n / 4
    )


def information(n: int) -> tuple[Call, Call]:
    x = rng.normal(5, 2, n)
    theta = np.array([x.mean(), x.std()])

    def normal(t: Array) -> float:
        return -n * np.log(t[1]) - np.sum(np.subtract.outer(x, t[0]) ** 2, axis=0) / (2 * t[1] ** 2)

    return partial(fisher_information.covariance, normal, theta), partial(differentiate.hessian, normal, theta)


def standard_errors(n: int) -> tuple[Call, Call]:
    x, y = rng.normal(size=(2, n))
    return partial(regression_inference.fit, np.column_stack([np.ones(n), x]), y), partial(stats.linregress, x, y)


CASES = [
    Case("t_tests.welch", "scipy.stats.ttest_ind", 10_000, "values", welch),
    Case("count_tests.binomial_test", "scipy.stats.binomtest", 100_000, "trials", binomial),
    Case("permutation_test.permutation_test", "scipy.stats.permutation_test", 30, "values", permutation),
    Case("ab_testing.means", "scipy.stats.ttest_ind", 100_000, "users", means),
    Case(
        "multiple_testing.benjamini_hochberg", "scipy.stats.false_discovery_control", 10_000, "tests", false_discoveries
    ),
    Case("conjugate_priors.beta_interval", "scipy.stats.beta.interval", 1000, "trials", credible),
    Case("fisher_information.covariance", "scipy.differentiate.hessian", 100, "values", information),
    Case("regression_inference.fit", "scipy.stats.linregress", 10_000, "points", standard_errors),
]
