"""Random variables as polynomials in independent sources and in functions of those, so that structure is kept."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import count
from operator import attrgetter
from typing import TypeAlias, TypeVar, cast

from gmpy2 import mpfr, mpq

from ..numerics.matrix import Additive, Array, Entry, Matrix, Numeric, Operand, Unsized
from ..numerics.meter import Number, Real, bits, chose, meter, spend, tiny
from ..numerics.numbers import divide, real
from .distribution import Distribution

Held = TypeVar("Held")  # anything that may have random variables in it
_serials = count()
by_age = attrgetter("serial")
NUMBERS = {mpfr, int, mpq}  # the usual ones, for a quick test
SIGNS = frozenset((-1, 0, 1))


class NeedsOutcome(Exception):
    """A random variable stands where only a number will do."""


class RandomFactor:
    """A bare one is a placeholder that averaging leaves alone."""

    parts: tuple[Scalar, ...] = ()

    def __init__(self) -> None:
        spend(6)
        self.serial = next(_serials)
        self.sources: frozenset[RandomFactor] = sources_of(self.parts) or frozenset([self])

    def remade(self, parts: tuple[Scalar, ...]) -> Scalar:
        raise NeedsOutcome

    @property
    def alone(self) -> Random:
        return Random({(self,): 1})


class Source(RandomFactor):
    """Independent of every other source, given its parameters. `owner` is the printed variable that it serves."""

    def __init__(self, kind: Callable[..., Distribution], *parameters: object, owner: Hashable = None) -> None:
        self.kind, self.parts, self.owner = kind, parameters, owner  # type: ignore[assignment]  # a table's is a dict
        super().__init__()
        self.sources |= {self}
        self.settled = len(self.sources) == 1
        self.distribution = kind(*parameters) if self.settled else Distribution()
        self.cases: dict[Number, Replacements] = {}

    def remade(self, parts: tuple[Scalar, ...]) -> Scalar:
        return Source(self.kind, *parts).alone


class Test(RandomFactor):
    """The indicator that the gap has one of these signs."""

    __test__ = False

    def __init__(self, gap: Random, signs: frozenset[int]) -> None:
        self.gap, self.signs, self.parts = gap, signs, (gap,)
        super().__init__()

    def remade(self, parts: tuple[Scalar, ...]) -> Scalar:
        return indicator(parts[0], self.signs)


class Applied(RandomFactor):
    """Any other function. It is called again, with what is then known, each time that an operand changes."""

    def __init__(self, meaning: Callable[..., object], *operands: object) -> None:
        self.meaning, self.parts = meaning, cast(tuple[Scalar, ...], operands)
        super().__init__()

    def remade(self, parts: tuple[Scalar, ...]) -> Scalar:
        return self.meaning(*parts)  # type: ignore[return-value]


Monomial = tuple[RandomFactor, ...]  # oldest first; a power is a repeat
Replacements = dict[RandomFactor, "Scalar"]


class Random(Additive):
    __slots__ = ("_sources", "terms")

    def __init__(self, terms: dict[Monomial, Number]) -> None:
        self.terms = terms
        self._sources: frozenset[RandomFactor] | None = None

    @property
    def sources(self) -> frozenset[RandomFactor]:
        if self._sources is None:
            self._sources = frozenset().union(*[factor.sources for monomial in self.terms for factor in monomial])
        return self._sources

    def slopes(self) -> dict[Source, Number]:
        """The coefficients of the sources that occur only in a term of their own."""
        own: dict[Source, Number] = {}
        tangled: set[RandomFactor] = set()
        for monomial, coefficient in self.terms.items():
            if len(monomial) == 1 and isinstance(monomial[0], Source):
                own[monomial[0]] = coefficient
                tangled.update(monomial[0].sources - {monomial[0]})
            else:
                tangled.update(*[factor.sources for factor in monomial])
        return {source: slope for source, slope in own.items() if source not in tangled}

    def __add__(self, other: Alike) -> Alike:
        return NotImplemented if isinstance(other, Matrix | Unsized) else total((self, other))

    def __mul__(self, other: Alike) -> Alike:
        if isinstance(other, Matrix | Unsized):
            return NotImplemented
        if not isinstance(other, Random):
            spend(3 + len(self.terms))
            if type(other) is int and other == 1:
                return self
            return Random({monomial: own * other for monomial, own in self.terms.items()}) if other else 0
        return collected(
            (tuple(sorted(first + second, key=by_age)), left * right)
            for first, left in self.terms.items()
            for second, right in other.terms.items()
        )

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Scalar) -> Scalar:
        return self * divide(1, other)

    def __rtruediv__(self, other: Scalar) -> Scalar:
        return other * applied(divide, 1, self)

    def __pow__(self, exponent: int) -> Scalar:
        if exponent < 0:
            return 1 / self**-exponent
        spend(exponent)
        return product([self] * exponent)

    def __bool__(self) -> bool:
        raise NeedsOutcome


Scalar: TypeAlias = Number | Random
Quantity: TypeAlias = Numeric | Random
Alike = TypeVar("Alike", Scalar, Quantity)
Term = TypeVar("Term", Number, Scalar)
Summand = TypeVar("Summand", Number, Scalar, Quantity)


class Process:
    """A random function of time, as a symbol's value inside an average."""

    def __call__(self, time: Real) -> Scalar:
        raise NotImplementedError

    def time_integral(self, integrand: Callable[[Process, Real], Array], low: Real, high: Real) -> Scalar:
        """The integral over s of integrand(path, s)."""
        raise NotImplementedError

    def maximum(self, function: Callable[[Process, Real], Array], end: Real) -> Scalar:
        """The largest function(path, s) for s from 0 to the end."""
        raise NotImplementedError


def terms_of(value: Operand) -> dict[Monomial, Number]:
    return value.terms if isinstance(value, Random) else {(): value}  # type: ignore[dict-item]


def collected(terms: Iterable[tuple[Monomial, Number]]) -> Scalar:
    """Adds like terms. What is left of a cancellation by rounding alone is dropped."""
    sums: dict[Monomial, Number] = {}
    sizes: dict[Monomial, Real] = {}
    for monomial, coefficient in terms:
        spend(5)
        if monomial in sums:
            sizes[monomial] = size = max(abs(sums[monomial]), sizes.get(monomial, 0))
            coefficient += sums[monomial]
            if type(coefficient) is mpfr and abs(coefficient) < size * tiny(bits() - 16):
                coefficient, meter.cancelled = 0, True
        sums[monomial] = coefficient
    if not all(sums.values()):
        sums = {monomial: coefficient for monomial, coefficient in sums.items() if coefficient}
    return Random(sums) if any(sums) else sums.get((), 0)


def total(values: Iterable[Summand]) -> Summand:
    return collected(term for value in values for term in terms_of(value).items())  # type: ignore[return-value]


def product(values: Iterable[Alike]) -> Alike:
    result: Alike = 1
    for value in values:
        result = value * result
    return result


def randoms_in(value: object) -> list[Random]:
    if isinstance(value, Random):
        return [value]
    members = value.entries if isinstance(value, Matrix) else value if isinstance(value, (tuple, list)) else ()
    return [random for member in members if type(member) not in NUMBERS for random in randoms_in(member)]


def is_random(value: object) -> bool:
    return type(value) not in NUMBERS and (isinstance(value, (Random, Process)) or bool(randoms_in(value)))


def sources_of(value: object) -> frozenset[RandomFactor]:
    return frozenset().union(*[random.sources for random in randoms_in(value)])


def applied(meaning: Callable[..., Held], *operands: object) -> Held | Random:
    return Applied(partial(applied, meaning), *operands).alone if is_random(operands) else meaning(*operands)


def indicator(gap: Quantity, signs: frozenset[int]) -> Scalar:
    if isinstance(gap, Random):
        return Test(gap, signs).alone
    holds = int((real(gap) > 0) - (real(gap) < 0) in signs)
    chose(holds)
    return holds


def complement(event: Entry) -> Entry | Scalar:
    """As a sum of disjoint events where it can be, since 1 - P loses a small probability."""
    (monomial, coefficient), *others = terms_of(event).items()
    tests = [factor for factor in monomial if isinstance(factor, Test)]
    if others or coefficient != 1 or len(tests) < len(monomial):
        return 1 - event  # type: ignore[return-value]
    return collected(((*tests[:index], Test(test.gap, SIGNS - test.signs)), 1) for index, test in enumerate(tests))
