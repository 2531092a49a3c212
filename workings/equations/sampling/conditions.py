"""Makes a point meet the conditions of the Given lines: equations are solved, and the rest reject."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeGuard

from ..core.env import Env
from ..core.nodes import Node
from ..core.problem import Problem
from ..notation.brackets import inner_product
from ..notation.limits import Limit
from ..notation.logic import Relation, atoms
from ..numerics.matrix import Matrix
from ..numerics.meter import Real, bits, precision, tiny
from ..numerics.numbers import magnitude
from ..numerics.roots import attempt, find_root
from ..numerics.shapes import alike
from ..numerics.smooth import RandomFunction
from .coordinates import Coordinates, flatten
from .point import Point

STRICT = ("<", ">", r"\neq")


def equations_in(conditions: Iterable[Node]) -> list[Relation]:
    return list(filter(_is_equation, atoms(conditions)))


def in_equations(problem: Problem) -> list[str]:
    """The sampled symbols that a Given equation reads."""
    read = set().union(*map(problem.names_in, equations_in(problem.conditions)))
    return [name for name in problem.sampled if name in read]


def _is_equation(atom: Node) -> TypeGuard[Relation]:
    return isinstance(atom, Relation) and atom.kind in ("=", r"\perp")


def residual(env: Env, equations: Iterable[Relation]) -> list[Real]:
    gaps = []
    for equation in equations:
        left, right = alike(*equation.sides(env))
        gaps += flatten(inner_product(left, right) if equation.kind == r"\perp" else left - right)
    return gaps


def hold(point: Point, equations_too: bool = True) -> bool:
    for atom in atoms(point.problem.conditions):
        if not _is_equation(atom):
            if not attempt(point.env.value, atom):
                return False
        elif equations_too:
            gaps = attempt(residual, point.env, [atom])
            if gaps is None or max(map(abs, gaps)) > tiny(bits() * 3 // 4):
                return False
    return True


def is_allowed(point: Point, equations_too: bool = False) -> bool:
    """Whether a point that was moved still meets the Given lines."""
    return bool(attempt(all, map(point.allows, point.problem.sampled))) and hold(point, equations_too)


def is_borderline(point: Point) -> bool:
    """Whether a strict condition may hold only by rounding error, as where a search has left 10⁻³⁰⁰ in place of 0."""
    strict = [atom for atom in atoms(point.problem.conditions) if isinstance(atom, Relation) and atom.kind in STRICT]
    gaps = [gap for atom in strict for gap in attempt(residual, point.env, [atom]) or ()]
    numbers = [x for name in point.placed if not callable(point.value(name)) for x in flatten(point.numbers(name))]
    return any(0 < abs(x) < tiny(60) for x in (*gaps, *numbers))


def meet(point: Point, held: Collection[str] = ()) -> Point | None:
    """The point, with symbols other than those `held` moved until the Given equations hold."""
    if not (problem := point.problem).conditions or hold(point):
        return point
    if not (equations := equations_in(problem.conditions)):
        return _shrunk(point)
    named = [problem.names_in(equation) for equation in equations]
    names = Coordinates(point, (name for name in problem.sampled if name in set().union(*named) - {*held})).names
    if point.wild and point.attempt < 2:
        return None
    last = {max((name for name in names if name in each), key=names.index, default="") for each in named}
    for moving, by_scale in ((last, True), (last, False), (names, False)) if names else ():
        if moved := _solved(Coordinates(point, (name for name in names if name in moving)), equations, by_scale):
            return moved
    return _raised(point, equations, set().union(*named))


def _root(at: Callable[[list[Real]], Point], start: list[Real], equations: list[Relation]) -> list[Real] | None:
    def solved(start: list[Real]) -> list[Real] | None:
        return find_root(lambda numbers: residual(at(numbers).env, equations), start, bits() * 3 // 4)

    if (root := solved(start)) and at(root).problem.uses(Limit):  # a limit magnifies the error of the root
        with precision(7 * bits()):
            return solved(root) or root
    return root


def _raised(point: Point, equations: list[Relation], names: set[str]) -> Point | None:
    """Adds a constant to each function that may have either sign, as f(0) = 0 needs."""
    drawn = {name: value for name, value in point.values.items() if name in names and isinstance(value, RandomFunction)}
    free = {name: value for name, value in drawn.items() if value.traits.isdisjoint(("positive", "negative"))}

    def at(heights: list[Real]) -> Point:
        return point.moved({name: free[name].raised(height) for name, height in zip(free, heights, strict=True)})

    root = _root(at, [1] * len(free), equations) if free else None
    return at(root) if root and hold(at(root)) else None


def _shrunk(point: Point) -> Point | None:
    """An array of typical entries seldom meets a bound such as ‖A‖ < 1, unless it has only one."""
    bound = point.problem.depends_on(*point.problem.conditions)
    names = [name for name in point.problem.sampled if name in bound and type(point.values.get(name)) is Matrix]
    arrays = Coordinates(point, names)
    smaller = (arrays.at([x / divisor for x in arrays.start]) for divisor in (4, 16) if arrays.start)
    return next(filter(is_allowed, smaller), None)


def _solved(coordinates: Coordinates, equations: list[Relation], by_scale: bool) -> Point | None:
    """Scaling alone, which keeps signs, is enough for conditions such as a norm or a sum of 1."""

    def at(numbers: list[Real]) -> Point:
        return coordinates.at([numbers[0] * x for x in coordinates.start] if by_scale else numbers)

    if by_scale and (len(equations) > 1 or len(coordinates.start) == 1):
        return None
    if (root := _root(at, [1] if by_scale else coordinates.start, equations)) is None:
        return None
    moved = at([x if abs(x) > tiny(bits() * 7 // 8) else 0 * x for x in root])
    if any(magnitude(value) < tiny(10) for value in moved.placed.values() if isinstance(value, Matrix | tuple)):
        return None  # the trivial solution would test nothing
    return moved if is_allowed(moved, equations_too=True) else None
