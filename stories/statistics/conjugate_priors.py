"""Draw the parameter from its prior, draw the data, and keep the runs that match what was seen."""

import numpy as np
from numpy.typing import NDArray

RUNS = 100_000


def _coins(heads: int, tosses: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """The uniformly drawn coins that gave this many heads."""
    p = rng.random(RUNS)
    return p[rng.binomial(tosses, p) == heads]


def next_is_heads(k: int, n: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """Toss each matching coin once more."""
    p = _coins(k, n, rng)
    return rng.random(len(p)) < p


def seller(rng: np.random.Generator) -> NDArray[np.float64]:
    """Draw sellers from Beta(8, 2), and keep those with three good reviews out of three."""
    p = rng.beta(8, 2, RUNS)
    return p[rng.binomial(3, p) == 3]


def better_advert(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Pair adverts that got two clicks in two with adverts that got one."""
    return _coins(2, 2, rng)[:20_000] > _coins(1, 2, rng)[:20_000]


def skill() -> float:
    """Weigh each level of skill by its prior density, and by that of four years that average 8."""
    levels, years = np.linspace(-30, 30, 601), np.array([[2], [14], [5], [11]])
    weights = np.exp(-((levels / 2) ** 2) / 2 - np.sum(((years - levels) / 8) ** 2, axis=0) / 2)
    return levels @ weights / weights.sum()


def quiet_day(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Keep the rates that gave three faults in two days, and run them for one more."""
    rates = rng.exponential(size=RUNS)
    return rng.poisson(rates[rng.poisson(2 * rates) == 3]) == 0
