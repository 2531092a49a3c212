"""Integrates out a uniform or exponential source exactly, where its range depends linearly on other variables."""

from __future__ import annotations

from math import factorial, perm
from typing import Any

from workings.equations.numerics.numbers import INF, divide, is_whole, power, whole
from workings.equations.probability.laws import Beta, Gamma
from workings.equations.probability.shortcuts import exponential, first_largest, rate_of
from workings.equations.probability.variables import Monomial, Random, Source, Test, indicator, product, total


def integrated(factors: Monomial, source: Source) -> Any:
    """The product averaged over the source, or None unless that is only in powers, exponentials and linear tests."""
    law = source.law
    if isinstance(law, Gamma) and is_whole(law.shape) and law.shape < 30:
        degree, rate, scale = whole(law.shape) - 1, -1, divide(1, factorial(whole(law.shape) - 1))
    elif isinstance(law, Beta) and law.first == law.second == 1:
        degree, rate, scale = 0, 0, 1
    else:
        return None
    lows, highs, others = [law.low], [law.high] if law.high < INF else [], []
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
    if not highs and rate.real >= 0:
        return None
    cases = []
    for j, low in enumerate(lows):
        between = [] if highs else [-_antiderivative(degree, rate, low)]
        for k, high in enumerate(highs):
            chosen = first_largest([-each for each in highs], k) * indicator(high - low, frozenset([1]))
            between.append(chosen * (_antiderivative(degree, rate, high) - _antiderivative(degree, rate, low)))
        cases.append(first_largest(lows, j) * total(between))
    return total(cases) * product(others) * scale


def _antiderivative(degree: int, rate: Any, x: Any) -> Any:
    """Of x^degree exp(rate x)."""
    if not rate:
        return divide(_raised(x, degree + 1), degree + 1)
    terms = (-perm(degree, j) * power(-rate, -j - 1) * _raised(x, degree - j) for j in range(degree + 1))
    return total(terms) * exponential(rate * x)


def _raised(x: Any, degree: int) -> Any:
    return x**degree if isinstance(x, Random) else power(x, degree)
