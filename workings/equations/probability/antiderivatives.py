"""Integrates out a uniform or exponential source exactly, where its range depends linearly on other variables."""

from math import factorial, perm

from ..core.random import Monomial, Random, Scalar, Source, Test, indicator, product, total
from ..notation.arithmetic import exponential
from ..numerics.meter import Number
from ..numerics.numbers import INF, divide, is_whole, power, whole
from .distributions import Beta, Gamma
from .substitutions import first_largest, rate_of


def integrated(factors: Monomial, source: Source) -> Scalar | None:
    """The product averaged over the source, or None unless that is only in powers, exponentials and linear tests."""
    distribution = source.distribution
    rate: Scalar
    if isinstance(distribution, Gamma) and is_whole(distribution.shape) and distribution.shape < 30:
        degree, rate, scale = whole(distribution.shape) - 1, -1, divide(1, factorial(whole(distribution.shape) - 1))
    elif isinstance(distribution, Beta) and distribution.first == distribution.second == 1:
        degree, rate, scale = 0, 0, 1
    else:
        return None
    lows: list[Scalar] = [distribution.low]
    highs: list[Scalar] = [distribution.high] if distribution.high < INF else []
    others = []
    for factor in factors:
        if factor is source:
            degree += 1
        elif source not in factor.sources:
            others.append(factor.alone)
        elif (own := rate_of(factor, source)) is not None:
            rate = total((rate, own))
        elif isinstance(factor, Test) and (slope := factor.gap.slopes().get(source)):
            sides = factor.signs - {0}
            if len(sides) == 1:
                (lows if min(sides) * slope > 0 else highs).append(source.alone - factor.gap / slope)
            scale *= bool(sides)
        else:
            return None
    if not highs and (isinstance(rate, Random) or rate.real >= 0):
        return None
    cases = []
    for j, low in enumerate(lows):
        between = [] if highs else [-_antiderivative(degree, rate, low)]
        for k, high in enumerate(highs):
            chosen = first_largest([-each for each in highs], k) * indicator(high - low, frozenset([1]))
            between.append(chosen * (_antiderivative(degree, rate, high) - _antiderivative(degree, rate, low)))
        cases.append(first_largest(lows, j) * total(between))
    return total(cases) * product(others) * scale


def _antiderivative(degree: int, rate: Number, x: Scalar) -> Scalar:
    """Of x^degree exp(rate x)."""
    if not rate:
        return divide(_raised(x, degree + 1), degree + 1)
    terms = (-perm(degree, j) * power(-rate, -j - 1) * _raised(x, degree - j) for j in range(degree + 1))
    return total(terms) * exponential(rate * x)


def _raised(x: Scalar, degree: int) -> Scalar:
    return x**degree if isinstance(x, Random) else power(x, degree)
