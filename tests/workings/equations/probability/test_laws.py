"""Each law's density, moments over ranges and generating function, against SciPy."""

import math

import numpy as np
import pytest
from gmpy2 import mpfr, mpq
from scipy import stats

from workings.equations.numerics.meter import BITS, meter, precision
from workings.equations.numerics.numbers import INF
from workings.equations.probability import laws

# The law, SciPy's, and two places inside the support.
CASES = {
    "normal": (lambda: laws.Normal(mpq(9, 4)), stats.norm(0, 1.5), (-1, 4)),
    "exponential": (lambda: laws.Gamma(1), stats.expon(), (0.5, 3)),
    "whole gamma": (lambda: laws.Gamma(4), stats.gamma(4), (2, 9)),
    "gamma": (lambda: laws.Gamma(mpq(5, 2)), stats.gamma(2.5), (1, 6)),
    "uniform": (lambda: laws.Beta(1, 1), stats.uniform(), (0.25, 0.5)),
    "beta": (lambda: laws.Beta(mpq(3, 2), 4), stats.beta(1.5, 4), (0.125, 0.75)),
    "pareto": (lambda: laws.Pareto(mpq(9, 2)), stats.pareto(4.5), (1.5, 3)),
    "student": (lambda: laws.Student(7), stats.t(7), (-2, 0.5)),
    "die": (lambda: laws.Discrete(1, 6), stats.randint(1, 7), (2, 4)),
    "binomial": (lambda: laws.Binomial(9, mpq(1, 3)), stats.binom(9, 1 / 3), (2, 6)),
    "geometric": (lambda: laws.Geometric(mpq(2, 5)), stats.geom(0.4), (2, 5)),
    "poisson": (lambda: laws.Poisson(mpq(7, 2)), stats.poisson(3.5), (2, 8)),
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
    law, (a, b) = make(), map(exact, places)
    for ends in ((law.low, law.high), (law.low, a), (a, b), (b, law.high)):
        assert float(law.moment(k, *ends)) == pytest.approx(expect(theirs, lambda x: x**k, *ends), rel=1e-7, abs=1e-10)


@pytest.mark.parametrize("name", [name for name in CASES if name != "student"])
def test_generating_function(name):
    make, theirs, _ = CASES[name]
    law = make()
    wanted = expect(theirs, lambda x: np.exp(-x / 2), max(law.low, -40), law.high)
    assert float(law.generating(mpq(-1, 2))) == pytest.approx(wanted, rel=1e-7)


def test_heavy_tails_have_infinite_moments():
    assert laws.Pareto(2).moment(2, 1, INF) == laws.Pareto(mpq(1, 2)).moment(1, 1, INF) == INF
    assert laws.Student(2).moment(2, -INF, INF) == INF
    assert laws.Gamma(1).generating(1) == laws.Geometric(mpq(1, 2)).generating(1) == INF


def test_far_tails_keep_their_relative_accuracy():
    assert float(laws.Normal(1).moment(0, 30, INF)) == pytest.approx(stats.norm.sf(30), rel=1e-12, abs=0)
    assert float(laws.Poisson(2).moment(0, 90, INF)) == pytest.approx(stats.poisson(2).sf(89), rel=1e-10, abs=0)
    assert float(laws.Gamma(1).moment(0, 500, INF)) == pytest.approx(math.exp(-500), rel=1e-12, abs=0)
