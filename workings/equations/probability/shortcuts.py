"""Changes of variable that leave a product of factors with fewer sources, or with plainer ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import Any

import gmpy2

from workings.equations.errors import OutOfRange
from workings.equations.numerics.meter import chose, spend
from workings.equations.numerics.numbers import INF, divide, real, tame, whole
from workings.equations.probability.laws import Binomial, Discrete, Gamma, Law, Normal, Poisson, Table
from workings.equations.probability.variables import (
    SIGNS,
    Applied,
    Factor,
    Monomial,
    Random,
    Source,
    Test,
    by_age,
    complement,
    indicator,
    is_random,
    nested,
    product,
    randoms_in,
    substitute_monomial,
    total,
)


def largest(*values: Any) -> Any:
    if is_random(values):
        return Applied(largest, *values).alone if len(values) > 1 else values[0]
    chose(values.index(max(values, key=real)))
    return max(values)


def order_statistic(rank: Any, values: Any) -> Any:
    if not 1 <= whole(rank) <= len(values):
        raise OutOfRange(f"a list of {len(values)} has no member of rank {rank}")
    if rank in (1, len(values)):
        return largest(*values) if rank > 1 else -largest(*(-value for value in values))
    return Applied(order_statistic, rank, values).alone if is_random(values) else sorted(values)[whole(rank) - 1]


def exponential(value: Any) -> Any:
    """A factor for each term, so that independent terms stay apart."""
    if not isinstance(value, Random):
        return gmpy2.exp(value) if value else 1
    terms = value.terms.items()
    return product(Applied(exponential, Random({key: own})).alone if key else gmpy2.exp(own) for key, own in terms)


def rate_of(factor: Factor, source: Source) -> Any:
    """The t of a factor exp(tX), or None."""
    is_exponential = isinstance(factor, Applied) and factor.meaning is exponential
    return factor.parts[0].slopes().get(source) if is_exponential else None


def is_finite(law: Law) -> bool:
    return isinstance(law, Discrete) and law.high < INF


def shortcut(factors: Monomial) -> Any:
    """A variable with the mean of the product that is easier to average, or None."""
    for change in (_merge_sums, _bound_largest, _rotate, _split):
        if (simpler := change(factors)) is not None:
            return simpler
    return None


def _everything(factors: Monomial) -> list[Factor]:
    return list(dict.fromkeys(inner for factor in factors for inner in (*nested(factor), factor)))


def _operands(factors: Monomial) -> Iterator[Random]:
    return (operand for factor in _everything(factors) for operand in randoms_in(factor.parts))


def _convolved(left: dict[Any, Any], right: dict[Any, Any]) -> dict[Any, Any]:
    spend(3 * len(left) * len(right))
    masses: dict[Any, Any] = defaultdict(int)
    for x, first in left.items():
        for y, second in right.items():
            masses[x + y] += first * second
    return {x: tame(mass) for x, mass in masses.items()}


def _family(law: Any, slope: Any) -> Any:
    """The same for laws whose multiples have a sum of known law."""
    if isinstance(law, Gamma | Poisson | Binomial):
        return type(law), slope, getattr(law, "chance", None)
    return type(law) if isinstance(law, Normal) else is_finite(law)


def _sum_of(slopes: dict[Source, Any]) -> Any:
    members: list[tuple[Any, Any]] = [(source.law, slope) for source, slope in slopes.items()]
    (first, slope), laws = members[0], [law for law, _ in members]
    if isinstance(first, Normal):
        return Source(Normal, sum(own * own * law.variance for law, own in members)).alone
    if isinstance(first, Gamma):
        return slope * Source(Gamma, sum(law.shape for law in laws)).alone
    if isinstance(first, Poisson):
        return slope * Source(Poisson, sum(law.rate for law in laws)).alone
    if isinstance(first, Binomial):
        return slope * Source(Binomial, sum(law.high for law in laws), first.chance).alone
    tables = [{own * x: law.density(x) for x in law.outcomes(law.low, law.high)} for law, own in members]
    return Source(Table, reduce(_convolved, tables)).alone


def _merge_sums(factors: Monomial) -> Any:
    """Sources that only ever occur in the same combination become one source."""
    slopes: dict[Any, dict[int, Any]] = defaultdict(dict)
    apart = set(factors)
    for place, operand in enumerate(_operands(factors)):
        for monomial, slope in operand.terms.items():
            if len(monomial) == 1 and isinstance(monomial[0], Source) and monomial[0].settled:
                slopes[monomial[0]][place] = slope
            else:
                apart.update(monomial)
    groups: dict[Any, dict[Source, Any]] = defaultdict(dict)
    for source, found in slopes.items():
        first = next(iter(found.values()))
        if source not in apart and (family := _family(source.law, first)):
            groups[family, *((place, divide(slope, first)) for place, slope in found.items())][source] = first
    new: dict[Factor, Any] = {}
    for group in groups.values():
        if len(group) > 1:
            kept, *others = group
            new |= {kept: _sum_of(group) / group[kept], **dict.fromkeys(others, 0)}
    return substitute_monomial(factors, new) if new else None


def _bound_largest(factors: Monomial) -> Any:
    """A maximum is below a bound when all its operands are."""
    for test in factors:
        if not isinstance(test, Test) or len(test.signs - {0}) != 1:
            continue
        for monomial, slope in test.gap.terms.items():
            if len(monomial) == 1 and getattr(monomial[0], "meaning", None) is largest:
                below = (-1 if slope > 0 else 1) in test.signs
                rest = test.gap - slope * monomial[0].alone
                signs = test.signs if below else SIGNS - test.signs
                event = product(indicator(slope * part + rest, signs) for part in monomial[0].parts)
                return substitute_monomial(factors, {test: event if below else complement(event)})
    return None


def normal_slopes(value: Random) -> dict[Source, Any]:
    return {source: slope for source, slope in value.slopes().items() if isinstance(source.law, Normal)}


def rotation(slopes: dict[Source, Any]) -> dict[Factor, Any]:
    """Normal sources in terms of new independent ones, of which one is their combination with these slopes."""
    variances = {source: slope * slope * source.parts[0] for source, slope in slopes.items()}
    rest = Source(Normal, sum(variances.values())).alone
    new: dict[Factor, Any] = {}
    while variances:
        source, own = variances.popitem()
        share = divide(own, own + sum(variances.values()))
        part = share * rest + (Source(Normal, share * sum(variances.values())).alone if variances else 0)
        new[source], rest = part / slopes[source], rest - part
    return new


def _rotate(factors: Monomial) -> Any:
    """Turns the normal sources until each operand has at most one that the simpler operands lack."""
    taken: set[Source] = set()
    for slopes in sorted(map(normal_slopes, _operands(factors)), key=len):
        free = {source: slopes[source] for source in sorted(slopes.keys() - taken, key=by_age)}
        if len(free) > 1:
            return substitute_monomial(factors, rotation(free))
        taken.update(free)
    return None


def _split(factors: Monomial) -> Any:
    """Takes a maximum, or a test inside an operand, one case at a time."""
    for factor in _everything(factors):
        listable = all(isinstance(source, Source) and is_finite(source.law) for source in factor.sources)
        if isinstance(factor, Test) and factor not in factors and not listable:
            cases = [(factor.alone, 1), (complement(factor.alone), 0)]
        elif isinstance(factor, Applied) and factor.meaning is largest:
            cases = [(first_largest(factor.parts, index), part) for index, part in enumerate(factor.parts)]
        elif isinstance(factor, Applied) and factor.meaning is order_statistic:
            rank, values = factor.parts
            cases = [(_has_rank(values, index, whole(rank)), part) for index, part in enumerate(values)]
        else:
            continue
        return total(event * substitute_monomial(factors, {factor: value}) for event, value in cases)
    return None


def first_largest(values: Sequence[Any], index: int) -> Any:
    return _has_rank(values, index, len(values))


def _has_rank(values: Sequence[Any], index: int, rank: int) -> Any:
    """The event that just rank - 1 of the others lie below this one. Of equal values, the later lies below."""
    others = [other for other in range(len(values)) if other != index]
    signs = {other: frozenset([1] if other < index else [0, 1]) for other in others}
    return total(
        product(indicator(values[index] - values[j], signs[j] if j in below else SIGNS - signs[j]) for j in others)
        for below in combinations(others, rank - 1)
    )
