"""Judges one link of a chain: two sides and the relation between them."""

from contextlib import suppress
from itertools import chain

from workings.equations.errors import Refuted, Singular, TooLarge, Unreadable
from workings.equations.judging import expansions, inequalities, rounding
from workings.equations.judging.compare import Sides, both_sides, compare, refutation, trial
from workings.equations.numerics.differences import derivative
from workings.equations.numerics.meter import BITS, allowance, meter, precision, tiny
from workings.equations.numerics.numbers import INF, distance, is_exact, magnitude, show
from workings.equations.operators.calculus import ORIGIN
from workings.equations.operators.logic import ORDERS, relation
from workings.equations.problem import Problem
from workings.equations.sampling import probes
from workings.equations.sampling.points import Point, points
from workings.equations.tree import INFINITY


def judge_link(problem: Problem, kind: str, seed: int) -> None:
    """Raises a Refusal unless the relation holds between the problem's two trees."""
    if kind == r"\approx":
        rounding.judge(problem, seed)
    elif kind in ORDERS:
        inequalities.judge(problem, kind, seed)
    elif kind == "=" and not problem.ops.isdisjoint(expansions.OPS):
        expansions.judge(problem, seed)
    elif kind in ("=", r"\neq"):
        _judge_equation(problem, kind == "=", seed)
    else:
        _judge_truth(problem, kind, seed)


def _judge_equation(problem: Problem, equal: bool, seed: int) -> None:
    sides = _derivatives(problem) if "antiderivative" in problem.ops else both_sides
    infinite = any(INFINITY in (tree, *tree.args[:1]) or tree.op == "cases" for tree in problem.trees)

    def test(point: Point) -> None:
        with trial(point):
            work = meter.left
            sign, left, right = compare(point, sides, ordered=False, ties_matter=not equal)
            if sign is not None and (sign == 0) != equal:
                raise refutation(left, right)
            if sign == 0 and problem.sampled and not (infinite or point.wild) and magnitude(left) == INF:
                raise Singular("both sides are infinite")
            cheap = work - meter.left < 2000 and not any(each.random for each in problem.declarations.values())
            if equal and cheap and point is first and not meter.approximate and not is_exact((left, right)):
                _look_closer(point, sides)

    drawn = points(problem, seed)
    first = next(drawn)
    for point in chain([first], drawn):
        test(point)
    thresholds = probes.has_thresholds(problem) or not equal
    if thresholds or "integral" in problem.ops:
        with suppress(TooLarge), allowance(probes.WORK):
            for point in probes.at_landmarks(first) if thresholds else probes.at_ends(first):
                test(point)
    if not equal:
        inequalities.seek_equality(first)


def _look_closer(point: Point, sides: Sides) -> None:
    """Two sides may differ by less than the usual precision shows."""
    with precision(8 * BITS):
        left, right = sides(point.refined())
        gap = distance(left, right)
        if not meter.approximate and gap > tiny(4 * BITS) * max(1, magnitude(left)):
            raise Refuted(f"the sides differ by {show(gap)}")


def _derivatives(problem: Problem) -> Sides:
    """Indefinite integrals are compared by their derivatives."""
    if len(problem.integrated_by) > 1:
        raise Unreadable("indefinite integrals by different variables cannot be compared; give them limits")
    (name,) = problem.integrated_by

    def sides(point: Point) -> tuple[object, object]:
        origin = point.env.lookup(name)
        left, right = (
            derivative(lambda x, side=side: point.env.bind({name: x, ORIGIN: origin}).value(side), origin, 1)  # type: ignore[misc]
            for side in problem.trees[:2]
        )
        return left, right

    return sides


def _judge_truth(problem: Problem, kind: str, seed: int) -> None:
    for point in points(problem, seed):
        with trial(point):
            left, right = both_sides(point)
            if relation(r"\in" if kind == r"\notin" else kind, left, right) == (kind == r"\notin") and not point.wild:
                raise Refuted(f"the left side is {show(left)}")
