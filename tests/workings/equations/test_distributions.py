"""Each distribution's density, moments over ranges and generating function, against SciPy."""

import math

import numpy as np
import pytest
from gmpy2 import mpfr, mpq
from scipy import stats

from workings.equations.numerics.meter import BITS, meter, precision
from workings.equations.numerics.numbers import INF
from workings.equations.probability import distributions

# Ours, SciPy's, and two places inside the support.
CASES = {
    "normal": (lambda: distributions.Normal(mpq(9, 4)), stats.norm(0, 1.5), (-1, 4)),
    "exponential": (lambda: distributions.Gamma(1), stats.expon(), (0.5, 3)),
    "whole gamma": (lambda: distributions.Gamma(4), stats.gamma(4), (2, 9)),
    "gamma": (lambda: distributions.Gamma(mpq(5, 2)), stats.gamma(2.5), (1, 6)),
    "gamma of an inexact shape": (lambda: distributions.Gamma(mpfr(3.5)), stats.gamma(3.5), (1, 6)),
    "uniform": (lambda: distributions.Beta(1, 1), stats.uniform(), (0.25, 0.5)),
    "beta": (lambda: distributions.Beta(mpq(3, 2), 4), stats.beta(1.5, 4), (0.125, 0.75)),
    "pareto": (lambda: distributions.Pareto(mpq(9, 2)), stats.pareto(4.5), (1.5, 3)),
    "student": (lambda: distributions.Student(7), stats.t(7), (-2, 0.5)),
    "fisher": (lambda: distributions.Fisher(5, 9), stats.f(5, 9), (0.5, 3)),
    "laplace": (distributions.Laplace, stats.laplace(), (-1, 2)),
    "large gamma": (lambda: distributions.Gamma(mpq(37, 3)), stats.gamma(37 / 3), (9, 15)),
    "die": (lambda: distributions.Discrete(1, 6), stats.randint(1, 7), (2, 4)),
    "binomial": (lambda: distributions.Binomial(9, mpq(1, 3)), stats.binom(9, 1 / 3), (2, 6)),
    "geometric": (lambda: distributions.Geometric(mpq(2, 5)), stats.geom(0.4), (2, 5)),
    "poisson": (lambda: distributions.Poisson(mpq(7, 2)), stats.poisson(3.5), (2, 8)),
}


@pytest.fixture(autouse=True)
def arithmetic():
    meter.left = 10**8
    with precision(BITS):
        yield


def exact(x):
    return x if isinstance(x, int) else mpfr(x)


def expect(theirs, f, a, b):
    if hasattr(theirs, "pmf"):
        return sum(f(x) * theirs.pmf(x) for x in range(int(a), int(min(b, 150)) + 1))
    return theirs.expect(f, lb=float(a), ub=float(b), epsabs=1e-12, epsrel=1e-10)


@pytest.mark.parametrize("name", CASES)
def test_density(name):
    make, theirs, places = CASES[name]
    for x in places:
        wanted = theirs.pmf(x) if hasattr(theirs, "pmf") else theirs.pdf(x)
        assert float(make().density(exact(x))) == pytest.approx(wanted, rel=1e-12)


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("k", range(4))
def test_moments_over_ranges(name, k):
    make, theirs, places = CASES[name]
    ours, (a, b) = make(), map(exact, places)
    for ends in ((ours.low, ours.high), (ours.low, a), (a, b), (b, ours.high)):
        assert float(ours.moment(k, *ends)) == pytest.approx(expect(theirs, lambda x: x**k, *ends), rel=1e-7, abs=1e-10)


@pytest.mark.parametrize("name", [name for name in CASES if name != "student"])
def test_generating_function(name):
    make, theirs, _ = CASES[name]
    ours = make()
    wanted = expect(theirs, lambda x: np.exp(-x / 2), max(ours.low, -40), ours.high)
    assert float(ours.generating(mpq(-1, 2))) == pytest.approx(wanted, rel=1e-7)


def test_heavy_tails_have_infinite_moments():
    assert distributions.Pareto(2).moment(2, 1, INF) == distributions.Pareto(mpq(1, 2)).moment(1, 1, INF) == INF
    assert distributions.Student(2).moment(2, -INF, INF) == INF
    assert distributions.Gamma(1).generating(1) == distributions.Geometric(mpq(1, 2)).generating(1) == INF


def test_far_tails_keep_their_relative_accuracy():
    assert float(distributions.Normal(1).moment(0, 30, INF)) == pytest.approx(stats.norm.sf(30), rel=1e-12, abs=0)
    assert float(distributions.Poisson(2).moment(0, 90, INF)) == pytest.approx(
        stats.poisson(2).sf(89), rel=1e-10, abs=0
    )
    assert float(distributions.Gamma(1).moment(0, 500, INF)) == pytest.approx(math.exp(-500), rel=1e-12, abs=0)
