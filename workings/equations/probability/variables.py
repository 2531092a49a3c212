"""Random variables as polynomials in independent sources and in functions of those, so that structure is kept."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from gmpy2 import mpfr

from workings.equations.numerics.matrix import Elastic, Matrix
from workings.equations.numerics.meter import bits, chose, meter, spend, tiny
from workings.equations.numerics.numbers import divide, real
from workings.equations.operators.arrays import Listed

if TYPE_CHECKING:
    from workings.equations.probability.laws import Law

_serials = count()
by_age = attrgetter("serial")
SIGNS = frozenset((-1, 0, 1))


class NeedsOutcome(Exception):
    """A random variable stands where only a number will do."""


class Factor:
    """A bare one is a placeholder that averaging leaves alone."""

    parts: Any = ()

    def __init__(self) -> None:
        spend(6)
        self.serial = next(_serials)
        self.sources: frozenset[Factor] = sources_of(self.parts) or frozenset([self])

    def remade(self, parts: Any) -> Any:
        raise NeedsOutcome

    @property
    def alone(self) -> Random:
        return Random({(self,): 1})


class Source(Factor):
    """Independent of every other source, given its parameters. `owner` is the printed variable that it serves."""

    def __init__(self, kind: Callable[..., Law], *parameters: Any, owner: Any = None) -> None:
        self.kind, self.parts, self.owner = kind, parameters, owner
        super().__init__()
        self.sources |= {self}
        self.settled = len(self.sources) == 1
        self.law: Law = kind(*parameters) if self.settled else None  # type: ignore[assignment]
        self.cases: dict[Any, Replacements] = {}

    def remade(self, parts: Any) -> Any:
        return Source(self.kind, *parts).alone


class Test(Factor):
    """The indicator that the gap has one of these signs."""

    __test__ = False

    def __init__(self, gap: Random, signs: frozenset[int]) -> None:
        self.gap, self.signs, self.parts = gap, signs, (gap,)
        super().__init__()

    def remade(self, parts: Any) -> Any:
        return indicator(parts[0], self.signs)


class Applied(Factor):
    """Any other function. It is called again, with what is then known, each time that an operand changes."""

    def __init__(self, meaning: Callable[..., Any], *operands: Any) -> None:
        self.meaning, self.parts = meaning, operands
        super().__init__()

    def remade(self, parts: Any) -> Any:
        return self.meaning(*parts)


Monomial = tuple[Factor, ...]  # oldest first; a power is a repeat
Replacements = dict[Factor, Any]


class Random:
    __slots__ = ("_sources", "terms")

    def __init__(self, terms: dict[Monomial, Any]) -> None:
        self.terms = terms
        self._sources: frozenset[Factor] | None = None

    @property
    def sources(self) -> frozenset[Factor]:
        if self._sources is None:
            self._sources = frozenset().union(*[factor.sources for monomial in self.terms for factor in monomial])
        return self._sources

    def slopes(self) -> dict[Source, Any]:
        """The coefficients of the sources that occur only in a term of their own."""
        own: dict[Source, Any] = {}
        tangled: set[Factor] = set()
        for monomial, coefficient in self.terms.items():
            if len(monomial) == 1 and isinstance(monomial[0], Source):
                own[monomial[0]] = coefficient
                tangled.update(monomial[0].sources - {monomial[0]})
            else:
                tangled.update(*[factor.sources for factor in monomial])
        return {source: slope for source, slope in own.items() if source not in tangled}

    def __add__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, Matrix | Elastic) else total((self, other))

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Matrix | Elastic):
            return NotImplemented
        if not isinstance(other, Random):
            spend(3 + len(self.terms))
            return Random({monomial: own * other for monomial, own in self.terms.items()}) if other else 0
        return collected(
            (tuple(sorted(first + second, key=by_age)), left * right)
            for first, left in self.terms.items()
            for second, right in other.terms.items()
        )

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, other: Any) -> Any:
        return self * divide(1, other)

    def __rtruediv__(self, other: Any) -> Any:
        return other * applied(divide, 1, self)

    def __pow__(self, exponent: int) -> Any:
        if exponent < 0:
            return 1 / self**-exponent
        spend(exponent)
        return product([self] * exponent)

    def __bool__(self) -> bool:
        raise NeedsOutcome


def terms_of(value: Any) -> dict[Monomial, Any]:
    return value.terms if isinstance(value, Random) else {(): value}


def collected(terms: Iterable[tuple[Monomial, Any]]) -> Any:
    """Adds like terms. What is left of a cancellation by rounding alone is dropped."""
    sums: dict[Monomial, Any] = {}
    for monomial, coefficient in terms:
        spend(5)
        if monomial in sums:
            added, coefficient = coefficient, coefficient + sums[monomial]
            if type(coefficient) is mpfr and abs(coefficient) < abs(added) * tiny(bits() - 16):
                coefficient, meter.cancelled = 0, True
        sums[monomial] = coefficient
    sums = {monomial: coefficient for monomial, coefficient in sums.items() if coefficient}
    return Random(sums) if any(sums) else sums.get((), 0)


def total(values: Iterable[Any]) -> Any:
    return collected(term for value in values for term in terms_of(value).items())


def product(values: Iterable[Any]) -> Any:
    result: Any = 1
    for value in values:
        result = value * result
    return result


def randoms_in(value: Any) -> Iterator[Random]:
    if isinstance(value, Random):
        yield value
    elif isinstance(value, Matrix | tuple | list):
        for member in value.entries if isinstance(value, Matrix) else value:
            yield from randoms_in(member)


def is_random(value: Any) -> bool:
    return next(randoms_in(value), None) is not None


def sources_of(value: Any) -> frozenset[Factor]:
    return frozenset().union(*[random.sources for random in randoms_in(value)])


def applied(meaning: Callable[..., Any], *operands: Any) -> Any:
    return Applied(partial(applied, meaning), *operands).alone if is_random(operands) else meaning(*operands)


def indicator(gap: Any, signs: frozenset[int]) -> Any:
    if isinstance(gap, Random):
        return Test(gap, signs).alone
    holds = int((real(gap) > 0) - (real(gap) < 0) in signs)
    chose(holds)
    return holds


def complement(event: Any) -> Any:
    """As a sum of disjoint events where it can be, since 1 - P loses a small probability."""
    (monomial, coefficient), *others = terms_of(event).items()
    tests = [factor for factor in monomial if isinstance(factor, Test)]
    if others or coefficient != 1 or len(tests) < len(monomial):
        return 1 - event
    return collected(((*tests[:index], Test(test.gap, SIGNS - test.signs)), 1) for index, test in enumerate(tests))


def substitute(value: Any, new: Replacements) -> Any:
    """Replaces factors at any depth. `new` also keeps what it has worked out, so that shared parts stay shared."""
    if isinstance(value, Random):
        return total([substitute_monomial(monomial, new) * own for monomial, own in value.terms.items()])
    if isinstance(value, Matrix):
        return value.map(lambda entry: substitute(entry, new))
    if isinstance(value, tuple | list):
        members = [substitute(member, new) for member in value]
        return Listed(value.first, members) if isinstance(value, Listed) else type(value)(members)
    return value


def substitute_monomial(monomial: Monomial, new: Replacements) -> Any:
    """Tests go first: where one fails, the other factors need have no value."""
    spend(4 + 2 * len(monomial))
    for factor in monomial:
        if type(factor) is Test and not isinstance(held := _replaced(factor, new), Random) and not held:
            return 0
    return product([_replaced(factor, new) for factor in monomial])


def _replaced(factor: Factor, new: Replacements) -> Any:
    if factor not in new:
        spend(10)
        changed = any(inner in new and not _is_itself(new[inner], inner) for inner in nested(factor))
        new[factor] = factor.remade(substitute(factor.parts, new)) if changed else factor.alone
    return new[factor]


def _is_itself(value: Any, factor: Factor) -> bool:
    return isinstance(value, Random) and value.terms == {(factor,): 1}


def nested(factor: Factor) -> Iterator[Factor]:
    """The factors inside this one, innermost first."""
    for random in randoms_in(factor.parts):
        for monomial in random.terms:
            for inner in monomial:
                if inner.parts:
                    yield from nested(inner)
                yield inner
