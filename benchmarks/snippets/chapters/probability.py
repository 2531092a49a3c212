from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import linalg, stats

from benchmarks.snippets.timing import Call, Case
from snippets.probability import (
    bayes_rule,
    bernoulli,
    binomial,
    central_limit_theorem,
    correlation_matrices,
    expectation_and_variance,
    exponential,
    geometric,
    markov_chains,
    multivariate_normal,
    normal,
    pareto,
    poisson,
    uniform,
)

rng = np.random.default_rng(0)
Calls = Callable[[int], tuple[Call, Call]]


def on_a_grid(ours: Callable[..., object], theirs: Callable[..., object]) -> Calls:
    def calls(n: int) -> tuple[Call, Call]:
        x = np.arange(n) % 100
        return partial(ours, x), partial(theirs, x)

    return calls


def draws(ours: Callable[..., object], theirs: Callable[..., object], *parameters: float) -> Calls:
    return lambda n: (partial(ours, *parameters, n, rng), partial(theirs, *parameters, n))


def posterior(n: int) -> tuple[Call, None]:
    return partial(bayes_rule.posterior, np.full(10, 0.1), rng.random((n, 10))), None


def sum_of_dice(n: int) -> tuple[Call, Call]:
    die = np.full(6, 1 / 6)
    return partial(central_limit_theorem.law_of_sum, die, n), partial(np.polynomial.polynomial.polypow, die, n)


def is_correlation(n: int) -> tuple[Call, Call]:
    C = np.corrcoef(rng.normal(size=(n, 2 * n)))
    return partial(correlation_matrices.is_correlation, C), partial(np.linalg.eigvalsh, C)


def variance(n: int) -> tuple[Call, Call]:
    x, p = rng.normal(size=n), rng.dirichlet(np.ones(n))
    return partial(expectation_and_variance.variance, x, p), lambda: np.cov(x, aweights=p, ddof=0)


def stationary(n: int) -> tuple[Call, Call]:
    M = rng.dirichlet(np.ones(n), n)
    return partial(markov_chains.stationary, M), partial(linalg.null_space, M.T - np.eye(n))


def log_pdf(n: int) -> tuple[Call, Call]:
    X = rng.normal(size=(n, 20))
    arguments = X, *multivariate_normal.fit(X)
    return partial(multivariate_normal.log_pdf, *arguments), partial(stats.multivariate_normal.logpdf, *arguments)


DENSITIES = [
    ("bernoulli.pmf", "bernoulli.pmf", on_a_grid(partial(bernoulli.pmf, p=0.3), stats.bernoulli(0.3).pmf)),
    ("binomial.pmf", "binom.pmf", on_a_grid(partial(binomial.pmf, n=100, p=0.3), stats.binom(100, 0.3).pmf)),
    ("exponential.pdf", "expon.pdf", on_a_grid(partial(exponential.pdf, lam=1), stats.expon.pdf)),
    ("geometric.pmf", "geom.pmf", on_a_grid(partial(geometric.pmf, p=0.3), stats.geom(0.3).pmf)),
    ("normal.cdf", "norm.cdf", on_a_grid(normal.cdf, stats.norm.cdf)),
    ("pareto.pdf", "pareto.pdf", on_a_grid(partial(pareto.pdf, x_m=1, alpha=3), stats.pareto(3).pdf)),
    ("poisson.pmf", "poisson.pmf", on_a_grid(partial(poisson.pmf, lam=30), stats.poisson(30).pmf)),
]
CASES = [
    *(Case(ours, f"scipy.stats.{theirs}", 10_000, "points", calls) for ours, theirs, calls in DENSITIES),
    Case("binomial.sample", "rng.binomial", 10_000, "draws", draws(binomial.sample, rng.binomial, 10**5, 0.5)),
    Case("normal.sample", "rng.normal", 10_000, "draws", draws(normal.sample, rng.normal, 0, 1)),
    Case("poisson.sample", "rng.poisson", 10_000, "draws", draws(poisson.sample, rng.poisson, 1000)),
    Case("uniform.roll", "rng.integers", 10_000, "draws", draws(uniform.roll, partial(rng.integers, 0), 6)),
    Case("bayes_rule.posterior", "", 1000, "observations", posterior),
    Case("central_limit_theorem.law_of_sum", "numpy.polynomial.polynomial.polypow", 100, "dice", sum_of_dice),
    Case("correlation_matrices.is_correlation", "numpy.linalg.eigvalsh", 50, "variables", is_correlation),
    Case("expectation_and_variance.variance", "numpy.cov", 10_000, "values", variance),
    Case("markov_chains.stationary", "scipy.linalg.null_space", 50, "states", stationary),
    Case("multivariate_normal.log_pdf", "scipy.stats.multivariate_normal.logpdf", 1000, "rows", log_pdf),
]
