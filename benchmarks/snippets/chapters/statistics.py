from functools import partial

import numpy as np
from scipy import stats

from benchmarks.snippets.timing import Call, Case
from snippets.statistics import (
    bootstrap_interval,
    confidence_intervals,
    entropy_and_kl,
    estimator_bias,
    maximum_likelihood,
    wilson_interval,
)

rng = np.random.default_rng(0)


def bootstrap(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    theirs = partial(stats.bootstrap, [x], np.mean, n_resamples=1000, method="percentile", rng=0)
    return partial(bootstrap_interval.bootstrap, x), theirs


def t_interval(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    return partial(confidence_intervals.t_interval, x), lambda: stats.ttest_1samp(x, 0).confidence_interval()


def kl(n: int) -> tuple[Call, Call]:
    p, q = rng.dirichlet(np.ones(n), 2)
    return partial(entropy_and_kl.kl, p, q), partial(stats.entropy, p, q)


def variance(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    return partial(estimator_bias.variance, x), lambda: np.var(x, ddof=1)


def normal_mle(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    return partial(maximum_likelihood.normal_mle, x), partial(stats.norm.fit, x)


def wilson(n: int) -> tuple[Call, Call]:
    test = stats.binomtest(n // 3, n)
    return partial(wilson_interval.wilson, n // 3, n), partial(test.proportion_ci, method="wilson")


CASES = [
    Case("bootstrap_interval.bootstrap", "scipy.stats.bootstrap", 1000, "values", bootstrap),
    Case("confidence_intervals.t_interval", "scipy.stats.ttest_1samp", 10_000, "values", t_interval),
    Case("entropy_and_kl.kl", "scipy.stats.entropy", 10_000, "outcomes", kl),
    Case("estimator_bias.variance", "numpy.var", 10_000, "values", variance),
    Case("maximum_likelihood.normal_mle", "scipy.stats.norm.fit", 10_000, "values", normal_mle),
    Case("wilson_interval.wilson", "scipy.stats.binomtest", 1000, "trials", wilson),
]
