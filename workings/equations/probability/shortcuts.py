"""Changes of variable that leave a product of factors with fewer sources, or with plainer ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import add
from typing import Any

import gmpy2

from workings.equations.errors import OutOfRange
from workings.equations.numerics.meter import chose, spend
from workings.equations.numerics.numbers import INF, divide, real, tame, whole
from workings.equations.probability.laws import Binomial, Discrete, Gamma, Largest, Law, Normal, Poisson, Table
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
    sources_of,
    substitute_monomial,
    total,
)

Scaled = Sequence[tuple[Law, Any, Any]]  # the variables `shift + slope * X`, each as (law of X, slope, shift)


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
    for change in (_merge_sums, _merge_largest, _rotate, _split):
        if (simpler := change(factors)) is not None:
            return simpler
    return None


def _everything(factors: Monomial) -> list[Factor]:
    return list(dict.fromkeys(inner for factor in factors for inner in (*nested(factor), factor)))


def _operands(factors: Monomial) -> Iterator[Random]:
    return (operand for factor in _everything(factors) for operand in randoms_in(factor.parts))


def _table(members: Scaled, combine: Callable[[Any, Any], Any]) -> Source:
    def masses(law: Any, slope: Any, shift: Any) -> dict[Any, Any]:
        return {shift + slope * x: law.density(x) for x in law.outcomes(law.low, law.high)}

    def joined(left: dict[Any, Any], right: dict[Any, Any]) -> dict[Any, Any]:
        spend(3 * len(left) * len(right))
        both: dict[Any, Any] = defaultdict(int)
        for x, first in left.items():
            for y, second in right.items():
                both[combine(x, y)] += first * second
        return {x: tame(mass) for x, mass in both.items()}

    return Source(Table, reduce(joined, [masses(*member) for member in members]))


def _family(law: Any, slope: Any) -> Any:
    """The same for laws whose multiples have a sum of known law."""
    if isinstance(law, Gamma | Poisson | Binomial):
        return type(law), slope, getattr(law, "chance", None)
    return type(law) if isinstance(law, Normal) else is_finite(law)


def _sum_of(members: Any) -> Any:
    (first, slope, _), laws = members[0], [law for law, _, _ in members]
    if isinstance(first, Normal):
        return Source(Normal, sum(own * own * law.variance for law, own, _ in members)).alone
    if isinstance(first, Gamma):
        return slope * Source(Gamma, sum(law.shape for law in laws)).alone
    if isinstance(first, Poisson):
        return slope * Source(Poisson, sum(law.rate for law in laws)).alone
    if isinstance(first, Binomial):
        return slope * Source(Binomial, sum(law.high for law in laws), first.chance).alone
    return _table(members, add).alone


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
            merged = _sum_of([(source.law, slope, 0) for source, slope in group.items()])
            new |= {kept: merged / group[kept], **dict.fromkeys(others, 0)}
    return substitute_monomial(factors, new) if new else None


def _merge_largest(factors: Monomial) -> Any:
    """The largest of sources that occur nowhere else becomes one source."""
    for factor in _everything(factors):
        if isinstance(factor, Applied) and factor.meaning is largest:
            plain = [part for part in randoms_in(factor.parts) if len(part.sources) == len(part.slopes()) == 1]
            members = [
                (own.law, slope, part.terms.get((), 0)) for part in plain for own, slope in part.slopes().items()
            ]
            if len(sources_of(plain)) != len(plain) or len(plain) < 2:
                continue
            if all(is_finite(law) for law, _, _ in members):
                merged = _table(members, max).alone
            elif any(isinstance(law, Discrete) for law, _, _ in members):
                continue
            elif all(isinstance(law, Gamma) and law.shape == 1 and slope < 0 == shift for law, slope, shift in members):
                merged = Source(Gamma, 1).alone / sum(divide(1, slope) for _, slope, _ in members)
            else:
                merged = Source(Largest, tuple(members)).alone
            others = [part for part in factor.parts if part not in plain]
            simpler = substitute_monomial(factors, {factor: largest(merged, *others)})
            if sources_of(simpler).isdisjoint(sources_of(plain)):
                return simpler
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
    if all(
        isinstance(source, Source) and source.settled and is_finite(source.law)
        for source in sources_of([factor.alone for factor in factors])
    ):
        return None
    for factor in _everything(factors):
        if isinstance(factor, Test) and factor not in factors:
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
