"""Shortcuts to do in your head, with how wrong each can be."""

import math
from collections.abc import Sequence


def root(x: float) -> tuple[float, float]:
    """Bounds on the square root of x >= 1, from a nearby square.

    >>> root(4.5)
    (2.12109375, 2.125)
    """
    if not 1 <= x < math.inf:
        raise ValueError("need a finite x >= 1: scale it by 100s")
    x = float(x)
    a = round(math.sqrt(x))
    h = x - a * a
    estimate = a + h / (2 * a)
    # The estimate's square is too large by (h / 2a)**2, and the root
    # is at least the smaller of a and x / a.
    error = (h / (2 * a)) ** 2 / (2 * min(a, x / a))
    return estimate - error, estimate


def doubling_time(r: float) -> float:
    """The periods that money takes to double, at the rate r in each.

    >>> doubling_time(1.0)
    1.0
    """
    if not r > 0:
        raise ValueError("need a rate r > 0")
    return math.log(2) / math.log1p(r)


def fermi(ranges: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """A product of factors, each known as a range (low, high): its
    estimate, and the factor by which that may be off either way.

    The errors are taken as independent, and normal in logarithms.
    The result is then as sure as each of the ranges.

    >>> [round(x, 2) for x in fermi([(1, 100), (5, 5)])]
    [50.0, 10.0]
    """
    if not all(0 < low <= high < math.inf for low, high in ranges):
        raise ValueError("need finite ranges with 0 < low <= high")
    logs = [(math.log(low), math.log(high)) for low, high in ranges]
    centre = math.fsum((a + b) / 2 for a, b in logs)
    spread = math.hypot(*((b - a) / 2 for a, b in logs))
    return math.exp(centre), math.exp(spread)


if __name__ == "__main__":
    for x in (50, 78, 150):
        low, high = root(x)
        print(f"{low:.5f} < sqrt({x}) = {x**0.5:.5f} < {high:.5f}")
    for percent in (1, 8, 24):
        exact = doubling_time(percent / 100)
        print(f"{percent}%: rule {72 / percent:.0f}, exact {exact:.2f}")
    # People, haircuts each a year, and barbers for each haircut a year
    guesses = [(5e5, 2e6), (3, 12), (1 / 6000, 1 / 1500)]
    barbers, factor = fermi(guesses)
    print(f"{barbers:.0f} barbers, within a factor of {factor:.1f}")
