"""Distributions in standard form: their densities, and their moments over a range, in closed form if there is one."""

from collections.abc import Callable, Iterable
from math import comb, prod
from random import Random
from typing import cast

import gmpy2
from gmpy2 import mpfr, mpq

from ..core.distribution import Distribution
from ..core.random import total
from ..numerics.meter import Number, Real, bits, meter, spend, tiny
from ..numerics.numbers import INF, divide, is_whole, power, square_root, tame, whole
from ..numerics.refusals import Undefined
from ..numerics.series import infinite_sum
from ..numerics.special import incomplete


def require(holds: bool, what: str) -> None:
    if not holds:
        raise Undefined(f"the distribution needs {what}")


def _rising(start: Real, length: int) -> Real:
    return prod(start + step for step in range(length))


class Normal(Distribution):
    """With mean zero."""

    def __init__(self, variance: Real) -> None:
        self.variance, self.spread = variance, square_root(variance)

    def density(self, x: Real) -> Real:
        return gmpy2.exp(-divide(x * x, 2 * self.variance)) / gmpy2.sqrt(2 * gmpy2.const_pi() * self.variance)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if (a, b) == (-INF, INF):
            return 0 if k % 2 else prod(range(1, k, 2)) * power(self.variance, k // 2)
        spend(40)
        meter.faint |= any(8 * self.spread < abs(end) < INF for end in (a, b))
        if k == 0:
            near, far = (a, b) if a > 0 else (-b, -a)
            scale = gmpy2.sqrt(2 * self.variance)
            return (gmpy2.erfc(near / scale) - gmpy2.erfc(far / scale)) / 2
        ends = sum(sign * x ** (k - 1) * self.density(x) for sign, x in ((1, a), (-1, b)) if abs(x) < INF)
        return self.variance * (ends + ((k - 1) * self.moment(k - 2, a, b) if k > 1 else 0))

    def generating(self, t: Number) -> Number:
        return gmpy2.exp(divide(self.variance * t * t, 2))


class Gamma(Distribution):
    """With rate 1. Shape 1 is the exponential distribution."""

    low = 0

    def __init__(self, shape: Real) -> None:
        require(shape > 0, "a positive shape")
        self.shape, self.centre, self.spread = shape, max(shape - 1, 0), 1 if shape < 9 else gmpy2.sqrt(shape)

    def density(self, x: Real) -> Real:
        return power(x, self.shape - 1) * gmpy2.exp(-x) / (1 if self.shape == 1 else gmpy2.gamma(self.shape))

    def moment(self, k: int, a: Real, b: Real) -> Real:
        shape = self.shape + k
        if (a, b) == (0, INF):
            share: Real = 1
        elif is_whole(shape):
            share = self._between(int(shape), a, b)
        elif is_whole(2 * shape) and shape < 100:
            share = self._beyond(shape, a) - self._beyond(shape, b)
        else:
            share = incomplete("gammainc", shape, a, b)
        return _rising(self.shape, k) * share

    @staticmethod
    def _between(arrivals: int, a: Real, b: Real) -> Real:
        """That many arrivals of a Poisson process take from a to b. Of two equal forms, the one that cancels less."""
        if arrivals == 1:
            return -gmpy2.exp(-a) * gmpy2.expm1(a - b)
        if a > arrivals or b == INF:
            return Poisson(a).moment(0, 0, arrivals - 1) - (Poisson(b).moment(0, 0, arrivals - 1) if b < INF else 0)
        return Poisson(b).moment(0, arrivals, INF) - Poisson(a).moment(0, arrivals, INF)

    @staticmethod
    def _beyond(shape: Real, x: Real) -> Real:
        """For a shape of a half and a whole number, as of a chi-squared variable."""
        spend(60 + 12 * int(shape))
        meter.approximate = True
        if x == INF:
            return 0
        terms = (mpfr(x) ** (j + 0.5) / gmpy2.gamma(mpfr(j) + 1.5) for j in range(whole(2 * shape) // 2))
        return gmpy2.erfc(gmpy2.sqrt(x)) + gmpy2.exp(-x) * sum(terms)

    def generating(self, t: Number) -> Number:
        return power(1 - t, -self.shape) if t.real < 1 else INF


class Beta(Distribution):
    """Beta(1, 1) is the uniform distribution."""

    low, high = 0, 1

    def __init__(self, first: Real, second: Real) -> None:
        require(first > 0 and second > 0, "positive shapes")
        self.first, self.second = first, second
        self.centre = divide(first, first + second) if min(first, second) > 1 else 0
        logs = [gmpy2.lgamma(shape)[0] for shape in (first + second, first, second)]
        self.height = 1 if first == second == 1 else gmpy2.exp(logs[0] - logs[1] - logs[2])

    def density(self, x: Real) -> Real:
        return self.height * power(x, self.first - 1) * power(1 - x, self.second - 1)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if self.second == 1 or (a, b) == (0, 1):
            share = power(b, self.first + k) - power(a, self.first + k)
        else:
            share = incomplete("betainc", self.first + k, self.second, a, b)
        return divide(_rising(self.first, k), _rising(self.first + self.second, k)) * share

    def generating(self, t: Number) -> Number:
        return gmpy2.expm1(t) / t if self.first == self.second == 1 else super().generating(t)


class Pareto(Distribution):
    """From 1 upwards."""

    low = 1

    def __init__(self, index: Real) -> None:
        require(index > 0, "a positive index")
        self.index = index

    def density(self, x: Real) -> Real:
        return self.index * power(x, -self.index - 1)

    def average(self, f: Callable[[Real], Number], a: Real, b: Real) -> Number:
        ends = [self.index * gmpy2.log(end) for end in (a, b)]
        return Gamma(1).average(lambda x: f(gmpy2.exp(x / self.index)), *ends)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        excess = k - self.index
        if excess == 0:
            return self.index * gmpy2.log(divide(b, a))
        top = power(b, excess) if b < INF else INF if excess > 0 else 0
        return divide(self.index, excess) * (top - power(a, excess))

    def generating(self, t: Number) -> Number:
        return INF if t.real > 0 else super().generating(t)


class Student(Distribution):
    def __init__(self, freedom: Real) -> None:
        require(freedom > 0, "positive degrees of freedom")
        self.freedom, self.half = freedom, divide(freedom, 2)
        logs = gmpy2.lgamma(self.half + mpq(1, 2))[0] - gmpy2.lgamma(self.half)[0]
        self.height = gmpy2.exp(logs) / gmpy2.sqrt(freedom * gmpy2.const_pi())

    def density(self, x: Real) -> Real:
        return self.height * power(1 + divide(x * x, self.freedom), -self.half - mpq(1, 2))

    def _beyond(self, x: Real) -> Real:
        share = divide(self.freedom, self.freedom + x * x)
        return 1 - self._beyond(-x) if x < 0 else incomplete("betainc", self.half, mpq(1, 2), 0, share) / 2

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if k >= self.freedom and INF in (-a, b):
            require(k % 2 == 0 or -a != b, f"more than {k} degrees of freedom for this moment")
            return -INF if k % 2 and b < INF else INF
        if -a == b == INF:
            steps = range(1, k // 2 + 1)
            return 0 if k % 2 else prod(divide(self.freedom * (2 * j - 1), self.freedom - 2 * j) for j in steps)
        return super().moment(k, a, b) if k else self._beyond(a) - self._beyond(b)

    def generating(self, t: Number) -> Number:
        return INF if t.real else super().generating(t)


class Fisher(Distribution):
    low = 0

    def __init__(self, top: Real, bottom: Real) -> None:
        self.top, self.bottom, self.beta = top, bottom, Beta(divide(top, 2), divide(bottom, 2))

    def _share(self, x: Real) -> Real:
        """The beta variable that this is a function of."""
        return divide(self.top * x, self.top * x + self.bottom) if x < INF else 1

    def density(self, x: Real) -> Real:
        rest = divide(self.bottom, self.top * x + self.bottom)
        shares = power(self._share(x), self.beta.first - 1) * power(rest, self.beta.second + 1)
        return self.beta.height * shares * divide(self.top, self.bottom)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if k >= self.beta.second:
            return INF if b == INF else super().moment(k, a, b)
        scale = (
            divide(_rising(self.beta.first, k), _rising(self.beta.second - k, k)) * divide(self.bottom, self.top) ** k
        )
        return scale * Beta(self.beta.first + k, self.beta.second - k).moment(0, self._share(a), self._share(b))


class Peak(Distribution):
    """The maximum of a Brownian bridge from 0 to `end`, over which the motion has that variance."""

    def __init__(self, end: Real, variance: Real) -> None:
        self.end, self.variance, self.low, self.spread = end, variance, max(end, 0), square_root(variance)

    def _beyond(self, x: Real) -> Real:
        return gmpy2.exp(-2 * x * (x - self.end) / mpfr(self.variance)) if x < INF else 0

    def density(self, x: Real) -> Real:
        return self._beyond(x) * (4 * x - 2 * self.end) / self.variance

    def moment(self, k: int, a: Real, b: Real) -> Real:
        return super().moment(k, a, b) if k else self._beyond(a) - self._beyond(b)


class Laplace(Distribution):
    def density(self, x: Real) -> Real:
        return gmpy2.exp(-abs(x)) / 2

    def moment(self, k: int, a: Real, b: Real) -> Real:
        sides = ((1, max(a, 0), b), ((-1) ** k, max(-b, 0), -a))
        return divide(sum(sign * Gamma(1).moment(k, low, high) for sign, low, high in sides if low < high), 2)

    def generating(self, t: Number) -> Number:
        return divide(1, 1 - t * t) if abs(t.real) < 1 else INF


class Discrete(Distribution):
    """On the whole numbers from `low` to `high`, equally likely unless a subclass says otherwise."""

    def __init__(self, low: Real, high: Real) -> None:
        self.low, self.high = low, high

    def density(self, x: Real) -> Real:
        return mpq(1, self.high - self.low + 1)

    def possible(self, rng: Random) -> Real:
        near = self.outcomes(max(self.low, int(self.centre) - 8), min(self.high, int(self.centre) + 8))
        ends = [end for end in (self.low, self.high) if end < INF and self.density(end)]
        return rng.choice(ends if ends and rng.random() < 0.3 else [x for x in near if self.density(x)])

    def outcomes(self, a: Real, b: Real) -> Iterable[Real]:
        spend(4 * whole(b - a + 1))
        return range(whole(a), whole(b) + 1)

    def average(self, f: Callable[[Real], Number], a: Real, b: Real) -> Number:
        def weighted(x: Real) -> Number:
            mass = self.density(x)
            return mass * f(x) if mass else 0

        if b < INF:
            return tame(total(map(weighted, self.outcomes(a, b))))
        turn = max(whole(a), int(self.centre))
        return self.average(f, a, turn) + cast(Number, infinite_sum(weighted, turn + 1))

    def _from_falling(self, k: int, falling: Callable[[int], Real]) -> Real:
        """E[X^k] from the moments E[X (X-1) ... (X-j+1)], by Stirling's numbers."""
        spend(k * k)
        row = [1]
        for _ in range(k):
            row = [j * same + fewer for j, (same, fewer) in enumerate(zip([*row, 0], [0, *row], strict=True))]
        return sum(ways * falling(j) for j, ways in enumerate(row))


class Table(Discrete):
    """On any finite set of numbers."""

    def __init__(self, masses: dict[Real, Real]) -> None:
        self.masses = {x: mass for x, mass in masses.items() if mass}
        super().__init__(min(self.masses), max(self.masses))

    def density(self, x: Real) -> Real:
        return self.masses.get(x, 0)

    def possible(self, rng: Random) -> Real:
        return rng.choice(list(self.masses))

    def outcomes(self, a: Real, b: Real) -> Iterable[Real]:
        spend(4 * len(self.masses))
        return [x for x in self.masses if a <= x <= b]


class Binomial(Discrete):
    def __init__(self, trials: Real, p: Real) -> None:
        require(trials >= 0 and 0 <= p <= 1, "a number of trials and a probability")
        super().__init__(0, whole(trials))
        self.p, self.centre = p, trials * p

    def density(self, x: Real) -> Real:
        spend(8 + int(self.high) // 20)
        return tame(comb(int(self.high), int(x))) * power(self.p, x) * power(1 - self.p, self.high - x)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if (a, b) != (0, self.high):
            return super().moment(k, a, b)
        return self._from_falling(k, lambda j: _rising(self.high - j + 1, j) * power(self.p, j))

    def generating(self, t: Number) -> Number:
        return (1 + self.p * gmpy2.expm1(t)) ** self.high


class Geometric(Discrete):
    """Counts the trials, the success among them."""

    def __init__(self, p: Real) -> None:
        require(0 < p <= 1, "a probability above 0")
        super().__init__(1, INF)
        self.p = p

    def density(self, x: Real) -> Real:
        return self.p * power(1 - self.p, x - 1)

    def _from(self, k: int, a: Real) -> Real:
        """Given that it reaches a, it is a plus the number of failures of a fresh run."""
        odds = divide(1 - self.p, self.p)
        failures = [self._from_falling(i, lambda j: _rising(1, j) * power(odds, j)) for i in range(k + 1)]
        return power(1 - self.p, a - 1) * sum(comb(k, i) * a ** (k - i) * failures[i] for i in range(k + 1))

    def moment(self, k: int, a: Real, b: Real) -> Real:
        return self._from(k, whole(a)) - (self._from(k, whole(b) + 1) if b < INF else 0)

    def generating(self, t: Number) -> Number:
        ratio = (1 - self.p) * gmpy2.exp(t)
        return self.p * gmpy2.exp(t) / (1 - ratio) if abs(ratio) < 1 else INF


class NegativeBinomial(Discrete):
    """A sum of that many geometric variables."""

    def __init__(self, successes: Real, p: Real) -> None:
        super().__init__(successes, INF)
        self.p = p

    def density(self, x: Real) -> Real:
        spend(8 + whole(self.low))
        return comb(whole(x) - 1, whole(self.low) - 1) * power(self.p, self.low) * power(1 - self.p, x - self.low)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if k or b < INF:
            return super().moment(k, a, b)
        return Binomial(a - 1, self.p).moment(0, 0, self.low - 1)  # too few successes before trial a


class Poisson(Discrete):
    def __init__(self, rate: Real) -> None:
        require(rate >= 0, "a rate that is not negative")
        super().__init__(0, INF)
        self.rate = self.centre = rate

    def density(self, x: Real) -> Real:
        spend(12 + int(x) // 20)
        return gmpy2.exp(-self.rate) * mpfr(self.rate) ** x / gmpy2.factorial(x)

    def moment(self, k: int, a: Real, b: Real) -> Real:
        if b == INF and a <= self.rate:
            return self._from_falling(k, lambda j: power(self.rate, j)) - (self.moment(k, 0, a - 1) if a else 0)
        x, mass, found = whole(a), self.density(whole(a)), mpfr(0)
        while x <= b and (x <= self.rate + k or mass * x**k > found * tiny(bits())):
            spend(6)
            found += mass * x**k
            x, mass = x + 1, mass * self.rate / (x + 1)
        return found

    def generating(self, t: Number) -> Number:
        return gmpy2.exp(self.rate * gmpy2.expm1(t))
