"""Laws in standard form: their densities, and their moments over a range, in closed form where there is one."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from math import comb, prod
from random import Random
from typing import Any

import gmpy2
from gmpy2 import mpfr, mpq

from workings.equations.errors import TooLarge, Undefined
from workings.equations.numerics.matrix import is_plain_zero
from workings.equations.numerics.meter import bits, spend, tiny
from workings.equations.numerics.numbers import INF, divide, is_whole, power, square_root, tame, whole
from workings.equations.numerics.quadrature import integrate
from workings.equations.numerics.series import infinite_sum
from workings.equations.probability.variables import total


def require(holds: bool, what: str) -> None:
    if not holds:
        raise Undefined(f"the law needs {what}")


def _special(name: str, *arguments: Any) -> Any:
    from workings.equations.numerics.special import special

    return special(name, *arguments, regularized=True)


def _rising(start: Any, length: int) -> Any:
    return prod(start + step for step in range(length))


class Law:
    """Continuous, unless a subclass says otherwise. Every range passed in lies within `low` and `high`."""

    low: Any = -INF
    high: Any = INF
    centre: Any = 0  # with `spread`, where most of the mass is
    spread: Any = 1

    def density(self, x: Any) -> Any:
        raise NotImplementedError

    def possible(self, rng: Random) -> Any:
        """Some value that it can take."""
        low, high = max(self.low, self.centre - 3 * self.spread), min(self.high, self.centre + 3 * self.spread)
        return low + (high - low) * mpfr(rng.uniform(0.02, 0.98))

    def average(self, f: Callable[[Any], Any], a: Any, b: Any) -> Any:
        """E[f(X); a <= X <= b]."""

        def weighted(x: Any) -> Any:
            try:
                value = f(x * self.spread)
            except gmpy2.OverflowResultError:
                raise TooLarge("a value is too large to compute") from None
            if is_plain_zero(value):
                gmpy2.get_context().underflow = False  # this zero is exact, and hides no narrow peak
                return 0
            height = self.density(x * self.spread)
            return value * height if height else 0

        cuts = [divide(cut, self.spread) for cut in ((a, self.centre, b) if a < self.centre < b else (a, b))]
        return self.spread * sum(integrate(weighted, *piece) for piece in itertools.pairwise(cuts))

    def moment(self, k: int, a: Any, b: Any) -> Any:
        """E[X^k; a <= X <= b]."""
        return self.average(lambda x: x**k, a, b)

    def generating(self, t: Any) -> Any:
        """E[exp(tX)]."""
        return self.average(lambda x: gmpy2.exp(t * x), self.low, self.high)


class Normal(Law):
    """With mean zero."""

    def __init__(self, variance: Any) -> None:
        self.variance, self.spread = variance, square_root(variance)

    def density(self, x: Any) -> Any:
        return gmpy2.exp(-divide(x * x, 2 * self.variance)) / gmpy2.sqrt(2 * gmpy2.const_pi() * self.variance)

    def moment(self, k: int, a: Any, b: Any) -> Any:
        if (a, b) == (-INF, INF):
            return 0 if k % 2 else prod(range(1, k, 2)) * power(self.variance, k // 2)
        spend(40)
        if k == 0:
            near, far = (a, b) if a > 0 else (-b, -a)
            scale = gmpy2.sqrt(2 * self.variance)
            return (gmpy2.erfc(near / scale) - gmpy2.erfc(far / scale)) / 2
        ends = sum(sign * x ** (k - 1) * self.density(x) for sign, x in ((1, a), (-1, b)) if abs(x) < INF)
        return self.variance * (ends + ((k - 1) * self.moment(k - 2, a, b) if k > 1 else 0))

    def generating(self, t: Any) -> Any:
        return gmpy2.exp(divide(self.variance * t * t, 2))


class Gamma(Law):
    """With rate 1. Shape 1 is the exponential law."""

    low = 0

    def __init__(self, shape: Any) -> None:
        require(shape > 0, "a positive shape")
        self.shape, self.centre = shape, max(shape - 1, 0)

    def density(self, x: Any) -> Any:
        return power(x, self.shape - 1) * gmpy2.exp(-x) / (1 if self.shape == 1 else gmpy2.gamma(self.shape))

    def moment(self, k: int, a: Any, b: Any) -> Any:
        shape = self.shape + k
        if (a, b) == (0, INF):
            share = 1
        elif is_whole(shape):
            share = self._between(int(shape), a, b)
        else:
            share = _special("gammainc", shape, a, b)
        return _rising(self.shape, k) * share

    @staticmethod
    def _between(arrivals: int, a: Any, b: Any) -> Any:
        """That many arrivals of a Poisson process take from a to b. Of two equal forms, the one that cancels less."""
        if arrivals == 1:
            return -gmpy2.exp(-a) * gmpy2.expm1(a - b)
        if a > arrivals or b == INF:
            return Poisson(a).moment(0, 0, arrivals - 1) - (Poisson(b).moment(0, 0, arrivals - 1) if b < INF else 0)
        return Poisson(b).moment(0, arrivals, INF) - Poisson(a).moment(0, arrivals, INF)

    def generating(self, t: Any) -> Any:
        return power(1 - t, -self.shape) if t < 1 else INF


class Beta(Law):
    """Beta(1, 1) is the uniform law."""

    low, high = 0, 1

    def __init__(self, first: Any, second: Any) -> None:
        require(first > 0 and second > 0, "positive shapes")
        self.first, self.second = first, second
        self.centre = divide(first, first + second) if min(first, second) > 1 else 0
        logs = [gmpy2.lgamma(shape)[0] for shape in (first + second, first, second)]
        self.height = 1 if first == second == 1 else gmpy2.exp(logs[0] - logs[1] - logs[2])

    def density(self, x: Any) -> Any:
        return self.height * power(x, self.first - 1) * power(1 - x, self.second - 1)

    def moment(self, k: int, a: Any, b: Any) -> Any:
        if self.second == 1 or (a, b) == (0, 1):
            share = power(b, self.first + k) - power(a, self.first + k)
        else:
            share = _special("betainc", self.first + k, self.second, a, b)
        return divide(_rising(self.first, k), _rising(self.first + self.second, k)) * share

    def generating(self, t: Any) -> Any:
        return gmpy2.expm1(t) / t if self.first == self.second == 1 else super().generating(t)


class Pareto(Law):
    """From 1 upwards."""

    low = 1

    def __init__(self, index: Any) -> None:
        require(index > 0, "a positive index")
        self.index = index

    def density(self, x: Any) -> Any:
        return self.index * power(x, -self.index - 1)

    def average(self, f: Callable[[Any], Any], a: Any, b: Any) -> Any:
        ends = [self.index * gmpy2.log(end) for end in (a, b)]
        return Gamma(1).average(lambda x: f(gmpy2.exp(x / self.index)), *ends)

    def moment(self, k: int, a: Any, b: Any) -> Any:
        excess = k - self.index
        if excess == 0:
            return self.index * gmpy2.log(divide(b, a))
        top = power(b, excess) if b < INF else INF if excess > 0 else 0
        return divide(self.index, excess) * (top - power(a, excess))

    def generating(self, t: Any) -> Any:
        return INF if t > 0 else super().generating(t)


class Student(Law):
    def __init__(self, freedom: Any) -> None:
        require(freedom > 0, "positive degrees of freedom")
        self.freedom, self.half = freedom, divide(freedom, 2)
        logs = gmpy2.lgamma(self.half + mpq(1, 2))[0] - gmpy2.lgamma(self.half)[0]
        self.height = gmpy2.exp(logs) / gmpy2.sqrt(freedom * gmpy2.const_pi())

    def density(self, x: Any) -> Any:
        return self.height * power(1 + divide(x * x, self.freedom), -self.half - mpq(1, 2))

    def _beyond(self, x: Any) -> Any:
        share = divide(self.freedom, self.freedom + x * x)
        return 1 - self._beyond(-x) if x < 0 else _special("betainc", self.half, mpq(1, 2), 0, share) / 2

    def moment(self, k: int, a: Any, b: Any) -> Any:
        if k >= self.freedom and INF in (-a, b):
            require(k % 2 == 0 or -a != b, f"more than {k} degrees of freedom for this moment")
            return -INF if k % 2 and b < INF else INF
        if -a == b == INF:
            steps = range(1, k // 2 + 1)
            return 0 if k % 2 else prod(divide(self.freedom * (2 * j - 1), self.freedom - 2 * j) for j in steps)
        return super().moment(k, a, b) if k else self._beyond(a) - self._beyond(b)

    def generating(self, t: Any) -> Any:
        return INF


class Discrete(Law):
    """On the whole numbers from `low` to `high`, equally likely unless a subclass says otherwise."""

    def __init__(self, low: Any, high: Any) -> None:
        self.low, self.high = low, high

    def density(self, x: Any) -> Any:
        return mpq(1, self.high - self.low + 1)

    def possible(self, rng: Random) -> Any:
        near = self.outcomes(max(self.low, int(self.centre) - 8), min(self.high, int(self.centre) + 8))
        return rng.choice([x for x in near if self.density(x)])

    def outcomes(self, a: Any, b: Any) -> Iterable[Any]:
        spend(4 * whole(b - a + 1))
        return range(whole(a), whole(b) + 1)

    def average(self, f: Callable[[Any], Any], a: Any, b: Any) -> Any:
        def weighted(x: Any) -> Any:
            mass = self.density(x)
            return mass * f(x) if mass else 0

        if b < INF:
            return tame(total(map(weighted, self.outcomes(a, b))))
        turn = max(whole(a), int(self.centre))
        return self.average(f, a, turn) + infinite_sum(weighted, turn + 1)

    def _from_falling(self, k: int, falling: Callable[[int], Any]) -> Any:
        """E[X^k] from the moments E[X (X-1) ... (X-j+1)], by Stirling's numbers."""
        spend(k * k)
        row = [1]
        for _ in range(k):
            row = [j * same + fewer for j, (same, fewer) in enumerate(zip([*row, 0], [0, *row], strict=True))]
        return sum(ways * falling(j) for j, ways in enumerate(row))


class Table(Discrete):
    """On any finite set of numbers."""

    def __init__(self, masses: dict[Any, Any]) -> None:
        self.masses = {x: mass for x, mass in masses.items() if mass}
        super().__init__(min(self.masses), max(self.masses))

    def density(self, x: Any) -> Any:
        return self.masses.get(x, 0)

    def possible(self, rng: Random) -> Any:
        return rng.choice(list(self.masses))

    def outcomes(self, a: Any, b: Any) -> Iterable[Any]:
        spend(4 * len(self.masses))
        return [x for x in self.masses if a <= x <= b]


class Binomial(Discrete):
    def __init__(self, trials: Any, chance: Any) -> None:
        require(trials >= 0 and 0 <= chance <= 1, "a number of trials and a probability")
        super().__init__(0, whole(trials))
        self.chance, self.centre = chance, trials * chance

    def density(self, x: Any) -> Any:
        spend(8 + self.high // 20)
        return tame(comb(self.high, x)) * power(self.chance, x) * power(1 - self.chance, self.high - x)

    def moment(self, k: int, a: Any, b: Any) -> Any:
        if (a, b) != (0, self.high):
            return super().moment(k, a, b)
        return self._from_falling(k, lambda j: _rising(self.high - j + 1, j) * power(self.chance, j))

    def generating(self, t: Any) -> Any:
        return (1 + self.chance * gmpy2.expm1(t)) ** self.high


class Geometric(Discrete):
    """Counts the trials, the success among them."""

    def __init__(self, chance: Any) -> None:
        require(0 < chance <= 1, "a probability above 0")
        super().__init__(1, INF)
        self.chance = chance

    def density(self, x: Any) -> Any:
        return self.chance * power(1 - self.chance, x - 1)

    def _from(self, k: int, a: Any) -> Any:
        """Given that it reaches a, it is a plus the number of failures of a fresh run."""
        odds = divide(1 - self.chance, self.chance)
        failures = [self._from_falling(i, lambda j: _rising(1, j) * power(odds, j)) for i in range(k + 1)]
        return power(1 - self.chance, a - 1) * sum(comb(k, i) * a ** (k - i) * failures[i] for i in range(k + 1))

    def moment(self, k: int, a: Any, b: Any) -> Any:
        return self._from(k, whole(a)) - (self._from(k, whole(b) + 1) if b < INF else 0)

    def generating(self, t: Any) -> Any:
        ratio = (1 - self.chance) * gmpy2.exp(t)
        return self.chance * gmpy2.exp(t) / (1 - ratio) if ratio < 1 else INF


class Poisson(Discrete):
    def __init__(self, rate: Any) -> None:
        require(rate >= 0, "a rate that is not negative")
        super().__init__(0, INF)
        self.rate = self.centre = rate

    def density(self, x: Any) -> Any:
        spend(12 + x // 20)
        return gmpy2.exp(-self.rate) * mpfr(self.rate) ** x / gmpy2.factorial(x)

    def moment(self, k: int, a: Any, b: Any) -> Any:
        if b == INF and a <= self.rate:
            return self._from_falling(k, lambda j: power(self.rate, j)) - (self.moment(k, 0, a - 1) if a else 0)
        x, mass, found = whole(a), self.density(whole(a)), mpfr(0)
        while x <= b and (x <= self.rate + k or mass * x**k > found * tiny(bits())):
            spend(6)
            found += mass * x**k
            x, mass = x + 1, mass * self.rate / (x + 1)
        return found

    def generating(self, t: Any) -> Any:
        return gmpy2.exp(self.rate * gmpy2.expm1(t))
