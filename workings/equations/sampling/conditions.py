"""Makes a point meet the conditions of the Given lines: bounds narrow a draw, equations are solved, the rest reject."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from workings.equations.evaluate import OPERATORS, Env
from workings.equations.numerics.matrix import Matrix, alike
from workings.equations.numerics.meter import bits, precision, tiny
from workings.equations.numerics.numbers import magnitude, real
from workings.equations.numerics.roots import attempt, find_root
from workings.equations.sampling.coordinates import Coordinates, flatten
from workings.equations.sampling.domains import Integers, Interval
from workings.equations.tree import Node, symbol

if TYPE_CHECKING:
    from workings.equations.sampling.points import Point

MIRRORED = {"<": ">", ">": "<", r"\leq": r"\geq", r"\geq": r"\leq"}


def atoms(conditions: Iterable[Node]) -> Iterator[Node]:
    for condition in conditions:
        yield from atoms(condition.args) if condition.op == "all" else [condition]


def is_equation(atom: Node) -> bool:
    return atom.op == "relation" and atom.args[0] in ("=", r"\perp")


def residual(env: Env, equations: Iterable[Node]) -> list[Any]:
    gaps = []
    for equation in equations:
        left, right = alike(env.value(equation.args[1]), env.value(equation.args[2]))
        gaps += flatten(OPERATORS["inner"](left, right) if equation.args[0] == r"\perp" else left - right)
    return gaps


def narrowed(point: Point, name: str, domain: Any) -> Any:
    """The domain within the bounds that symbols declared earlier put on this one."""
    problem = point.problem
    if not problem.conditions or not isinstance(domain, Interval | Integers):
        return domain
    later = list(problem.declarations)[list(problem.declarations).index(name) :]
    for atom in atoms(problem.conditions):
        if atom.op != "relation" or atom.args[0] not in MIRRORED:
            continue
        kind, left, right = atom.args
        for order, mine, other in ((kind, left, right), (MIRRORED[kind], right, left)):
            if mine == symbol(name) and problem.depends_on(other).isdisjoint(later):
                bound = attempt(lambda tree: real(point.env.value(tree)), other)
                narrow = domain.below if order in ("<", r"\leq") else domain.above
                domain = domain if bound is None else narrow(bound, order.endswith("eq"))
    return domain


def hold(point: Point, equations_too: bool = True) -> bool:
    for atom in atoms(point.problem.conditions):
        if not is_equation(atom):
            if not attempt(point.env.value, atom):
                return False
        elif equations_too:
            gaps = attempt(lambda equation: residual(point.env, [equation]), atom)
            if gaps is None or max(map(abs, gaps)) > tiny(bits() * 3 // 4):
                return False
    return True


def meet(point: Point) -> Point | None:
    problem = point.problem
    equations = list(filter(is_equation, atoms(problem.conditions)))
    if not equations or hold(point):
        return point if hold(point) else None
    named = {name for equation in equations for name in problem.names_in(equation)}
    names = Coordinates(point, (name for name in problem.sampled if name in named)).names
    if not names or (point.wild and point.attempt < 2):
        return None
    last = {max((n for n in names if n in problem.names_in(each)), key=names.index, default="") for each in equations}
    for moving, by_scale in ((last, True), (last, False), (names, False)):
        coordinates = Coordinates(point, (name for name in names if name in moving))
        if moved := _solved(coordinates, equations, by_scale):
            return moved
    return None


def _solved(coordinates: Coordinates, equations: list[Node], by_scale: bool) -> Point | None:
    """Scaling alone, which keeps signs, is enough for conditions such as a norm or a sum of 1."""

    def at(numbers: list[Any]) -> Point:
        return coordinates.at([numbers[0] * x for x in coordinates.start] if by_scale else numbers)

    if by_scale and (len(equations) > 1 or len(coordinates.start) == 1):
        return None
    start = [1] if by_scale else coordinates.start
    root = find_root(lambda numbers: residual(at(numbers).env, equations), start, bits() * 3 // 4)
    if root is None:
        return None
    if "limit" in coordinates.point.problem.ops:  # a limit magnifies the error of the root
        with precision(7 * bits()):
            root = find_root(lambda numbers: residual(at(numbers).env, equations), root, bits() * 3 // 4) or root
    moved = at(root)
    arrays = [value for value in moved.placed.values() if isinstance(value, Matrix | tuple)]
    if any(magnitude(array) < tiny(10) for array in arrays):
        return None  # the trivial solution would test nothing
    return moved if all(map(moved.allows, moved.problem.sampled)) and hold(moved) else None
