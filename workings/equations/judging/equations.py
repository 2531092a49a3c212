"""Judges =, ≠, ∝, and the relations that are simply true or false at a point, such as ∈ and ≻."""

from contextlib import suppress
from functools import partial
from itertools import islice
from typing import cast

from gmpy2 import get_context

from ..core.nodes import ONE, ZERO, Node, Operator
from ..core.problem import Problem
from ..core.sets import Empty
from ..core.values import Value
from ..notation.arithmetic import INFINITY
from ..notation.brackets import inner_product
from ..notation.integrals import ORIGIN, Antiderivative, Integral
from ..notation.logic import DEFINITE, INDEPENDENCE, Cases, Relation, least_excess
from ..notation.sets import INTEGERS, INTERVAL, entry_set
from ..numerics.differences import derivative
from ..numerics.matrix import Array, Matrix
from ..numerics.meter import BITS, allowance, meter, precision, tiny
from ..numerics.numbers import INF, distance, is_exact, magnitude, show
from ..numerics.refusals import Inconclusive, Refuted, Singular, TooLarge, Undefined, Unreadable
from ..numerics.shapes import entries_of, vector
from ..sampling import probes
from ..sampling.conditions import is_allowed
from ..sampling.point import EXTREMES, MOST_POINTS, OPENING, Point
from ..sampling.points import points, refined
from .compare import Sides, both_sides, compare, refutation, trial, try_all
from .inequalities import judge_inequality, seek_equality
from .smoothness import never_special

SMOOTH_POINTS = 10  # a false identity between smooth functions fails nearly everywhere
LEAST_EXCESS = Operator("an order of matrices", least_excess)


def judge_equation(problem: Problem, seed: int, equal: bool = True, what: str = "") -> None:
    """`what` says, for a fault, what the two trees stand for."""
    try:
        _judge(problem, seed, equal, what, _derivatives(problem) if indefinite_variables(problem) else both_sides)
    except Refuted as refuted:
        if not indefinite_variables(problem) or not _holds_over_the_domain(problem, seed):
            raise
        raise Unreadable(
            "it holds of integrals over the whole domain, and not of indefinite ones; write the limits"
        ) from refuted


def _holds_over_the_domain(problem: Problem, seed: int) -> bool:
    with suppress(Undefined, Inconclusive), allowance(10 * probes.WORK):
        return all(compare(point, both_sides, ordered=False).sign == 0 for point in points(problem, seed, most=2))
    return False


def _judge(problem: Problem, seed: int, equal: bool, what: str, sides: Sides) -> None:
    infinite = any(INFINITY in (tree, *tree.children[:1]) or isinstance(tree, Cases) for tree in problem.trees)

    def test(point: Point) -> None:
        with trial(point):
            work = meter.left
            sign, left, right = compare(point, sides, ordered=False, ties_matter=not equal)
            if sign is not None and (sign == 0) != equal:
                raise refutation(left, right, what)
            if sign == 0 and problem.sampled and not (infinite or point.wild) and magnitude(left) == INF:
                raise Singular("both sides are infinite")
            cheap = not meter.points and work - meter.left < 2000 and not problem.random
            if equal and cheap and not meter.approximate and not is_exact((left, right)):
                _look_closer(point, sides)

    smooth, thresholds = never_special(problem) if equal else set(), probes.has_thresholds(problem) or not equal
    # With one real symbol, the points after its extremes are only more typical ones.
    one_real = len(problem.sampled) == 1 and INTERVAL.of(problem.variables[problem.sampled[0]].domain)
    most = SMOOTH_POINTS if smooth else len(OPENING) + len(EXTREMES) if one_real and not thresholds else MOST_POINTS
    first = try_all(points(problem, seed, most), test, smooth)
    if thresholds or problem.uses(Integral):
        with suppress(TooLarge), allowance(probes.WORK):
            for point in probes.at_landmarks(first) if thresholds else probes.at_ends(first):
                test(point)
    if not equal:
        seek_equality(first)


def _look_closer(point: Point, sides: Sides) -> None:
    """Two sides may differ by less than the usual precision shows."""
    with precision(8 * BITS):
        left, right = sides(refined(point))
        gap = distance(left, right)
        if not meter.approximate and gap > tiny(4 * BITS) * max(1, magnitude(left)):
            raise Refuted(f"the sides differ by {show(gap)}")


def integrated_by(problem: Problem) -> set[str]:
    return {part.variable.name for part in problem.parts if isinstance(part, Antiderivative)}


def indefinite_variables(problem: Problem) -> set[str]:
    """Those of integrals with no limits that both sides depend on."""
    return (
        integrated_by(problem).intersection(*map(problem.names_in, problem.trees))
        if problem.uses(Antiderivative)
        else set()
    )


def _derivatives(problem: Problem) -> Sides:
    """Indefinite integrals are compared by their derivatives."""
    name, *others = sorted(integrated_by(problem))
    if others:
        raise Unreadable("indefinite integrals by different variables cannot be compared; give them limits")

    def slope(point: Point, side: Node) -> Array:
        origin = cast(Array, point.env.lookup(name))
        return derivative(lambda x: point.env.bind({name: x, ORIGIN: origin}).numeric(side), origin, 1)  # type: ignore[arg-type, return-value]

    return lambda point: (slope(point, problem.trees[0]), slope(point, problem.trees[1]))


def judge_truth(problem: Problem, seed: int, kind: str) -> None:
    left, right = problem.trees
    if kind == r"\in" and (ends := INTERVAL.of(among := entry_set(right))):
        right = right.rewritten({among: INTERVAL(*ends[:2], ONE, ONE)}.get)  # what is strict is left to `_orders`
    relation = Relation({r"\notin": r"\in", r"\succ": r"\succeq", r"\prec": r"\preceq"}.get(kind, kind), left, right)
    random = kind == r"\perp" and all(problem.depends_on(side) & {*problem.sampled_random} for side in (left, right))

    def test(point: Point) -> None:
        with trial(point), precision(BITS):
            fails = relation.value(point.env) == (kind == r"\notin") and not (point.wild or get_context().underflow)
            if fails and kind == r"\perp":  # a side may be all rounding error, which shrinks with more digits
                fails = bool(compare(point, lambda at: (inner_product(*both_sides(at)), 0), ordered=False).sign)
            if random and (fails or not (point.index or isinstance(point.env.value(left), Matrix))):
                raise Unreadable(INDEPENDENCE)
            if fails:
                raise Refuted(f"the left side is {show(point.env.value(left))}")

    first = try_all(points(problem, seed), test)
    with suppress(TooLarge), allowance(probes.WORK):
        for point in probes.at_landmarks(first):
            test(point)
    for low, order, high in _orders(kind, *problem.trees):
        judge_inequality(problem.changed((low, high), problem.bindings), seed, order)


def _orders(kind: str, left: Node, right: Node) -> list[tuple[Node, str, Node]]:
    """The inequalities in x ∈ (a, b] or A ⪰ B. Those are also tried far out, and where they are tightest."""
    if kind in DEFINITE:
        excess = LEAST_EXCESS(left, right) if "succ" in kind else LEAST_EXCESS(right, left)
        return [(ZERO, r"\leq" if kind.endswith("eq") else "<", excess)]
    among = entry_set(right)
    ends = INTERVAL.of(among) or (INTEGERS.of(among)[2:3] == (ONE,) and (*among.children[:2], ONE, ONE))
    if kind != r"\in" or not ends:
        return []
    lower, upper = (r"\leq" if closed == ONE else "<" for closed in ends[2:])
    above = [] if INFINITY in ends[0].parts else [(ends[0], lower, left)]
    return above + ([] if ends[1] == INFINITY else [(left, upper, ends[1])])


def judge_proportion(problem: Problem, seed: int, names: tuple[str, ...]) -> None:
    """left ∝ right, as functions of `names`: between any two of their values, the ratio of the sides is the same."""
    if unused := [name for name in names if name not in problem.sampled]:
        raise Unreadable(f"∝ is said of functions of {unused[0]}, which is not a declared symbol of either side")
    compared = 0

    def crossed(changes: dict[str, Value], here: Point) -> tuple[Array, Array]:
        (left, right), (far_left, far_right) = (
            map(entries_of, both_sides(each)) for each in (here, here.moved(changes))
        )
        if any(left) != any(right) and not here.wild:
            raise Refuted("one side is zero and the other is not")
        return vector(a * b for a in left for b in far_right), vector(a * b for a in right for b in far_left)

    def test(point: Point) -> None:
        nonlocal compared
        for changes in islice(filter(None, (_redrawn(point, names, each) for each in range(3, 15))), 2):
            with trial(point):
                if compare(point, partial(crossed, changes), ordered=False).sign:
                    raise Refuted(f"the ratio of the sides changes with {', '.join(names)}")
                compared += not point.wild

    for point in points(problem, seed):
        test(point)
    if not compared:
        raise Inconclusive("no two values of its variable were found to compare")


def _redrawn(point: Point, names: tuple[str, ...], attempt: int) -> dict[str, Value]:
    other = Point(point.problem, point.seed, point.index, attempt)
    other.values = {name: value for name, value in point.values.items() if name not in names}
    with suppress(Empty):
        changes = {name: other.value(name) for name in names}
        if any(show(changes[name]) != show(point.value(name)) for name in names) and is_allowed(
            point.moved(changes), True
        ):
            return changes
    return {}
