"""The paths of Brownian motion: as jointly normal variables inside an average, and as one curve at a point."""

from collections.abc import Callable, Hashable
from functools import cache
from random import Random as Generator
from typing import NamedTuple, cast

from gmpy2 import mpq

from ..core.random import Process, Quantity, RandomFactor, Scalar, Source, is_random, total
from ..numerics.differences import derivative
from ..numerics.matrix import Array
from ..numerics.meter import Number, Real, bits, spend, tiny
from ..numerics.numbers import close, divide, real, show
from ..numerics.quadrature import integrate
from ..numerics.refusals import Inconclusive, Undefined
from ..numerics.smooth import RandomFunction
from .distributions import Normal, Peak

Weight = Callable[[Real], Number]
Integrand = Callable[["Path", Real], Array]  # of the path, and of the time


class Kernel(NamedTuple):
    """The integral of weight(s) dW_s from 0 to `end`. With no weight, that is W at the end."""

    end: Real
    weight: Weight | None = None

    def at(self, time: Real) -> Number:
        return self.weight(time) if self.weight else 1


class Path:
    def of(self, kernel: Kernel) -> Scalar:
        raise NotImplementedError

    def ito(self, integrand: Integrand, end: Real) -> Quantity:
        """The Itô integral from 0."""
        raise NotImplementedError

    def __call__(self, time: Real) -> Scalar:
        if real(time) < 0:
            raise Undefined(f"Brownian motion has no value at the time {show(time)}")
        return self.of(Kernel(real(time)))


class Curve(Path):
    """A smooth curve through the origin. What holds of all Brownian paths holds of it, once Itô's term is put in."""

    def __init__(self, rng: Generator) -> None:
        self.curve = cast(Callable[..., Number], RandomFunction(rng, (), (1, 1), of_arrays=False))

    def of(self, kernel: Kernel) -> Number:
        if kernel.weight is None:
            return self.curve(kernel.end) - self.curve(0)
        return integrate(lambda time: kernel.at(time) * self.curve(time, order=1), 0, kernel.end)

    def ito(self, integrand: Integrand, end: Real) -> Array:
        def rate(time: Real) -> Array:
            slope = derivative(lambda jump: integrand(Jumped(self, time, time, real(jump)), time), 0, 1)
            return integrand(self, time) * self.curve(time, order=1) - divide(slope, 2)

        return integrate(rate, 0, end)


class Jumped(Path):
    """Another path up to the time `now`, which has then moved by `jump` at the time `then`."""

    def __init__(self, path: Path, now: Real, then: Real, jump: Number) -> None:
        self.path, self.now, self.then, self.jump = path, now, then, jump

    def _moved(self, end: Real) -> bool:
        if end > self.then:
            raise Undefined("it looks ahead of the present time")
        return end == self.then

    def of(self, kernel: Kernel) -> Scalar:
        before = self.path.of(kernel._replace(end=min(kernel.end, self.now)))
        return before + self.jump * kernel.at(self.now) if self._moved(kernel.end) else before

    def ito(self, integrand: Integrand, end: Real) -> Quantity:
        before = self.path.ito(integrand, min(end, self.now))
        return before + self.jump * integrand(self.path, self.now) if self._moved(end) else before


class _Level(Path):
    """Lets an integrand be tried with the path at one `level`, if it reads the path at one `time` alone."""

    def __init__(self, time: Real, level: Real) -> None:
        self.time, self.level = time, level

    def of(self, kernel: Kernel) -> Number:
        if kernel != Kernel(self.time):
            raise Inconclusive("an integrand inside an average may read the path only at its own time")
        return self.level

    def ito(self, integrand: Integrand, end: Real) -> Number:
        raise Inconclusive("an Itô integral stands inside another, inside an average")


def _line(integrand: Integrand, time: Real) -> tuple[Number, Number]:
    """The a and b of an integrand a + b W_s."""
    at_zero, at_one, far = (integrand(_Level(time, level), time) for level in (0, 1, -3))
    if is_random((at_zero, at_one)) or not close(far + 3 * at_one, 4 * at_zero):
        raise Inconclusive("inside an average, an integrand must be linear in the path")
    return cast("tuple[Number, Number]", (at_zero, at_one - at_zero))


class Gaussian(Path, Process):
    """Each new kernel is a combination of the earlier ones and one new normal source, by Gram and Schmidt.

    What happened up to the time `since` is taken as known: `past` has a placeholder for each part of it that was read.
    """

    def __init__(self, owner: Hashable, since: Real = 0) -> None:
        self.owner, self.since = owner, since
        self.past: dict[Kernel, RandomFactor] = {}
        self.known: dict[Kernel, Scalar] = {}
        self.peaks: dict[tuple[Real, Real, Real], Source] = {}
        self.basis: list[tuple[Kernel, list[Real], Source]] = []  # each with its shares of the sources before it

    def _covariance(self, first: Kernel, second: Kernel) -> Real:
        end = min(first.end, second.end)
        plain = first.weight is second.weight is None
        return end - self.since if plain else integrate(lambda time: first.at(time) * second.at(time), self.since, end)

    def _future(self, kernel: Kernel) -> Scalar:
        spend(10 + len(self.basis) ** 2)
        overlaps: list[Real] = []
        for earlier, shares, _ in self.basis:
            overlaps.append(
                self._covariance(kernel, earlier) - sum(a * b for a, b in zip(shares, overlaps, strict=True))
            )
        shares = [divide(overlap, source.parts[0]) for overlap, (*_, source) in zip(overlaps, self.basis, strict=True)]
        value = total(share * source.alone for share, (*_, source) in zip(shares, self.basis, strict=True))
        variance = self._covariance(kernel, kernel)
        rest = variance - sum(a * b for a, b in zip(shares, overlaps, strict=True))
        if rest <= variance * tiny(bits() // 3 - 6 if kernel.weight else bits() - 16):
            return value
        self.basis.append((kernel, shares, Source(Normal, rest, owner=self.owner)))
        return value + self.basis[-1][2].alone

    def of(self, kernel: Kernel) -> Scalar:
        if kernel not in self.known:
            early = kernel._replace(end=min(kernel.end, self.since))
            before = self.past.setdefault(early, RandomFactor()).alone if early.end else 0
            self.known[kernel] = before + (self._future(kernel) if kernel.end > self.since else 0)
            self._require_one_bridge()
        return self.known[kernel]

    def ito(self, integrand: Integrand, end: Real) -> Scalar:
        slope, other = (_line(integrand, end * share)[1] for share in (mpq(3, 7), mpq(10, 11)))
        if not close(slope, other):
            raise Inconclusive("inside an average, the integrand of an Itô integral must be f(s) + c W_s")
        return self.of(Kernel(end, lambda time: _line(integrand, time)[0])) + slope * (self(end) ** 2 - end) * mpq(1, 2)

    def maximum(self, function: Callable[..., Array], end: Real) -> Scalar:
        """Of a s + b W_s, by its distribution given its last value."""
        (start, scale), (middle, _), (last, other) = (_line(function, end * share) for share in (0, mpq(3, 7), 1))
        if not (scale and close(scale, other) and close(7 * middle, 4 * start + 3 * last)):
            raise Inconclusive("inside an average, only the maximum of a s + b W_s is known")
        if (key := (end, last - start, scale)) not in self.peaks:
            self.peaks[key] = Source(Peak, last - start + scale * self(end), scale**2 * end, owner=self.owner)
        self._require_one_bridge()
        return start + self.peaks[key].alone

    def _require_one_bridge(self) -> None:
        for end, *_ in self.peaks:
            if len(self.peaks) > 1 or self.since or any(0 < each.end < end or each.weight for each in self.known):
                raise Inconclusive("a running maximum is known jointly only with the path from its end on")

    def time_integral(self, integrand: Callable[..., Array], low: Real, high: Real) -> Scalar:
        """By parts, the integral of b(s) W_s ds is that of B(u) dW_u, where B(u) is the integral of b from u on."""

        def up_to(end: Real) -> Scalar:
            weight = cache(lambda start: integrate(lambda time: _line(integrand, time)[1], start, end))
            return integrate(lambda time: _line(integrand, time)[0], 0, end) + self.of(Kernel(end, weight))

        return up_to(high) - up_to(low)
