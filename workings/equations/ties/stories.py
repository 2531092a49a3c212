"""Compares a claim with its story: a function that plays the situation out, by counting or by simulation."""

import sys
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from math import sqrt
from random import Random
from types import FrameType

from gmpy2 import mpfr

from ..core.problem import Problem
from ..core.sets import WILD, Integers
from ..core.values import Value
from ..judging.compare import trial, try_all
from ..judging.rounding import require_rounding, rounding_of
from ..notation.logic import INDICATOR, holds
from ..notation.sets import ARRAYS, REALS
from ..numerics.matrix import Array
from ..numerics.meter import Number, Result
from ..numerics.numbers import INF, show
from ..numerics.refusals import Inconclusive, Refuted, TooLarge, Undefined
from ..numerics.shapes import each
from ..sampling.point import Point
from ..sampling.points import points
from .definitions import require_agreement, require_value
from .project import Target
from .values import Keywords, arguments_at, from_python

GENERATOR = "rng"
# A story's work is the lines of Python that it runs, with its memory for what a library does. Its sizes grow, a step
# at a time, until it has done ENOUGH_WORK at LEAST_POINTS or more. Past those, a point is given up at SPARE_WORK.
MOST_WORK, SPARE_WORK, ENOUGH_WORK, BYTES_IN_A_LINE = 5_000_000, 500_000, 60_000, 200
LEAST_POINTS, MOST_POINTS = 4, 14
SIMULATED_POINTS, TIED = (1, 3, 4), 2
SLIP = 1 / 50
# In standard errors: a mean this far from the claim refutes it, and a slip this far from the mean is ruled out.
REFUTES, RULES_OUT = 6, 4
LEAST_DRAWS, MOST_DRAWS = 20_000, 30_000_000
LOPSIDED = 0.05  # if one outcome makes up this share of the variance, the standard error cannot be trusted


def is_simulation(target: Target) -> bool:
    return any(parameter.name == GENERATOR for parameter in target.parameters)


class SmallPoint(Point):
    """No value is extreme. Its first whole number is `index` steps above its least, and the others only once more."""

    def style(self, position: int, rng: Random) -> tuple[str, bool]:
        style, upper = super().style(position, rng)
        return "typical" if style in WILD or self.index in SIMULATED_POINTS else style, upper

    def value(self, name: str) -> Value:
        """Where entries are compared, one point has only zeros and ones, so that some are tied."""
        if name not in self.values and self.index == TIED and self.problem.uses(INDICATOR):
            drawn, variable = super().value(name), self.problem.variables[name]
            if ARRAYS.of(variable.domain)[:1] == (REALS,) and not (variable.words or self.problem.conditions):
                self.values[name] = each(lambda x: mpfr(x > 0), drawn)  # type: ignore[arg-type]
        return super().value(name)

    def draw_integer(self, name: str, domain: Integers, rng: Random, style: str, upper: bool, position: int) -> Number:
        steps = self.index + 1 if self.index == 2 and not self.attempt else rng.randint(self.index // 2, self.index)
        return domain.nth(steps if position or self.attempt else self.index, upper)


def _counted(play: Callable[[], Result], most: int) -> tuple[Result, int]:
    """The result, and the lines of Python that it ran."""
    lines = 0

    def tick(_frame: FrameType, _event: str, _argument: object) -> object:
        nonlocal lines
        if (lines := lines + 1) > most:
            raise TooLarge(f"the story runs more than {most:,} lines of Python")
        return tick

    outer = sys.gettrace()
    sys.settrace(tick)  # type: ignore[arg-type]
    try:
        return play(), lines
    finally:
        sys.settrace(outer)


def _worked(play: Callable[[], Result], most: int) -> tuple[Result, int]:
    tracemalloc.start()
    try:
        result, lines = _counted(play, most)
        return result, lines + tracemalloc.get_traced_memory()[1] // BYTES_IN_A_LINE
    finally:
        tracemalloc.stop()


def judge_story(problem: Problem, seed: int, kind: str, target: Target, keywords: Keywords) -> None:
    """The first tree is the side that the story stands in relation `kind` to, and the others are its arguments."""
    try_all(points(problem, seed, LEAST_POINTS), require_value)
    simulated, work, seen = is_simulation(target), 0, set[str]()
    for point in points(problem, seed, MOST_POINTS, effort=20, kind=SmallPoint):
        if (simulated and problem.sampled and point.index not in SIMULATED_POINTS) or point.describe() in seen:
            continue
        with trial(point):
            positional, named = arguments_at(point, target, keywords)
            play = partial(target.call, positional, named)
            if simulated:
                named[GENERATOR] = import_module("numpy").random.default_rng([seed, point.index])
                _simulate(point, kind, play)
            else:
                spare, measured = len(seen) >= LEAST_POINTS - 1, _worked if problem.sampled else _counted
                try:
                    played, cost = measured(play, SPARE_WORK if spare else MOST_WORK)
                except TooLarge:
                    if spare:
                        return
                    raise
                _compare(point, kind, from_python(played))
                work += cost
        seen.add(point.describe())
        if work > (ENOUGH_WORK if len(seen) >= LEAST_POINTS else SPARE_WORK if len(seen) > 2 else INF):
            return
    if not seen:
        raise Inconclusive("there was no point at which to play the story")


def _compare(point: Point, kind: str, played: Array) -> None:
    printed = point.problem.trees[0]
    if kind == r"\approx":
        require_rounding(point, lambda _: played, printed)
    elif kind == "=" or not holds(kind, played, point.env.numeric(printed)):
        if kind in ("<", ">"):
            raise Refuted(f"the formula gives {show(point.env.value(printed))} and the story gives {show(played)}")
        require_agreement(point, played, "the story")


def _simulate(point: Point, kind: str, play: Callable[[], object]) -> None:
    """Draws until the mean is too far from the claim, or too near it for a slip of one part in fifty."""
    numpy, printed = import_module("numpy"), point.problem.trees[0]
    if abs(claimed := float(point.env.real(printed))) == INF:
        raise Inconclusive("a simulation cannot be compared with an infinite value")
    rounding = float(max(rounding_of(point, printed))) if kind == r"\approx" else 0
    way = {"=": 0, r"\approx": 0, "<": 1, r"\leq": 1, ">": -1, r"\geq": -1}[kind]
    batch, lines = _counted(lambda: [play() for _ in range(10)], MOST_WORK)
    calls, most_calls = len(batch), MOST_WORK * len(batch) // lines
    count, total, squares, widest = 0, 0.0, 0.0, 0.0
    while True:
        gaps = numpy.empty(0)
        with suppress(TypeError, ValueError):
            gaps = numpy.asarray_chkfinite(numpy.hstack(batch) if numpy.ndim(batch[0]) else batch, float) - claimed
        if gaps.ndim != 1 or not gaps.size:
            raise Undefined("a simulation must give a finite number, or a flat array of them")
        count, total, squares = count + gaps.size, total + gaps.sum(), squares + gaps @ gaps
        gap, widest = total / count, max(widest, abs(gaps).max())
        variance = max(squares / count - gap**2, 0)
        error, excess = sqrt(variance / count), (way * gap if way else abs(gap)) - rounding
        certain = variance <= 1e-12 * (abs(claimed) + abs(gap)) ** 2
        if count >= LEAST_DRAWS and (certain or (widest + abs(gap)) ** 2 < LOPSIDED * variance * count):
            slip = SLIP * (abs(claimed) or sqrt(variance)) + 1e-12
            if excess > REFUTES * error + 1e-9 * abs(claimed) and (
                not certain or excess * count > 30 * max(1, abs(claimed))
            ):
                raise Refuted(
                    f"the formula gives {claimed:.6g} and {count:,} runs give {claimed + gap:.6g} ± {error:.2g}"
                )
            if excess + RULES_OUT * error < (0 if way else slip):
                return
        if calls >= most_calls and count < LEAST_DRAWS:
            raise Inconclusive(f"the story is too slow for {LEAST_DRAWS:,} outcomes; return many in an array")
        if calls >= most_calls or count >= MOST_DRAWS:
            raise Inconclusive(f"{count:,} runs, with mean {claimed + gap:.6g} ± {error:.2g}, cannot tell a slip of 2%")
        batch = [play() for _ in range(min(calls // 4 + 1, calls * 1_000_000 // count + 1))]
        calls += len(batch)
