"""Judges an equation with a series that ends in dots or in O(...): what is left over must vanish quickly enough."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import cast

from gmpy2 import mpfr

from ..core.env import Env
from ..core.names import printed
from ..core.nodes import ZERO, Node, Symbol
from ..core.problem import Problem
from ..core.sets import Integers, Interval
from ..notation.arithmetic import INFINITY, NEGATIVE, PLUS, POWER
from ..notation.dots import GAP, TAIL, Remainder, Series
from ..notation.limits import Approach
from ..notation.sums import Folded, Over
from ..numerics.matrix import Numeric
from ..numerics.meter import BITS, Real, allowance, meter, precision, tiny
from ..numerics.numbers import INF, distance, magnitude, real, show
from ..numerics.refusals import Inconclusive, Refuted, Undefined, Unreadable
from ..numerics.roots import attempt
from ..sampling import probes
from ..sampling.point import Point
from ..sampling.points import points, refined
from .compare import both_sides, compare, refutation, trial, try_all

NEAR, NEARER = 15, 21  # the variable is brought within 2 to the minus this of the centre
TYPICAL = (0, 1, 4)  # the points at which that is done
FAR = (60, 80, 100, 120)  # a variable that grows is also taken out to 2 to these powers
# From near to nearer, what is left over must shrink to 0.3 of the last term's share, or for O(...) not grow past 1.3.
SHRINKS, STAYS, GROWS = 0.3, 0.97, 1.3
USUAL = ["h", r"\mathbf{h}", r"\epsilon", r"\varepsilon", r"\delta", "x", "t", "z", "u"]


def judge_expansion(problem: Problem, seed: int, stated: Approach | None = None) -> None:
    """Unless an approach is `stated`, it is one along which the last term vanishes."""
    series = [part for part in problem.parts if isinstance(part, Series)]
    remainders = [part for part in problem.parts if isinstance(part, Remainder)]
    last = remainders[0].size if remainders else series[0].terms[-1]
    general = any(GAP in each.terms for each in series)

    def test(point: Point) -> None:
        if not remainders and not general and point.index == 0 and not point.special:
            _require_convergence(point)
        with trial(point):
            found = [stated] if stated else [] if general else list(_approaches(point, last))
            approach = found[0] if found else None
            if approach and point.index in TYPICAL:
                counts = [each for each in found[1:] if isinstance(point.domain(each.name), Integers) and remainders]
                try:
                    for each in (approach, *(counts if approach.target == INFINITY else ())):
                        _compare_near(point, each, series, any(own.bounded for own in remainders))
                except Refuted:
                    if remainders or attempt(_sums_agree, point) is not True:
                        raise
                if len(series) == 1 and not remainders:
                    _require_negative_next(point, approach, series[0])
            if not remainders and (not approach or point.index not in TYPICAL):
                _compare_sums(point, needed=not approach)
            elif not approach and point.index == 0 and not point.special:
                raise Unreadable("O(...) must hold a declared symbol, and vanish with it or with its reciprocal")

    # The symbols that vanish, and a series' own, have no special values.
    try_all(points(problem, seed, most=14), test, problem.names_in(last) if remainders else problem.variables)


def _sums_agree(point: Point) -> bool:
    with suppress(Inconclusive):
        return compare(point, both_sides, ordered=False).sign == 0
    return False


def _compare_sums(point: Point, needed: bool) -> None:
    """Where the terms show a pattern, the series must converge. Its coefficients settle the rest, if it has any."""
    if needed:
        sign, left, right = compare(point, both_sides, ordered=False)
        if sign:
            raise refutation(left, right)
        return
    with suppress(Inconclusive):
        if sum(magnitude(side) == INF for side in both_sides(point)) == 1 and not point.wild:
            raise Undefined("a series diverges")


def _require_convergence(start: Point) -> None:
    """Just inside the ends of the domain."""
    with suppress(Inconclusive), allowance(probes.WORK):
        for point in islice(probes.at_landmarks(start), 2):
            with trial(point):
                _compare_sums(point, needed=False)


def _approaches(point: Point, last: Node) -> Iterator[Approach]:
    problem = point.problem
    names = [
        name for name in reversed(problem.sampled) if name in problem.names_in(last) and not callable(point.value(name))
    ]
    bases = {name for part in last.parts for base in POWER.of(part)[:1] for name in base.symbols}
    names.sort(key=lambda name: (name not in bases, [*USUAL, name].index(name)))
    counts = [name for name in names if isinstance(point.domain(name), Integers)]
    for name in names:
        centres = [
            c for part in last.parts if PLUS.of(part)[:1] == (Symbol(name),) for c in NEGATIVE.of(PLUS.of(part)[1])
        ]
        for approach in (
            Approach(name, centre, 0) for centre in [*([] if name in counts else [*centres, ZERO]), INFINITY]
        ):
            if approach.target == ZERO and isinstance(domain := point.bounded(name), Interval) and domain.low > 0:
                continue
            near, nearer = (attempt(_near(point, approach, digits).numeric, last) for digits in (NEAR, NEARER))
            if near is not None and nearer is not None and magnitude(nearer) < magnitude(near) / 4:
                yield approach
    yield from (Approach(name, INFINITY, 0) for name in counts)


def _near(point: Point, approach: Approach, digits: int) -> Env:
    name, centre = approach.name, point.env.numeric(approach.target)
    if magnitude(centre) == INF:
        far = 2 ** (digits - 5 if point.problem.uses(Over, Folded) else digits)
        far += point.index % 2
        return point.env.bind({name: far if real(centre) > 0 else -far})
    offset = cast(Numeric, point.value(name)) - centre
    if point.index == TYPICAL[1] and point.bounded(name).contains(centre - offset * tiny(digits)):
        offset = -offset  # from the other side
    return point.env.bind({name: centre + (approach.side * magnitude(offset) or offset) * tiny(digits)})


def _compare_near(point: Point, approach: Approach, series: list[Series], bounded: bool) -> None:
    with precision(2 * BITS + 2 * NEARER * max((len(each.terms) for each in series), default=0)):
        fine = refined(point)
        steps = (*range(NEAR - 3 * bounded, NEAR + 1), NEARER)  # what is only bounded may swing
        ratios = [_left_over(fine, approach, digits) for digits in steps]
        near, nearer = max(ratios[:-1]), ratios[-1]
        if nearer > max(near * (GROWS if bounded else SHRINKS), tiny(24)) + (tiny(8) if bounded else 0):
            if nearer < near * STAYS:
                raise Inconclusive("what is left over shrinks too slowly to tell")
            where = f"as {printed(approach.name)} tends to {show(fine.env.value(approach.target))}"
            raise Refuted(f"{where}, the sides differ by more than the terms left out allow")
    if bounded and point.index == 0 and approach.target == INFINITY and _creeps(point, approach, max(ratios)):
        raise Inconclusive("what is left over grows slowly, and may have no bound")


def _left_over(point: Point, approach: Approach, digits: int) -> Real:
    """The difference of the sides, in units of the terms that are left out."""
    trees = point.problem.trees[:2]
    cut, extended = (_near(point, approach, digits).bind({TAIL: weight}) for weight in (0, 1))
    values = [cut.numeric(tree) for tree in trees]
    if not (scale := max(distance(extended.numeric(tree), x) for tree, x in zip(trees, values, strict=True))):
        raise Inconclusive("the last term of an expansion is zero")
    return distance(*values) / mpfr(scale)


def _creeps(point: Point, approach: Approach, so_far: Real) -> bool:
    """Whether what is left over keeps growing far out, as it does by a factor of log log n."""
    with suppress(Inconclusive, Undefined), allowance(probes.WORK), precision(12 * BITS):
        meter.approximate = False
        fine = refined(point)
        far = [_left_over(fine, approach, digits) for digits in FAR]
        return not meter.approximate and far == sorted(far) and so_far < far[0] and so_far * GROWS < far[-1]
    return False


def _require_negative_next(point: Point, approach: Approach, series: Series) -> None:
    """Dots after a minus say that the next term is negative, where every symbol is positive."""
    trees, others = point.problem.trees[:2], [name for name in point.problem.sampled if name != approach.name]
    positive = all((attempt(real, point.value(name)) or 0) > 0 for name in others)
    if positive and series in trees and series.sign == "-" and approach.target != INFINITY:
        with precision(8 * BITS):
            above = point.env.bind({approach.name: point.env.numeric(approach.target) + tiny(NEAR), TAIL: 0})
            left_out = above.numeric(trees[trees[0] == series]) - above.numeric(series)
            if (attempt(real, left_out) or 0) > tiny(6 * BITS):
                raise Refuted("the dots follow a minus, but the next term is positive")
