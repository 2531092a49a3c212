"""Compares a printed definition with the Python function that a `code:` comment names."""

from contextlib import suppress

from ..core.nodes import Symbol
from ..core.problem import Problem
from ..core.sets import Arrays
from ..judging.compare import trial, try_all
from ..judging.smoothness import never_special
from ..numerics.matrix import Array, Matrix, shape_of
from ..numerics.meter import allowance, precision
from ..numerics.numbers import INF, distance, magnitude, show
from ..numerics.refusals import Inconclusive, Refuted, TooLarge
from ..numerics.roots import attempt
from ..numerics.shapes import alike, transpose
from ..sampling import probes
from ..sampling.coordinates import flatten
from ..sampling.point import Point
from ..sampling.points import points
from .project import Target
from .values import Keywords, arguments_at, from_python

RELATIVE_ERROR = 1e-7
ABSOLUTE_ERROR = 1e-12  # allowed only where the formula cancels
UNDERFLOW = 1e-300
MOST_POINTS = 12


def judge_tie(problem: Problem, seed: int, target: Target, keywords: Keywords) -> None:
    """The first tree is the definition's value; the rest are arguments. At special values it must have one."""
    compared: list[Point] = []

    def test(point: Point) -> None:
        if point.special:
            require_value(point)
        elif not point.wild and not (compared and _is_degenerate(point)):
            with trial(point):
                positional, named = arguments_at(point, target, keywords)
                require_agreement(point, from_python(target.call(positional, named)), "the code")
            compared.append(point)

    try_all(points(problem, seed, MOST_POINTS), test, never_special(problem))
    if not compared:
        raise Inconclusive("there was no point at which to compare it")
    values = (point.env.numeric(problem.trees[0]) for point in compared)
    if problem.sampled and not probes.has_thresholds(problem) and not any(map(magnitude, values)):
        raise Inconclusive("the formula is zero wherever it was tried, so any tiny value would agree with it")
    with suppress(TooLarge), allowance(probes.WORK):
        for point in probes.at_landmarks(compared[0]) if probes.has_thresholds(problem) else ():
            if all(float(x) == x for name in point.placed for x in flatten(point.env.numeric(Symbol(name)))):
                test(point)


def require_value(point: Point) -> None:
    """Code is run at ordinary values, but the formula must have a value at the special ones too."""
    with trial(point):
        point.env.value(point.problem.trees[0])


def _is_degenerate(point: Point) -> bool:
    """With a size of 1, a matrix cannot be told from a vector or a number."""
    return any(isinstance(value := point.values.get(name), int) and value < 2 for name in point.problem.sizes) or any(
        isinstance(domain := point.domain(name), Arrays) and domain.height < 2 for name in point.problem.sampled
    )


def require_agreement(point: Point, computed: Array, author: str) -> None:
    """That the problem's first tree has the computed value, as nearly as double precision allows."""
    printed = point.env.numeric(point.problem.trees[0])
    if isinstance(printed, Matrix) and printed.height == 1 and shape_of(computed) == (printed.width, 1):
        computed = transpose(computed)
    printed, computed = alike(printed, computed)
    gap, size = distance(printed, computed), magnitude(printed)
    agrees = gap < INF and gap <= RELATIVE_ERROR * size + UNDERFLOW
    if not agrees and (gap > ABSOLUTE_ERROR or (size and not _cancels(point, printed))):
        raise Refuted(f"the formula gives {show(printed, 9)} and {author} gives {show(computed, 9)}")


def _cancels(point: Point, printed: Array) -> bool:
    """Whether the formula itself loses most of its digits in double precision."""
    with precision(53):
        rough = attempt(point.moved({}).env.numeric, point.problem.trees[0])
    return rough is None or bool(distance(rough, printed) > 1e-10 * magnitude(printed))
