"""Compares a printed definition with the Python function that a `code:` comment names."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from workings.equations.errors import Inconclusive, Refuted, TooLarge
from workings.equations.judging.compare import trial
from workings.equations.judging.python import Target, from_python, to_python
from workings.equations.numerics.matrix import Matrix, alike, as_matrix, shape_of, transpose
from workings.equations.numerics.meter import allowance, precision
from workings.equations.numerics.numbers import INF, distance, magnitude, show
from workings.equations.numerics.roots import attempt
from workings.equations.problem import Problem
from workings.equations.sampling import probes
from workings.equations.sampling.domains import Arrays
from workings.equations.sampling.points import Point, points

RELATIVE_ERROR = 1e-7
ABSOLUTE_ERROR = 1e-12  # allowed only where the formula cancels
UNDERFLOW = 1e-300
MOST_POINTS = 12


@dataclass(frozen=True)
class Tie:
    target: Target
    keywords: tuple[str | None, ...]  # for each argument, the parameter that takes it, or None by position
    picks: tuple[int | str, ...]


def judge_tie(problem: Problem, tie: Tie, seed: int) -> None:
    """The problem's first tree is the definition's value, and the others are the arguments."""
    compared: list[Point] = []
    for point in points(problem, seed, MOST_POINTS):
        if not point.wild and not (compared and _is_degenerate(point)):
            with trial(point):
                _compare(point, tie)
            compared.append(point)
    if not compared:
        raise Inconclusive("there was no point at which to compare it")
    values = (point.env.value(problem.trees[0]) for point in compared)
    if problem.sampled and not probes.has_thresholds(problem) and not any(map(magnitude, values)):
        raise Inconclusive("the formula is zero wherever it was tried, so any tiny value would agree with it")
    with suppress(TooLarge), allowance(probes.WORK):
        for point in probes.at_landmarks(compared[0]) if probes.has_thresholds(problem) else ():
            if not point.wild and all(float(value) == value for value in point.placed.values()):
                with trial(point):
                    _compare(point, tie)


def _is_degenerate(point: Point) -> bool:
    """With a size of 1, a matrix cannot be told from a vector or a number."""
    return any(isinstance(value := point.values.get(name), int) and value < 2 for name in point.problem.sizes) or any(
        isinstance(domain := point.domain(name), Arrays) and domain.height < 2 for name in point.problem.sampled
    )


def _compare(point: Point, tie: Tie) -> None:
    printed, *arguments = map(point.env.value, point.problem.trees)
    annotations = tie.target.annotations(tie.keywords)
    values = [to_python(value, annotation) for value, annotation in zip(arguments, annotations, strict=True)]
    positional = [value for keyword, value in zip(tie.keywords, values, strict=True) if keyword is None]
    named = {keyword: value for keyword, value in zip(tie.keywords, values, strict=True) if keyword}
    computed = from_python(tie.target.call(positional, named, tie.picks))
    if isinstance(printed, Matrix) and printed.height == 1 and shape_of(computed) == (printed.width, 1):
        computed = transpose(computed)
    printed, computed = alike(printed, computed)
    gap, size = distance(printed, computed), magnitude(as_matrix(printed))
    if gap < INF and gap <= RELATIVE_ERROR * size + UNDERFLOW:
        return
    if gap > ABSOLUTE_ERROR or (size and not _cancels(point, printed)):
        raise Refuted(f"the formula gives {show(printed, 9)} and the code gives {show(computed, 9)}")


def _cancels(point: Point, printed: Any) -> bool:
    """Whether the formula itself loses most of its digits in double precision."""
    with precision(53):
        rough = attempt(point.moved({}).env.value, point.problem.trees[0])
    return rough is None or bool(distance(rough, printed) > 1e-10 * magnitude(printed))
