"""Sets as values. Each can say what it contains and draw a member in a given style.

The styles are `typical`, `low` and `high` (at or near the edges), and the wild ones: `wide`, `huge` and `tiny`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from random import Random
from typing import TypeVar, cast

from gmpy2 import mpc, mpfr

from ..numerics.matrix import Array, Entry, Matrix, Numeric, shape_of
from ..numerics.meter import Number, Real, spend
from ..numerics.numbers import INF, close, floor, real
from ..numerics.refusals import Undefined
from ..numerics.roots import attempt
from ..numerics.shapes import build, entries_of

WILD = ("wide", "huge", "tiny")
DECADES = {"wide": (1, 2.3), "huge": (3, 7), "tiny": (-5, -2)}


class Empty(Undefined):
    """A set has nothing to draw, for the values drawn before it."""


class Domain:
    @cached_property
    def key(self) -> object:
        """Equal for sets that draw alike. One that is made with a test is like no other."""
        return object() if "Subset" in (text := repr(self)) else text

    def contains(self, value: Numeric) -> bool:
        raise Undefined("nothing can be said to lie in a set of functions")

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        """`upper` picks the half of the set, so that both are sure to be tried."""
        raise Undefined("a set of functions stands where numbers are needed")


class Countable(Domain):
    size: Real

    def members(self) -> Iterator[Array]:
        raise NotImplementedError


@dataclass(frozen=True)
class Interval(Domain):
    low: Real
    high: Real
    low_closed: bool = False
    high_closed: bool = False

    def contains(self, value: Numeric) -> bool:
        number = attempt(real, value)
        if number is None or abs(number) == INF:
            return False
        if self.low == -self.high == -INF:
            return True
        for end, closed in ((self.low, self.low_closed), (self.high, self.high_closed)):
            if abs(end) < INF and close(number, end):
                return closed
        return bool(self.low < number < self.high)

    def above(self, bound: Real, closed: bool) -> "Interval":
        return replace(self, low=bound, low_closed=closed) if bound > self.low else self

    def below(self, bound: Real, closed: bool) -> "Interval":
        return replace(self, high=bound, high_closed=closed) if bound < self.high else self

    def draw(self, rng: Random, style: str, upper: bool) -> Real:
        if not self.low < self.high:
            if self.low == self.high and self.low_closed and self.high_closed:
                return self.low
            raise Empty("an interval is empty")
        if style == "low" and self.low_closed and self.low > -INF:
            return self.low
        if style == "high" and self.high_closed and self.high < INF:
            return self.high
        size = 10 ** rng.uniform(*DECADES[style]) if style in WILD else None
        if self.low > -INF and self.high < INF:
            share = (
                min(size, 1 / size) / 2 if size else rng.uniform(*((0.1, 0.5) if style == "typical" else (0.04, 0.08)))
            )
            upper = upper if style not in ("low", "high") else style == "high"
            return self.low + (self.high - self.low) * mpfr(1 - share if upper else share)
        if self.low > -INF or self.high < INF:
            near = style == ("low" if self.low > -INF else "high")
            usual = (1, 3) if upper else (0.25, 1)
            size = size or rng.uniform(*(usual if style == "typical" else (0.06, 0.12) if near else (4, 8)))
            return self.low + mpfr(size) if self.low > -INF else self.high - mpfr(size)
        size = size or rng.uniform(*((0.2, 2.5) if style == "typical" else (3, 6)))
        return mpfr(size if (upper if style not in ("low", "high") else style == "high") else -size)


@dataclass(frozen=True)
class Integers(Countable):
    low: Real
    high: Real
    step: Real = 1

    def __post_init__(self) -> None:
        endless = INF in (self.high, -self.low)
        object.__setattr__(self, "size", INF if endless else max(0, int((self.high - self.low) // self.step) + 1))

    def contains(self, value: Numeric) -> bool:
        number = attempt(real, value)
        if number is None or not self.low <= number <= self.high or abs(number) == INF:
            return False
        steps = (number - (self.low if self.low > -INF else 0)) / mpfr(self.step)
        return close(steps, round(steps))

    def members(self) -> Iterator[Number]:
        for steps in count() if self.size == INF else range(int(self.size)):
            spend(1)
            yield self.nth((steps + 1) // 2, steps % 2 == 1) if self.high == INF == -self.low else self.nth(steps)

    def above(self, bound: Real, closed: bool) -> "Integers":
        least = -floor(-bound) if closed else floor(bound) + 1
        return replace(self, low=least) if least > self.low and self.step == 1 else self

    def below(self, bound: Real, closed: bool) -> "Integers":
        most = floor(bound) if closed else -floor(-bound) - 1
        return replace(self, high=most) if most < self.high and self.step == 1 else self

    def nth(self, steps: Real, upper: bool = True) -> Real:
        """Counting from the low end, and wrapping round."""
        if not self.size:
            raise Empty("a range of whole numbers is empty")
        if self.low == -INF:
            return self.high - steps * self.step if self.high < INF else steps * self.step * (1 if upper else -1)
        return self.low + self.step * (steps if self.size == INF else steps % self.size)

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        if style == "high" and self.size < INF:
            return self.nth(self.size - 1)
        spans = {"low": (0, 0), "high": (11, 20), "tiny": (21, 60), "wide": (70, 200), "huge": (10**3, 10**6)}
        return self.nth(rng.randint(*spans.get(style, (0, 9))), upper)


@dataclass(frozen=True)
class Finite(Countable):
    listed: tuple[Array, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", len(self.listed))

    def contains(self, value: Numeric) -> bool:
        return any(attempt(close, member, value) for member in self.listed)

    def members(self) -> Iterator[Array]:
        return iter(self.listed)

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        if not self.listed:
            raise Empty("a set is empty")
        return {"low": self.listed[0], "high": self.listed[-1]}.get(style, rng.choice(self.listed))


@dataclass(frozen=True)
class Complexes(Domain):
    def contains(self, value: Numeric) -> bool:
        return not isinstance(value, Matrix)

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        return mpc(
            REAL_LINE.draw(rng, style, upper),
            REAL_LINE.draw(rng, "typical" if style in WILD else style, rng.random() < 0.5),
        )


@dataclass(frozen=True)
class Arrays(Domain):
    entry: Domain
    height: int
    width: int

    def contains(self, value: Numeric) -> bool:
        return shape_of(value) == (self.height, self.width) and all(map(self.entry.contains, entries_of(value)))

    def filled(self, next_entry: Callable[[], Entry]) -> Entry | Matrix:
        return build(self.height, self.width, lambda *_: next_entry())

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        unbounded = self.entry in (REAL_LINE, Complexes())
        usual = "typical" if unbounded and style not in WILD else style
        always = unbounded or isinstance(self.entry, Finite)
        spend(4 * self.height * self.width)
        if self.entry == REAL_LINE and self.width == 1 and style in ("low", "high"):  # all of one sign
            return self.filled(lambda: abs(REAL_LINE.draw(rng, usual, True)) * (1 if style == "high" else -1))
        return self.filled(
            lambda: self.entry.draw(rng, usual if always or rng.random() < 0.5 else "typical", rng.random() < 0.5)
        )


@dataclass(frozen=True)
class Subset(Domain):
    """The members of a set that pass a test."""

    among: Domain
    test: Callable[[Numeric], bool]

    def contains(self, value: Numeric) -> bool:
        return self.among.contains(value) and self.test(value)

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        for tried in range(200):
            value = self.among.draw(rng, style if tried < 3 else "typical", upper if tried < 3 else tried % 2 == 0)
            if self.test(value):
                return value
        raise Empty("no member of a set could be found")


@dataclass(frozen=True)
class Union(Domain):
    parts: tuple[Domain, Domain]

    def contains(self, value: Numeric) -> bool:
        return any(part.contains(value) for part in self.parts)

    def draw(self, rng: Random, style: str, upper: bool) -> Array:
        return self.parts[upper].draw(rng, style, rng.random() < 0.5)


@dataclass(frozen=True)
class Functions(Domain):
    source: Domain
    target: Domain


REAL_LINE = Interval(-INF, INF)
Ordered = TypeVar("Ordered", bound=Interval | Integers)


def narrowed_by(domain: Ordered, order: str, bound: Real) -> Ordered:
    """The real line, ">" and 0 give the positive numbers."""
    return cast(Ordered, (domain.below if order in ("<", r"\leq") else domain.above)(bound, order.endswith("eq")))
