"""Arrays of zeros and small whole numbers, among which AB = 0 or a repeated eigenvalue comes about by chance."""

from collections.abc import Collection, Iterator
from random import Random

from gmpy2 import mpfr, mpq

from ..core.sets import Interval
from ..numerics.matrix import Array, Matrix
from ..numerics.meter import BITS, precision, spend
from ..numerics.numbers import INF, divide
from ..numerics.roots import attempt
from .coordinates import entry_domain
from .point import Point
from .special import allowed, free_names, number_type
from .words import shape

SMALL = (1, 1, -1, 2)
ZERO_SHARES = (0.85, 0.85, 0.6, 0.6, 0.6, 0.6, 0.3, 0.3) * 5  # of the entries, at each point in turn
ILL_CONDITIONED, NEARLY_ZERO = 8, mpq(1, 1024)
TRIES = 3  # to meet the words said of an array


def _sparse(base: Point, name: str, drawn: Matrix, zeros: float, rng: Random) -> Array | None:
    """It is never all zero, and nor is any row of a stochastic matrix."""
    kind, words = mpq if (own := number_type(base, name)) is mpfr else own, base.problem.variables[name].words
    spend(10 + len(drawn.entries))
    kept = {rng.randrange(len(drawn.entries))}
    if "stochastic" in words and drawn.width > 1:
        kept = {row * drawn.width + rng.randrange(drawn.width) for row in range(drawn.height)}
    entries = [kind(rng.choice(SMALL) * (at in kept or rng.random() > zeros)) for at in range(len(drawn.entries))]
    if "positive definite" in words:  # so large that it is nearly singular
        entries = [ILL_CONDITIONED * entry for entry in entries]
    if entry_domain(base.domain(name)) in (Interval(0, INF), Interval(0, 1)):
        entries = [divide(abs(entry), 1 + abs(entry)) or NEARLY_ZERO for entry in entries]
    with precision(8 * BITS):  # an orthonormal matrix must stay one when the precision is raised
        return attempt(shape, Matrix(*drawn.shape, entries), words)


def sparse_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    """The same for every seed, so that a missing condition is met by all or by none."""
    problem, rng = bases[0].problem, Random(0)
    names = [name for name in free_names(problem, fixed) if isinstance(bases[0].value(name), Matrix)]
    for turn, zeros in enumerate(ZERO_SHARES if names else ()):
        moved = base = bases[turn % min(2, len(bases))]
        for name in names:
            if isinstance(drawn := base.value(name), Matrix):
                values = filter(None, (_sparse(base, name, drawn, zeros, rng) for _ in range(TRIES)))
                moved = next((each for value in values for each in allowed(moved, {name: value})), moved)
        if moved is not base:
            yield moved
