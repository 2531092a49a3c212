"""Points at which a divisor such as x - 3 is zero, A + uvᵀ has no inverse, or a case such as b² = 4c applies."""

from collections.abc import Iterator

from gmpy2 import mpq

from ..core.nodes import Node, Symbol
from ..core.problem import Problem
from ..notation.arithmetic import DIVIDE, NEGATIVE, PLUS, POWER, TIMES
from ..notation.logic import Cases
from ..numerics.linear import determinant
from ..numerics.meter import Real
from ..numerics.numbers import is_exact
from ..numerics.roots import attempt
from .conditions import equations_in, is_allowed
from .coordinates import Coordinates
from .point import Point

SHORT = 256  # numbers are rounded to these parts, so that tied code can be given the very same point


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
    for divisor in _divisors(base.problem):
        for point in _zeros(base, names, divisor):
            point.special = True
            yield point


def borders(base: Point, names: list[str]) -> Iterator[Point]:
    """Where the equation in the condition of a case holds."""
    tests = (test for part in base.problem.parts if isinstance(part, Cases) for test, _ in part.cases if test)
    for equation in equations_in(tests):
        yield from _zeros(base, names, PLUS(equation.left, NEGATIVE(equation.right)))


def _zeros(base: Point, names: list[str], divisor: Node) -> Iterator[Point]:
    """Moves one number of a symbol, in exact arithmetic, to the zero of a divisor that is linear in it."""
    read = base.problem.names_in(divisor)
    coordinates = Coordinates(base, (name for name in names if name in read))
    start = [mpq(round(number * SHORT), SHORT) for number in coordinates.start]

    def shifted(at: int, step: Real) -> Point:
        return coordinates.at([*start[:at], start[at] + step, *start[at + 1 :]])

    def size(point: Point) -> Real | None:
        value = attempt(lambda: determinant(point.env.numeric(divisor)))
        return value if value is not None and is_exact(value) else None

    if not start or not (here := size(shifted(0, 0))):
        return
    for at in coordinates.firsts:
        if (there := size(shifted(at, 1))) is not None and there != here:
            pole = shifted(at, mpq(here) / (here - there))
            if size(pole) == 0 and is_allowed(pole, equations_too=True):
                yield pole
                return
