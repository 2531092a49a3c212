"""What a source of randomness must be able to say of itself."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import gmpy2
from gmpy2 import mpfr

from ..numerics.matrix import is_plain_zero
from ..numerics.meter import Number, Real
from ..numerics.numbers import INF, divide
from ..numerics.quadrature import integrate
from ..numerics.refusals import TooLarge


class Distribution:
    """Continuous, unless a subclass says otherwise. Every range passed in lies within `low` and `high`."""

    low: Real = -INF
    high: Real = INF
    centre: Real = 0  # with `spread`, where most of the mass is
    spread: Real = 1

    def density(self, x: Real) -> Real:
        raise NotImplementedError

    def possible(self, rng: Random) -> Real:
        """Some value that it can take."""
        reach = rng.choice((3, 3, 7)) * self.spread
        low, high = max(self.low, self.centre - reach), min(self.high, self.centre + reach)
        return low + (high - low) * mpfr(rng.uniform(0.02, 0.98))

    def average(self, f: Callable[[Real], Number], a: Real, b: Real) -> Number:
        """E[f(X); a <= X <= b]."""

        def weighted(x: Real) -> Number:
            x = x if self.spread == 1 else x * self.spread  # a node next to an end has digits that must be kept
            try:
                value = f(x)
            except gmpy2.OverflowResultError:
                raise TooLarge("a value is too large to compute") from None
            if is_plain_zero(value):
                gmpy2.get_context().underflow = False  # this zero is exact, and hides no narrow peak
                return 0
            height = self.density(x)
            return value * height if height else 0

        cuts = [divide(cut, self.spread) for cut in ((a, self.centre, b) if a < self.centre < b else (a, b))]
        return self.spread * sum(integrate(weighted, *piece) for piece in pairwise(cuts))

    def moment(self, k: int, a: Real, b: Real) -> Real:
        """E[X^k; a <= X <= b]."""
        return self.average(lambda x: x**k, a, b)

    def generating(self, t: Number) -> Number:
        """E[exp(tX)]."""
        return self.average(lambda x: gmpy2.exp(t * x), self.low, self.high)
