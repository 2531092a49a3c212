"""The mean of a random variable. Independent factors are averaged apart, and linked ones one source at a time."""

from collections.abc import Iterator
from itertools import pairwise

import gmpy2

from ..core.distribution import Distribution
from ..core.random import (
    Alike,
    Monomial,
    NeedsOutcome,
    Random,
    RandomFactor,
    Replacements,
    Scalar,
    Source,
    Test,
    by_age,
    total,
)
from ..core.replacing import substitute, substitute_monomial
from ..numerics.matrix import Matrix
from ..numerics.meter import Number, Real, chose, spend
from ..numerics.numbers import INF, divide, square_root
from .antiderivatives import integrated
from .distributions import Discrete, Table
from .substitutions import is_finite, rate_of, simplified


def mean(value: Alike) -> Alike:
    if isinstance(value, Matrix):
        return value.map(mean)
    if not isinstance(value, Random):
        return value
    known: dict[Monomial, Scalar] = {}
    terms = []
    coefficient: Scalar
    for monomial, coefficient in value.terms.items():
        for linked in _linked(monomial):
            if linked not in known:
                known[linked] = _mean_of_linked(linked)
            coefficient = known[linked] * coefficient
        terms.append(coefficient)
    return total(terms)


def _linked(monomial: Monomial) -> list[Monomial]:
    """The factors in groups that share no source."""
    spend(4 * len(monomial))
    if len(monomial) == 1:
        return [monomial]
    groups: list[tuple[frozenset[RandomFactor], Monomial]] = []
    for factor in monomial:
        sources, members = factor.sources, tuple([factor])  # noqa: C409
        for group in [group for group in groups if not sources.isdisjoint(group[0])]:
            groups.remove(group)
            sources, members = sources | group[0], group[1] + members
        groups.append((sources, members))
    return [members for _, members in groups]


def _mean_of_linked(factors: Monomial) -> Scalar:
    spend(20)
    sources = sorted(frozenset().union(*[factor.sources for factor in factors]), key=by_age)
    if all(type(factor) is RandomFactor for factor in factors):
        return Random({factors: 1})
    if any(type(source) is RandomFactor for source in sources):
        raise NeedsOutcome
    settled = [source for source in sources if isinstance(source, Source) and source.settled]
    if len(sources) == 1:
        source = settled[0]
        if isinstance(source.distribution, Table) or all(factor is source for factor in factors):
            return _average(factors, source, source.distribution.low, source.distribution.high)
        if all(rates := [rate_of(factor, source) for factor in factors]):
            return source.distribution.generating(total(filter(None, rates)))
    if (simpler := simplified(factors)) is not None:
        return mean(simpler)
    exactly = len(sources) > 1 or any(rate_of(factor, settled[0]) for factor in factors)
    for source in sorted(settled, key=lambda each: sum(_grip(factor, each) for factor in factors)):
        if exactly and (simpler := integrated(factors, source)) is not None:
            return mean(simpler)
    source = max(
        settled, key=lambda each: (is_finite(each.distribution), sum(_grip(factor, each) for factor in factors))
    )
    decided = [factor for factor in factors if _roots(factor, source) is not None]
    others = tuple(factor for factor in factors if factor not in decided)
    return total(_average(others, source, a, b) for a, b in _pieces(factors, decided, source))


def _grip(factor: RandomFactor, source: Source) -> int:
    """How much simpler the factor gets once the source is known. What is linear is easy to leave for later."""
    terms = factor.gap.terms if isinstance(factor, Test) else {(factor,): 1}
    linear = all(sum(1 if each is source else 2 for each in term if source in each.sources) < 2 for term in terms)
    return (source in factor.sources) * (1 if linear else 3)


def _average(factors: Monomial, source: Source, a: Real, b: Real) -> Number:
    if all(factor is source for factor in factors):
        return source.distribution.moment(len(factors), a, b)

    def given(x: Real) -> Number:
        new: Replacements = {source: x}
        new = source.cases.setdefault(x, new) if isinstance(source.distribution, Table) else new
        return mean(substitute_monomial(factors, new))  # type: ignore[return-value]  # no placeholder is left

    return source.distribution.average(given, a, b)


def _roots(factor: RandomFactor, source: Source) -> list[Real] | None:
    """Where a test changes, if it is of the first or second degree in the source and in nothing else."""
    powers = [(source,) * degree for degree in range(3)]
    if not isinstance(factor, Test) or factor.gap.terms.keys() - powers:
        return None
    c, b, a = (factor.gap.terms.get(monomial, 0) for monomial in powers)
    if not a or b * b <= 4 * a * c:
        return [divide(-b, 2 * a) if a else divide(-c, b)]
    return [divide(-b + sign * square_root(b * b - 4 * a * c), 2 * a) for sign in (-1, 1)]


def _reaches(factors: Monomial, source: Source) -> Iterator[tuple[Test, Real, Real, Real]]:
    """For each test that is linear in several sources: this one's slope, and the least and greatest of the rest."""
    for test in factors:
        if isinstance(test, Test) and len(slopes := test.gap.slopes()) == len(test.sources) > 1 and source in slopes:
            own, shift = slopes.pop(source), test.gap.terms.get((), 0)
            ends = [
                sorted((slope * other.distribution.low, slope * other.distribution.high))
                for other, slope in slopes.items()
            ]
            yield test, own, shift + sum(low for low, _ in ends), shift + sum(high for _, high in ends)


def _pieces(factors: Monomial, decided: list[RandomFactor], source: Source) -> list[tuple[Real, Real]]:
    """The ranges of the source in which the decided tests hold, and the other tests can."""
    distribution, reaches = source.distribution, list(_reaches(factors, source))
    roots = [root for test in decided for root in _roots(test, source) or ()]
    roots += [divide(-end, slope) for _, slope, *ends in reaches for end in ends if abs(end) < INF]
    ranges = _ranges(distribution, [root for root in roots if distribution.low <= root <= distribution.high])

    def possible(a: Real, b: Real) -> bool:
        x = divide(a + b, 2) if a > -INF and b < INF else abs(a) * 2 + 1 if a > -INF else -abs(min(b, 0)) * 2 - 1
        for test, slope, low, high in reaches:
            least, most = (gmpy2.sign(total((slope * x, end))) for end in (low, high))
            if test.signs.isdisjoint(range(least, most + 1)):
                return False
        return all(substitute(test.alone, {source: x}) for test in decided)

    live = [possible(a, b) for a, b in ranges]
    chose((*live, *(ranges if isinstance(distribution, Discrete) else [root < distribution.low for root in roots])))
    return [piece for piece, alive in zip(ranges, live, strict=True) if alive]


def _ranges(distribution: Distribution, cuts: list[Real]) -> list[tuple[Real, Real]]:
    if isinstance(distribution, Table):
        return [(x, x) for x in distribution.masses]
    if isinstance(distribution, Discrete):
        floors = [int(gmpy2.floor(cut)) for cut in cuts]
        starts = {distribution.low} | {
            floor + step for floor in floors for step in range(3) if floor + step <= distribution.high
        }
        return [(a, after - 1) for a, after in pairwise([*sorted(starts), distribution.high + 1])]
    return list(pairwise(sorted({distribution.low, *cuts, distribution.high})))
