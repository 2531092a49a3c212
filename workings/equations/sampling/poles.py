"""Points at which a divisor such as x - 3 is exactly zero, or a matrix such as A + uvᵀ has no inverse."""

from collections.abc import Iterator

from gmpy2 import mpfr, mpq

from ..core.nodes import Node, Symbol
from ..core.problem import Problem
from ..notation.arithmetic import DIVIDE, NEGATIVE, PLUS, POWER, TIMES
from ..numerics.linear import determinant
from ..numerics.meter import Real
from ..numerics.numbers import is_exact
from ..numerics.roots import attempt
from .conditions import is_allowed
from .coordinates import Coordinates
from .point import Point


def _factors(problem: Problem, tree: Node) -> Iterator[Node]:
    """The sums that make up a product, through its definitions: x - 1 and x + y for 2 (x - 1) (x + y)²."""
    if isinstance(tree, Symbol) and (binding := problem.bindings.get(tree.name)) and tree.name not in binding.reach:
        yield from () if binding.cases[0].patterns else _factors(problem, binding.cases[0].body)
    for part in TIMES.of(tree) or POWER.of(tree)[:1]:
        yield from _factors(problem, part)
    yield from [tree] * bool(PLUS.of(tree))


def _divisors(problem: Problem) -> list[Node]:
    powers = [own[0] for part in problem.parts if (own := POWER.of(part)) and NEGATIVE.of(own[1])]
    bottoms = [bottom for part in problem.parts for bottom in DIVIDE.of(part)[1:]]
    return list(dict.fromkeys(factor for tree in (*powers, *bottoms) for factor in _factors(problem, tree)))


def poles(base: Point, names: list[str]) -> Iterator[Point]:
    """Moves one number of a symbol, in exact arithmetic, to the zero of each divisor that is linear in it."""
    for divisor in _divisors(base.problem):
        read = base.problem.names_in(divisor)
        own = Coordinates(base, (name for name in names if name in read))
        if own.start and all(type(number) is mpfr or is_exact(number) for number in own.start):
            yield from _zeros(own, divisor)


def _zeros(coordinates: Coordinates, divisor: Node) -> Iterator[Point]:
    start = [mpq(number) for number in coordinates.start]

    def shifted(at: int, step: Real) -> Point:
        return coordinates.at([*start[:at], start[at] + step, *start[at + 1 :]])

    def size(point: Point) -> Real | None:
        value = attempt(lambda: determinant(point.env.numeric(divisor)))
        return value if value is not None and is_exact(value) else None

    if not (here := size(shifted(0, 0))):
        return
    for at in coordinates.firsts:
        if (there := size(shifted(at, 1))) is not None and there != here:
            pole = shifted(at, mpq(here) / (here - there))
            pole.special = True
            if size(pole) == 0 and is_allowed(pole, equations_too=True):
                yield pole
                return
