"""Changes of variable that leave a product of factors with fewer sources, or with plainer ones."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import cast

import gmpy2

from ..core.distribution import Distribution
from ..core.lists import Listed
from ..core.random import (
    SIGNS,
    Applied,
    Monomial,
    Quantity,
    Random,
    RandomFactor,
    Replacements,
    Scalar,
    Source,
    Test,
    by_age,
    complement,
    indicator,
    is_random,
    product,
    randoms_in,
    total,
)
from ..core.replacing import Square, nested, substitute_monomial
from ..notation.arithmetic import exponential, logarithm
from ..notation.brackets import largest
from ..numerics.linear import eigenpairs, inner
from ..numerics.meter import Number, Real, bits, spend, tiny
from ..numerics.numbers import INF, divide, real, tame, whole
from ..numerics.refusals import OutOfRange
from ..numerics.shapes import build
from .distributions import Beta, Binomial, Discrete, Gamma, Geometric, NegativeBinomial, Normal, Poisson, Table


def order_statistic(rank: Number, values: Listed) -> Quantity:
    if not 1 <= whole(rank) <= len(values):
        raise OutOfRange(f"a list of {len(values)} has no member of rank {rank}")
    if rank in (1, len(values)):
        return largest(*values) if rank > 1 else -largest(*(-value for value in values))
    return (
        Applied(order_statistic, rank, values).alone if is_random(values) else sorted(values, key=real)[whole(rank) - 1]
    )


def rate_of(factor: RandomFactor, source: Source) -> Number | None:
    """The t of a factor exp(tX), or None."""
    exponent = factor.parts[0] if isinstance(factor, Applied) and factor.meaning is exponential else None
    return exponent.slopes().get(source) if isinstance(exponent, Random) else None


def is_finite(distribution: Distribution) -> bool:
    return isinstance(distribution, Discrete) and distribution.high < INF


def masses_of(source: Source) -> dict[Real, Real]:
    """For a source with finitely many values."""
    own = source.distribution
    assert isinstance(own, Discrete)
    return {x: mass for x in own.outcomes(own.low, own.high) if (mass := own.density(x))}


def simplified(factors: Monomial) -> Scalar | None:
    """A variable with the mean of the product that is easier to average, or None."""
    for change in (_unlog, _merge_sums, _bound_largest, _diagonalise, _rotate, _split):
        if (simpler := change(factors)) is not None:
            return simpler
    return None


def _everything(factors: Monomial) -> list[RandomFactor]:
    return list(dict.fromkeys(inner for factor in factors for inner in (*nested(factor), factor)))


def _operands(factors: Monomial) -> Iterator[Random]:
    return (operand for factor in _everything(factors) for operand in randoms_in(factor.parts))


def _convolved(left: dict[Number, Number], right: dict[Number, Number]) -> dict[Number, Number]:
    spend(3 * len(left) * len(right))
    masses: dict[Number, Number] = defaultdict(int)
    for x, first in left.items():
        for y, second in right.items():
            masses[x + y] += first * second
    return {x: tame(mass) for x, mass in masses.items()}


def _family(distribution: Distribution, slope: Number) -> object:
    """The same for distributions whose multiples have a sum of known distribution."""
    if isinstance(distribution, Gamma | Poisson | Binomial | Geometric):
        return type(distribution), _rounded(slope), getattr(distribution, "p", None)
    return type(distribution) if isinstance(distribution, Normal) else is_finite(distribution)


def _sum_of(slopes: dict[Source, Number]) -> Scalar:
    first, slope = next(iter(slopes.items()))
    if first.kind is Normal:
        return Source(Normal, sum(own * own * source.parts[0] for source, own in slopes.items())).alone
    if first.kind in (Gamma, Poisson, Binomial):  # their first parameters add
        return slope * Source(first.kind, sum(source.parts[0] for source in slopes), *first.parts[1:]).alone
    if first.kind is Geometric:
        return slope * Source(NegativeBinomial, len(slopes), *first.parts).alone
    tables = [{own * x: mass for x, mass in masses_of(source).items()} for source, own in slopes.items()]
    return Source(Table, reduce(_convolved, tables)).alone


def _merge_sums(factors: Monomial) -> Scalar | None:
    """Sources that only ever occur in the same combination become one source: X + Y, say, or X² + Y² if normal."""
    coefficients: dict[RandomFactor, dict[Hashable, Number]] = defaultdict(dict)
    degrees: dict[RandomFactor, set[int]] = defaultdict(set)
    apart = set(factors)
    for place, operand in enumerate(_operands(factors)):
        for monomial, coefficient in operand.terms.items():
            bare = [factor for factor in monomial if isinstance(factor, Source)]
            if len(set(bare)) == 1 and bare[0].settled:
                coefficients[bare[0]][place, tuple(each for each in monomial if each is not bare[0])] = coefficient
                degrees[bare[0]].add(len(bare))
            else:
                apart.update(bare)
    groups: dict[Hashable, dict[Source, Number]] = defaultdict(dict)
    for source, found in coefficients.items():
        first = next(iter(found.values()))
        if source in apart or not isinstance(source, Source):
            continue
        if degrees[source] == {1} and (family := _family(source.distribution, first)):
            groups[family, *((place, _rounded(divide(own, first))) for place, own in found.items())][source] = first
        elif degrees[source] == {2} and isinstance(source.distribution, Normal):
            groups[frozenset((at, _rounded(own * real(source.parts[0]))) for at, own in found.items())][source] = 0
    new: Replacements = {}
    for group in (group for group in groups.values() if len(group) > 1):
        kept, *others = group
        if group[kept]:
            new[kept] = _sum_of(group) / group[kept]
        else:
            new[kept] = Square(2 * kept.parts[0] * Source(Gamma, divide(len(group), 2)).alone)  # type: ignore[assignment]
        new |= dict.fromkeys(others, 0)
    return substitute_monomial(factors, new) if new else None


def _unlog(factors: Monomial) -> Scalar | None:
    """A uniform U under a logarithm is exp(-X), for an exponential X; and so is 1 - U.

    Any other beta variable B under log(1 - B) is turned round, as digits are kept near 0 but not near 1.
    """
    logged = [factor.parts[0] for factor in _everything(factors) if getattr(factor, "meaning", None) is logarithm]
    new: Replacements = {}
    for each in (each for each in logged if isinstance(each, Random) and len(each.sources) == 1):
        for source, slope in each.slopes().items():
            if (source.kind, source.parts) == (Beta, (1, 1)) and each.terms.get((), 0) in (0, -slope):
                share = exponential(-Source(Gamma, 1).alone)
                new[source] = 1 - share if () in each.terms else share
            elif source.kind is Beta and len(logged) == 1 and each.terms.get((), 0) == -slope:
                new[source] = 1 - Source(Beta, *source.parts[::-1]).alone
    return substitute_monomial(factors, new) if new else None


def _rounded(number: Number) -> Number:
    """Equal for numbers that differ only by rounding."""
    return gmpy2.mpc(number, precision=bits() - 24)


def _diagonalise(factors: Monomial) -> Scalar | None:
    """Turns the normal sources until no quadratic form in them has a cross term, as in the sample variance."""
    forms: dict[Hashable, dict[Monomial, Number]] = defaultdict(dict)
    for place, operand in enumerate(_operands(factors)):
        for monomial, coefficient in operand.terms.items():
            pair = tuple(f for f in monomial if isinstance(f, Source) and isinstance(f.distribution, Normal))
            if len(pair) == 2:
                scale = gmpy2.sqrt(real(pair[0].parts[0] * pair[1].parts[0])) / len(set(pair))
                forms[place, tuple(each for each in monomial if each not in pair)][pair] = real(coefficient) * scale
    if all(first is second for form in forms.values() for first, second in form):
        return None
    sources = sorted({source for form in forms.values() for pair in form for source in pair}, key=by_age)
    tables = [[[form.get((a, b), form.get((b, a), 0)) for b in sources] for a in sources] for form in forms.values()]
    tables = [[[x / max(abs(y) for line in rows for y in line) for x in row] for row in rows] for rows in tables]
    mixed = build(
        len(sources), len(sources), lambda j, k: sum(gmpy2.sqrt(2 + at) * t[j][k] for at, t in enumerate(tables))
    )
    axes = [[x if abs(x) > tiny(bits() - 24) else 0 for x in axis] for _, axis in eigenpairs(mixed)]
    crossings = (inner([inner(row, u) for row in rows], v) for rows in tables for u, v in combinations(axes, 2))
    if any(abs(crossing) > tiny(bits() - 24) for crossing in crossings):
        return None
    turned = [Source(Normal, 1).alone for _ in sources]
    parts = (total(axis[at] * each for axis, each in zip(axes, turned, strict=True)) for at in range(len(sources)))
    return substitute_monomial(
        factors, {s: gmpy2.sqrt(real(s.parts[0])) * part for s, part in zip(sources, parts, strict=True)}
    )


def _bound_largest(factors: Monomial) -> Scalar | None:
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


def normal_slopes(value: Random) -> dict[Source, Number]:
    return {source: slope for source, slope in value.slopes().items() if isinstance(source.distribution, Normal)}


def rotation(slopes: dict[Source, Number]) -> Replacements:
    """Normal sources in terms of new independent ones, of which one is their combination with these slopes."""
    variances = {source: slope * slope * source.parts[0] for source, slope in slopes.items()}
    rest: Scalar = Source(Normal, sum(variances.values())).alone
    new: Replacements = {}
    while variances:
        source, own = variances.popitem()
        share = divide(own, own + sum(variances.values()))
        part = share * rest + (Source(Normal, share * sum(variances.values())).alone if variances else 0)
        new[source], rest = part / slopes[source], rest - part
    return new


def _rotate(factors: Monomial) -> Scalar | None:
    """Turns the normal sources until each operand has at most one that the simpler operands lack."""
    taken: set[Source] = set()
    for slopes in sorted(map(normal_slopes, _operands(factors)), key=len):
        free = {source: slopes[source] for source in sorted(slopes.keys() - taken, key=by_age)}
        if len(free) > 1:
            return substitute_monomial(factors, rotation(free))
        taken.update(free)
    return None


def _split(factors: Monomial) -> Scalar | None:
    """Takes a maximum, or a test inside an operand, one case at a time."""
    cases: list[tuple[Scalar, Scalar]]
    for factor in _everything(factors):
        listable = all(isinstance(source, Source) and is_finite(source.distribution) for source in factor.sources)
        if isinstance(factor, Test) and factor not in factors and not listable:
            cases = [(factor.alone, 1), (complement(factor.alone), 0)]
        elif isinstance(factor, Applied) and factor.meaning is largest:
            cases = [(first_largest(factor.parts, index), part) for index, part in enumerate(factor.parts)]
        elif isinstance(factor, Applied) and factor.meaning is order_statistic:
            rank, values = cast(tuple[int, Sequence[Scalar]], factor.parts)
            cases = [(_has_rank(values, index, whole(rank)), part) for index, part in enumerate(values)]
        else:
            continue
        return total(event * substitute_monomial(factors, {factor: value}) for event, value in cases)
    return None


def first_largest(values: Sequence[Scalar], index: int) -> Scalar:
    return _has_rank(values, index, len(values))


def _has_rank(values: Sequence[Scalar], index: int, rank: int) -> Scalar:
    """The event that just rank - 1 of the others lie below this one. Of equal values, the later lies below."""
    others = [other for other in range(len(values)) if other != index]
    signs = {other: frozenset([1] if other < index else [0, 1]) for other in others}
    return total(
        product(indicator(values[index] - values[j], signs[j] if j in below else SIGNS - signs[j]) for j in others)
        for below in combinations(others, rank - 1)
    )
