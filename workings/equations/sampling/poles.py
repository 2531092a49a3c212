"""Points at which a divisor such as x - 3 is zero, A + uvᵀ has no inverse, or a case such as b² = 4c applies."""

from collections.abc import Iterator
from itertools import chain, filterfalse, islice, pairwise

from gmpy2 import mpfr, mpq

from ..core.nodes import Node, Symbol
from ..core.problem import Problem
from ..notation.arithmetic import DIVIDE, NEGATIVE, PLUS, POWER, TIMES
from ..notation.logic import Cases, Relation, atoms
from ..notation.matrices import DOT, TRANSPOSE
from ..numerics.linear import determinant
from ..numerics.meter import Real, bits, precision
from ..numerics.numbers import is_exact
from ..numerics.roots import attempt, find_root
from .conditions import equations_in, is_allowed, is_borderline
from .coordinates import Coordinates
from .point import Point

SHORT = 256  # numbers are rounded to these parts, so that tied code can be given the very same point
WEAK = (r"\leq", r"\geq")
SCANNED = [mpfr(x) for x in (-9.1, -2.1, -0.6, 0.02, 0.6, 0.98, 2.1, 9.1)]


def _factors(problem: Problem, tree: Node) -> Iterator[Node]:
    """The parts of a product that can vanish where no symbol does, through definitions: x - 1 and uᵀv, but not x."""
    if isinstance(tree, Symbol) and (binding := problem.bindings.get(tree.name)) and tree.name not in binding.reach:
        yield from () if binding.cases[0].patterns else _factors(problem, binding.cases[0].body)
    for part in TIMES.of(tree) or POWER.of(tree)[:1]:
        yield from _factors(problem, part)
    of_arrays = DOT.of(tree) or (TIMES.of(tree) and any(map(TRANSPOSE.of, tree.parts)))
    if PLUS.of(tree) or of_arrays:
        yield tree


def _divisors(problem: Problem) -> list[Node]:
    powers = [own[0] for part in problem.parts if (own := POWER.of(part)) and NEGATIVE.of(own[1])]
    bottoms = [bottom for part in problem.parts for bottom in DIVIDE.of(part)[1:]]
    return list(dict.fromkeys(factor for tree in (*powers, *bottoms) for factor in _factors(problem, tree)))


def _edges(problem: Problem) -> list[Node]:
    """What is zero where a Given line such as d ≤ 1 + r only just holds."""
    weak = [atom for atom in atoms(problem.conditions) if isinstance(atom, Relation) and atom.kind in WEAK]
    return [PLUS(atom.left, NEGATIVE(atom.right)) for atom in weak if atom.symbols]


def poles(bases: list[Point], names: list[str]) -> Iterator[Point]:
    first = bases[0]
    for divisor in (*_divisors(first.problem), *_edges(first.problem)):
        reals = [name for name in names if name in first.env.names_in(divisor) and type(first.value(name)) is mpfr]
        exact = (point for base in bases for point in _zeros(base, names, divisor))
        found = chain(exact, *(_crossing(first, name, divisor) for name in reals))
        for point in islice(filterfalse(is_borderline, found), 1):
            point.special = True
            yield point


def borders(base: Point, names: list[str]) -> Iterator[Point]:
    """Where the equation in the condition of a case holds."""
    tests = (test for part in base.problem.parts if isinstance(part, Cases) for test, _ in part.cases if test)
    for equation in equations_in(tests):
        yield from _zeros(base, names, PLUS(equation.left, NEGATIVE(equation.right)))


def _crossing(base: Point, name: str, divisor: Node) -> Iterator[Point]:
    """Where one such as x² - 2 changes sign. The place has so many digits that the divisor rounds to zero."""

    def size(place: list[Real]) -> list[Real]:
        return [base.moved({name: place[0]}).env.real(divisor)]

    scan = [(x, own[0]) for x in SCANNED if base.bounded(name).contains(x) and (own := attempt(size, [x]))]
    for middle in [(a + b) / 2 for (a, left), (b, right) in pairwise(scan) if left * right < 0][:1]:
        with precision(4 * bits()):
            root = find_root(size, [middle], bits() * 3 // 4)
        if root and size(root) == [0] and is_allowed(pole := base.moved({name: root[0]}), equations_too=True):
            yield pole


def _zeros(base: Point, names: list[str], divisor: Node) -> Iterator[Point]:
    """Moves one number of a symbol, in exact arithmetic, to the zero of a divisor like (a + bx) / (c + dx)."""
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
        near, far = size(shifted(at, 1)), size(shifted(at, 2))
        if near is not None and far is not None and (slope := here * (near - far) + far * (near - here)):
            pole = shifted(at, mpq(2 * here * (near - far)) / slope)  # such a function keeps cross-ratios
            if size(pole) == 0 and is_allowed(pole, equations_too=True):
                yield pole
                return
