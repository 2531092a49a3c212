"""Judges an equation with a series that ends in dots or in O(...): what is left over must vanish quickly enough."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gmpy2 import mpfr

from workings.equations.errors import Inconclusive, Refuted, Undefined, Unreadable
from workings.equations.evaluate import Env
from workings.equations.judging.compare import both_sides, compare, refutation, trial
from workings.equations.numerics.meter import BITS, allowance, precision, tiny
from workings.equations.numerics.numbers import INF, distance, magnitude, real, show
from workings.equations.numerics.roots import attempt
from workings.equations.operators.dots import TAIL
from workings.equations.problem import Problem
from workings.equations.reading.names import printed
from workings.equations.sampling import probes
from workings.equations.sampling.domains import Integers
from workings.equations.sampling.points import Point, points
from workings.equations.tree import ZERO, Node, symbol, walk

OPS = ("expansion", "big O", "little o")
NEAR, NEARER = 15, 21  # the variable is brought within 2 to the minus this of the centre
USUAL = ["h", r"\mathbf{h}", r"\epsilon", r"\varepsilon", r"\delta", "x", "t", "z", "u"]


def judge(problem: Problem, seed: int) -> None:
    tails = [part for tree in problem.all_trees for part in walk(tree) if part.op in OPS]
    lasts = [tail.args[0][-1] if tail.op == "expansion" else tail.args[0] for tail in tails if tail.args[0]]
    series = all(tail.op == "expansion" for tail in tails)
    general = any(term.op == "dots" for tail in tails if tail.op == "expansion" for term in tail.args[0])
    for point in points(problem, seed, most=14):
        if series and not general and point.index == 0:
            _require_convergence(point)
        with trial(point):
            approach = None if general or not lasts else next(_approaches(point, lasts[0]), None)
            if approach and point.index in (0, 1, 4):
                try:
                    _compare_near(point, approach, tails)
                except Refuted:
                    if not series or attempt(_sums_agree, point) is not True:
                        raise
                _require_negative_next(point, approach, tails)
            if series and (not approach or point.index not in (0, 1, 4)):
                _compare_sums(point, needed=not approach)
            elif not approach and point.index == 0:
                raise Unreadable("O(...) must hold a declared symbol, and vanish with it or with its reciprocal")


def _sums_agree(point: Point) -> bool:
    with suppress(Inconclusive):
        return compare(point, both_sides, ordered=False).sign == 0
    return False


def _compare_sums(point: Point, needed: bool) -> None:
    """Where the terms show a pattern, the series must converge. Its coefficients settle the rest, if it has any."""
    try:
        if needed:
            sign, left, right = compare(point, both_sides, ordered=False)
            if sign:
                raise refutation(left, right)
        elif sum(magnitude(side) == INF for side in both_sides(point)) == 1 and not point.wild:
            raise Undefined("a series diverges")
    except Inconclusive:
        if needed:
            raise


def _require_convergence(start: Point) -> None:
    """Just inside the ends of the domain."""
    with suppress(Inconclusive), allowance(probes.WORK):
        for point in islice(probes.at_landmarks(start), 2):
            with trial(point):
                _compare_sums(point, needed=False)


def _approaches(point: Point, last: Node) -> Iterator[tuple[str, Node | None]]:
    """A symbol and the centre, or None for infinity, near which the last term vanishes."""
    problem = point.problem
    names = [name for name in reversed(problem.sampled) if name in problem.names_in(last)]
    differences = [part.args for part in walk(last) if part.op == "plus" and part.args[1].op == "negative"]
    bases = [part.args[0] for part in walk(last) if part.op == "power"]
    names.sort(key=lambda name: (not any(symbol(name) in walk(base) for base in bases), [*USUAL, name].index(name)))
    for name in names:
        if callable(point.value(name)):
            continue
        centres = [minus.args[0] for first, minus in differences if first == symbol(name)]
        whole = isinstance(point.domain(name), Integers)
        for centre in [None] if whole else [*centres, ZERO, None]:
            sizes = [attempt(_near(point, (name, centre), digits).value, last) for digits in (NEAR, NEARER)]
            if all(size is not None for size in sizes) and magnitude(sizes[1]) < magnitude(sizes[0]) / 4:
                yield name, centre
    for name in names:
        if isinstance(point.domain(name), Integers):
            yield name, None


def _near(point: Point, approach: tuple[str, Node | None], digits: int) -> Env:
    name, centre = approach
    if centre is None:
        return point.env.bind({name: 2 ** (digits - 5 if "over" in point.problem.ops else digits)})
    origin = point.env.value(centre)
    return point.env.bind({name: origin + (point.value(name) - origin) * tiny(digits)})


def _compare_near(point: Point, approach: tuple[str, Node | None], tails: list[Node]) -> None:
    left, right = point.problem.trees
    ratios, lengths = [], [len(tail.args[0]) for tail in tails if tail.op == "expansion"]
    with precision(2 * BITS + 2 * NEARER * max(lengths, default=0)):
        fine = point.refined()
        for digits in (NEAR, NEARER):
            cut, extended = (_near(fine, approach, digits).bind({TAIL: weight}) for weight in (0, 1))
            values = cut.value(left), cut.value(right)
            scale = max(
                distance(extended.value(tree), value) for tree, value in zip((left, right), values, strict=True)
            )
            if not scale:
                raise Inconclusive("the last term of an expansion is zero")
            ratios.append(distance(*values) / mpfr(scale))
        bounded = any(tail.op == "big O" for tail in tails)
        where = f"as {printed(approach[0])} tends to {show(cut.value(approach[1])) if approach[1] else 'infinity'}"
        if ratios[1] > max(ratios[0] * (1.3 if bounded else 0.3), tiny(24)) + (tiny(8) if bounded else 0):
            raise Refuted(f"{where}, the sides differ by more than the terms left out allow")


def _require_negative_next(point: Point, approach: tuple[str, Node | None], tails: list[Node]) -> None:
    """Dots after a minus say that the next term is negative, where every symbol is positive."""
    (name, centre), (left, right) = approach, point.problem.trees
    others = [point.value(other) for other in point.problem.sampled if other != name]
    if len(tails) > 1 or tails[0] not in (left, right) or tails[0].args[1:] != ("-",) or centre is None:
        return
    if all((attempt(real, value) or 0) > 0 for value in others):
        with precision(8 * BITS):
            above = point.env.bind({name: point.env.value(centre) + tiny(NEAR), TAIL: 0})
            left_out = above.value(left if right == tails[0] else right) - above.value(tails[0])
            if (attempt(real, left_out) or 0) > tiny(6 * BITS):
                raise Refuted("the dots follow a minus, but the next term is positive")
