"""Judges ≈: one side is a printed number, which must be the other side correctly rounded."""

from collections.abc import Callable, Iterator

from gmpy2 import mpc, mpq

from ..core.nodes import Apply, Literal, Node
from ..core.problem import Problem
from ..notation.arithmetic import DIVIDE, IMAGINARY, NEGATIVE, PLUS, POWER, TIMES, WeightedLog
from ..notation.arrays import LIST, ROW, STACK
from ..notation.matrices import CROSS, DIAG, DOT, TRANSPOSE
from ..numerics.matrix import Numeric
from ..numerics.meter import BITS, Real, meter, precision, tiny
from ..numerics.numbers import INF, show
from ..numerics.refusals import Refuted, Unreadable
from ..numerics.shapes import alike, entries_of
from ..sampling.point import Point
from ..sampling.points import points, refined
from .compare import trial

NEEDS_A_NUMBER = "≈ needs a rounded number on one side, or an approach such as \\text{as } h \\to 0"


def _members(tree: Node) -> tuple[Node, ...]:
    """The parts of a sum, a list or a matrix."""
    collects = isinstance(tree, Apply) and tree.operator in (LIST, STACK, ROW, DIAG, TRANSPOSE, NEGATIVE, PLUS)
    return tree.children if collects else ()


def _is_product(tree: Node) -> bool:
    return isinstance(tree, WeightedLog) or any(operator.of(tree) for operator in (TIMES, CROSS, DOT))


def _has_decimals(tree: Node) -> bool:
    return any(number.places for number in tree.all(Literal))


def _is_scaled(tree: Node) -> bool:
    """Whether it is a number times a unit, as in 2.2 × 10⁻¹⁶, 16.7% and 1.18 / √d."""
    if DIVIDE.of(tree):
        top, unit = tree.children
        return unit == Literal(100) or (
            _has_decimals(top) and not _has_decimals(unit) and not isinstance(unit, Literal)
        )
    return _is_product(tree) and (tree.children[1] == IMAGINARY or POWER.of(tree.children[1])[:1] == (Literal(10),))


def _printed(tree: Node) -> Iterator[Literal | None]:
    """The numbers whose last digits set the tolerance, or None for a term that has no such number."""
    if isinstance(tree, Literal):
        yield tree
    elif _is_scaled(tree) or (_is_product(tree) and _has_decimals(tree.children[0])):
        yield from _printed(tree.children[0])
    else:
        yield from (number for part in _members(tree) for number in _printed(part)) if _members(tree) else [None]


def _roundable(tree: Node) -> list[Literal]:
    found = list(_printed(tree))
    decimals = [each for each in found if each and each.places]
    if PLUS.of(tree) and IMAGINARY not in tree.parts:
        return decimals if len(decimals) == 1 or None in found or len(found) == 2 else []
    return decimals if None in found else [each for each in found if each]


def _is_plain(tree: Node) -> bool:
    """Whether it is only printed numbers, so that no coefficient can be taken for a rounded value."""
    parts = tree.children[:1] if _is_scaled(tree) else _members(tree)
    return isinstance(tree, Literal) or (bool(parts) and all(map(_is_plain, parts)))


def judge_rounding(problem: Problem, seed: int) -> None:
    exact, rounded = problem.trees
    finer = isinstance(exact, Literal) and isinstance(rounded, Literal) and (exact.places or 0) < (rounded.places or 0)
    if finer or (_is_plain(exact) and not _is_plain(rounded)):
        exact, rounded = rounded, exact
    for point in points(problem, seed):
        with trial(point):
            require_rounding(point, lambda at: at.env.numeric(exact), rounded)


def require_rounding(point: Point, exact: Callable[[Point], Numeric], rounded: Node) -> None:
    if _misfit(point, exact, rounded) is None:
        return
    with precision(3 * BITS if not meter.approximate else 2 * BITS):
        value = _misfit(refined(point), exact, rounded)
    if value is not None and not (point.wild and meter.cancelled):
        if point.problem.sampled and not _has_decimals(rounded):
            raise Unreadable(NEEDS_A_NUMBER)
        digits = max(len(str(each.value * 10 ** (each.places or 0))) for each in _roundable(rounded)) + 3
        raise Refuted(f"the value is {show(value, max(digits, 7))}, which does not round to that")


def rounding_of(point: Point, rounded: Node) -> list[Real]:
    """How far each real and imaginary part may lie from what is printed: half a unit of the last digit."""
    if not (numbers := _roundable(rounded)):
        raise Unreadable(NEEDS_A_NUMBER)
    places, printed = max(each.places or 0 for each in numbers), _parts(point.env.numeric(rounded))
    moved = [_parts(point.env.numeric(_nudged(rounded, each, each.places or places))) for each in numbers]
    return [sum(abs(each[at] - shown) for each in moved) for at, shown in enumerate(printed)]


def _nudged(tree: Node, target: Literal, places: int) -> Node:
    """The tree with half a unit of the last digit added to one number."""
    return tree.rewritten(lambda part: Literal(target.value + mpq(1, 2 * 10**places)) if part is target else None)


def _parts(value: Numeric) -> list[Real]:
    return [part for x in entries_of(value) for part in ((x.real, x.imag) if type(x) is mpc else (x, 0))]


def _misfit(point: Point, exact: Callable[[Point], Numeric], rounded: Node) -> Numeric | None:
    """The true value, if it does not round to what is printed."""
    meter.approximate = meter.cancelled = False
    slack, printed = rounding_of(point, rounded), point.env.numeric(rounded)
    value, printed = alike(exact(point), printed if printed != 0 else mpq(0))
    gaps = [abs(a - b) if abs(a) < INF else INF for a, b in zip(_parts(value), _parts(printed), strict=True)]
    return value if any(gap > own + max(slack) * tiny(30) for gap, own in zip(gaps, slack, strict=True)) else None
