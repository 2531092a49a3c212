"""Compares two sides at one point. A difference counts only if it stays the same when the precision is raised."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from gmpy2 import get_context, mpfr

from ..core.scope import BROWNIAN
from ..core.sets import Countable, Empty, Functions, Interval
from ..notation.derivatives import DERIVATIVE
from ..notation.limits import Limit
from ..notation.logic import Gaps, pairs
from ..notation.optima import Optimum
from ..numerics.matrix import Numeric
from ..numerics.meter import BITS, Real, allowance, meter, precision, tiny
from ..numerics.numbers import INF, close, distance, is_exact, magnitude, real, rounding_error, show
from ..numerics.refusals import Doubted, Inconclusive, Refuted, Singular, Undefined
from ..numerics.shapes import alike
from ..sampling.collapses import collapsed_points
from ..sampling.conditions import equations_in
from ..sampling.functions import function_points
from ..sampling.point import Point
from ..sampling.points import refined
from ..sampling.sparse import sparse_points
from ..sampling.special import free_names, joint_points, solved_points, special_points

Sides = Callable[[Point], tuple[Numeric, Numeric]]
PRECISIONS = (BITS, 2 * BITS, 4 * BITS, 8 * BITS)
SPECIAL_FAMILIES = (special_points, joint_points, function_points, sparse_points, solved_points)
NEGLIGIBLE = 1e-25
WILD_WORK = 25_000
SPECIAL_WORK, SPECIAL_COSTS = 60_000, 8  # each family gets that much work, or that of so many ordinary points
FOR_ALL = "an equation between functions cannot be sampled, so define the function, or assume the equation in a display"
DRAWN = ((-INF, INF), (0, INF))  # the ranges that a sampled function can have
LACKS = "\nThe Given lines allow that. If they should not, add the condition."


class Comparison(NamedTuple):
    sign: int | None  # of right minus left, in the worst entry; None where rounding hides it at a wild point
    left: Numeric
    right: Numeric


@contextmanager
def trial(point: Point, work: int = WILD_WORK) -> Iterator[None]:
    """Adds the point's values to a fault. An extra point is passed over if it is only too hard to compute at."""
    lenient, meter.faint = point.wild or point.spare, False
    meter.landmarks = [*point.problem.landmarks, *[value for value in point.values.values() if type(value) is mpfr]]
    try:
        with allowance(work if lenient else meter.left):
            yield
        meter.points += 1
    except (Inconclusive, Undefined, Refuted) as error:
        passed_over = (Inconclusive, Singular, Empty) if lenient else (Inconclusive, Empty) if point.special else ()
        if not isinstance(error, passed_over):
            if isinstance(error, Refuted) and (doubt := _doubt_about(point)):
                raise Doubted(doubt) from None
            where = point.describe()
            error.args = (f"{error}\nat {where}{LACKS * point.special}" if where else str(error),)
            raise


def _doubt_about(point: Point) -> str | None:
    """What the Given lines may mean, but the point does not give: `y'(x) = y(x)` for every x, say, or a rough path."""
    problem = point.problem
    domains = {name: point.domain(name) for name in problem.sampled}
    targets = {name: domain.target for name, domain in domains.items() if isinstance(domain, Functions)}
    for names in map(problem.names_in, equations_in(problem.conditions)):
        if names & targets.keys() and (places := names & domains.keys() & {"x", "t"}):
            return f"it fails if the Given equation holds at one {min(places)} alone; {FOR_ALL}"
    for name, target in targets.items():
        if isinstance(target, Countable) or (isinstance(target, Interval) and (target.low, target.high) not in DRAWN):
            return f"it fails for the functions that are drawn, but those do not keep to the range of {name}"
    if problem.uses(Gaps) and problem.uses(DERIVATIVE):
        return "a derivative does not reach through a Given equation with an index; define the entries with :="
    if problem.uses(Optimum, Limit) and any(BROWNIAN in problem.variables[name].words for name in problem.sampled):
        return "it fails on the smooth path that is drawn, and a Brownian path is rough; state it of a probability"
    return None


def try_all(drawn: Iterable[Point], test: Callable[[Point], object], fixed: Collection[str] = ()) -> Point:
    """Tests the ordinary points, and then the special values of all but the `fixed` symbols. Gives the first point."""
    tried, before = [], meter.left
    for point in drawn:
        test(point)
        tried.append(point)
    work = max(SPECIAL_WORK, SPECIAL_COSTS * (before - meter.left) // len(tried))
    bases = [point for point in tried if not point.wild] or tried
    families = SPECIAL_FAMILIES if free_names(bases[0].problem, fixed) else ()
    for family in (*families, collapsed_points):
        with suppress(Inconclusive), allowance(work):
            for point in family(bases, fixed):
                test(point)
    return tried[0]


def both_sides(point: Point) -> tuple[Numeric, Numeric]:
    env = point.env
    return env.numeric(point.problem.trees[0]), env.numeric(point.problem.trees[1])


def margin(left: Numeric, right: Numeric) -> tuple[Real, Real]:
    """By how much the right side exceeds the left in the worst entry, and the size of that entry."""
    gaps = [(0 if a == b else real(b) - real(a), max(abs(a), abs(b))) for a, b in pairs(left, right)]
    return min(gaps, key=lambda gap: gap[0])


def compare(point: Point, sides: Sides, ordered: bool, ties_matter: bool = False) -> Comparison:
    earlier = None
    for digits in PRECISIONS:
        with precision(digits):
            meter.approximate = meter.cancelled = meter.faint = False
            try:
                left, right = sides(point if digits == BITS else refined(point))
            except Singular:
                if digits == PRECISIONS[-1] or point.wild or point.spare or (point.special and digits > BITS):
                    raise
                continue
            if point.wild and get_context().underflow:
                return Comparison(None, left, right)
            if ordered:
                gap, size = margin(left, right)
                tied = gap == 0 or (abs(gap) < INF and abs(gap) <= rounding_error() * size and not is_exact(gap))
            else:
                left, right = alike(left, right)
                gap = 0 if (tied := close(left, right)) else distance(left, right)
            tied = tied or (point.special and abs(gap) < tiny(4 * BITS))  # its values were found to 8 * BITS
            found = Comparison(0 if tied else 1 if gap > 0 else -1, left, right)
            settles = tied and (not ties_matter or meter.approximate or digits == PRECISIONS[-1])
            if tied and ties_matter and (meter.faint or get_context().underflow) and magnitude(left) < INF:
                if point.index or point.placed or point.collapse:  # the first point must show a gap
                    return found._replace(sign=None)
                if settles:
                    raise Inconclusive("the sides agree to every digit tried")
            rounded = meter.approximate or meter.cancelled or meter.faint
            if (settles and not point.wild) or (not rounded and is_exact((left, right))):
                return found
            if settles:
                return found._replace(sign=None)
            if tied:
                earlier = None
                continue
            if ordered and gap > 0 and (gap > 1e-12 or not ties_matter):
                return found
            if point.wild and (abs(gap) < NEGLIGIBLE or abs(gap) == INF or (earlier and meter.cancelled)):
                return found._replace(sign=None)
            if meter.cancelled and abs(gap) < (NEGLIGIBLE if meter.approximate else tiny(PRECISIONS[-1])):
                return found._replace(sign=None)
            doubtful = abs(gap) < NEGLIGIBLE or meter.cancelled
            if earlier is not None and (gap == earlier or abs(gap - earlier) < abs(gap) / 1000):
                if not doubtful or meter.approximate or digits == PRECISIONS[-1]:
                    return found
            elif earlier is not None and abs(gap) < min(abs(earlier) * tiny(16), 1e-12):
                return found._replace(sign=None if point.wild else 0)
            earlier = gap
    if point.wild:
        return Comparison(None, left, right)
    raise Inconclusive("the values do not settle as the precision is raised")


def refutation(left: Numeric, right: Numeric, what: str = "") -> Refuted:
    digits = next((count for count in (7, 12, 20, 40) if show(left, count) != show(right, count)), 7)
    return Refuted(f"{what}the left side is {show(left, digits)} and the right side is {show(right, digits)}")
