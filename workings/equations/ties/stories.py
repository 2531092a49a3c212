"""Compares a claim with its story: a function that plays the situation out, by counting or by simulation."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from math import sqrt
from random import Random
from types import FrameType

from ..core.problem import Problem
from ..core.sets import WILD, Integers
from ..judging.compare import trial, try_all
from ..judging.rounding import require_rounding, rounding_of
from ..notation.logic import holds
from ..numerics.meter import Number
from ..numerics.numbers import show
from ..numerics.refusals import Inconclusive, Refuted, TooLarge, Undefined
from ..sampling.point import Point
from ..sampling.points import points
from .definitions import require_agreement
from .project import Target
from .values import Keywords, arguments_at, from_python

GENERATOR = "rng"
# A story's work is counted in lines of Python run. Its sizes grow, step by step, until one point takes ENOUGH_LINES.
MOST_LINES, ENOUGH_LINES, LEAST_POINTS, MOST_POINTS = 5_000_000, 30_000, 4, 14
ENOUGH_SECONDS = 0.3  # work inside a library runs no lines, so the time of a point stops the growth too
SIMULATED_POINTS = (1, 3, 4)
SLIP = 1 / 50
# In standard errors: a mean this far from the claim refutes it, and a slip this far from the mean is ruled out.
REFUTES, RULES_OUT = 6, 4
LEAST_DRAWS, MOST_DRAWS = 20_000, 30_000_000
LOPSIDED = 0.05  # if one outcome makes up this share of the variance, the standard error cannot be trusted


def is_simulation(target: Target) -> bool:
    return any(parameter.name == GENERATOR for parameter in target.parameters)


class SmallPoint(Point):
    """Its whole numbers lie within `index` steps of their least values, and none of its values is extreme."""

    def style(self, position: int, rng: Random) -> tuple[str, bool]:
        style, upper = super().style(position, rng)
        return "typical" if style in WILD or self.index in SIMULATED_POINTS else style, upper

    def draw_integer(self, name: str, domain: Integers, rng: Random, style: str, upper: bool, position: int) -> Number:
        return domain.nth(rng.randint(self.index // 2, self.index) if position or self.attempt else self.index, upper)


class _Lines:
    count = 0

    @contextmanager
    def counted(self) -> Iterator[None]:
        def tick(_frame: FrameType, _event: str, _argument: object) -> object:
            self.count += 1
            if self.count > MOST_LINES:
                raise TooLarge(f"the story runs more than {MOST_LINES:,} lines of Python")
            return tick

        outer = sys.gettrace()
        sys.settrace(tick)  # type: ignore[arg-type]
        try:
            yield
        finally:
            sys.settrace(outer)


def judge_story(problem: Problem, seed: int, kind: str, target: Target, keywords: Keywords) -> None:
    """The first tree is the side that the story stands in relation `kind` to, and the others are its arguments."""
    try_all(points(problem, seed, LEAST_POINTS), _require_value)
    lines, simulated, seen = _Lines(), is_simulation(target), set()
    for point in points(problem, seed, MOST_POINTS, effort=20, kind=SmallPoint):
        if (simulated and problem.sampled and point.index not in SIMULATED_POINTS) or point.describe() in seen:
            continue
        seen.add(point.describe())
        before, started = lines.count, time.process_time()
        with trial(point):
            positional, named = arguments_at(point, target, keywords)
            if simulated:
                generator = import_module("numpy").random.default_rng([seed, point.index])
                _simulate(point, kind, lambda: target.call(positional, {**named, GENERATOR: generator}))  # noqa: B023
                continue
            with lines.counted():
                played = target.call(positional, named)
            _compare(point, kind, from_python(played))
        if len(seen) > 2 and time.process_time() - started > ENOUGH_SECONDS:
            return
        if len(seen) >= LEAST_POINTS and (lines.count - before > ENOUGH_LINES or lines.count > 4 * ENOUGH_LINES):
            return
    if not seen:
        raise Inconclusive("there was no point at which to play the story")


def _require_value(point: Point) -> None:
    """The story is played at ordinary values, but the formula must have a value at the special ones too."""
    with trial(point):
        point.env.value(point.problem.trees[0])


def _compare(point: Point, kind: str, played: Number) -> None:
    printed = point.problem.trees[0]
    if kind == r"\approx":
        require_rounding(point, lambda _: played, printed)
    elif kind == "=" or (
        not holds(kind, played, point.env.numeric(printed)) and kind.endswith("eq") and kind != r"\neq"
    ):
        require_agreement(point, played, "the story")
    elif not holds(kind, played, point.env.numeric(printed)):
        raise Refuted(f"the formula gives {show(point.env.value(printed))} and the story gives {show(played)}")


def _simulate(point: Point, kind: str, play: Callable[[], object]) -> None:
    """Draws until the mean is too far from the claim, or too near it for a slip of one part in fifty."""
    numpy, printed, lines = import_module("numpy"), point.problem.trees[0], _Lines()
    claimed = float(point.env.real(printed))
    rounding = float(max(rounding_of(point, printed))) if kind == r"\approx" else 0
    way = {"=": 0, r"\approx": 0, "<": 1, r"\leq": 1, ">": -1, r"\geq": -1}.get(kind)
    if way is None:
        raise Inconclusive(f"a simulation cannot show {kind}")
    with lines.counted():
        batch = [play() for _ in range(10)]
    calls, most_calls = len(batch), MOST_LINES * len(batch) // lines.count
    count, total, squares, widest = 0, 0.0, 0.0, 0.0
    while True:
        try:
            gaps = numpy.asarray_chkfinite(numpy.hstack(batch) if numpy.ndim(batch[0]) else batch, float) - claimed
        except (TypeError, ValueError):
            raise Undefined("a simulation must give a finite number, or a flat array of them") from None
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
