"""Judges ⇒ and ⇔. It finds the solutions of every line, with the places around them, and compares truth values."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise, product

from gmpy2 import get_context, mpfr

from ..core.nodes import ONE, Node, Symbol
from ..core.problem import Problem
from ..core.sets import Countable, Interval
from ..notation.arithmetic import POWER
from ..notation.arrays import ENTRY
from ..notation.brackets import ABSOLUTE
from ..notation.logic import ORDERS, AllOf, OneOf, Relation, pairs
from ..notation.sets import ARRAYS, FINITE, INTERVAL
from ..numerics.linear import length
from ..numerics.matrix import Unsized
from ..numerics.meter import Real, allowance, bits, meter, precision, tiny
from ..numerics.minimise import grid
from ..numerics.numbers import INF, is_exact, magnitude, real, rounding_error
from ..numerics.refusals import Inconclusive, Refuted, Singular, TooLarge, Undefined, Unreadable
from ..numerics.roots import Residual, attempt, find_root
from ..numerics.shapes import alike
from ..probability.queries import Query
from ..sampling import probes
from ..sampling.conditions import equations_in, is_allowed, residual
from ..sampling.coordinates import Coordinates, entry_domain
from ..sampling.point import Point
from ..sampling.points import points
from .compare import trial, try_all

ROOT_DIGITS = 50
NEARBY = 34  # a line holds at a place if it holds within 2 to the minus this of it
MOST_INTEGERS = 100
RUNAWAY = 10**4  # a search in several unknowns that goes so far is following sides that only tend to each other
Line = list[list[Node]]


def alternatives(line: Node) -> Line:
    """The line as systems of relations, of which one must hold."""
    if isinstance(line, OneOf):
        return [system for part in line.conditions for system in alternatives(part)]
    if isinstance(line, AllOf):
        return [[atom for part in parts for atom in part] for parts in product(*map(alternatives, line.conditions))]
    if isinstance(line, Relation) and (members := FINITE.of(line.right)):
        return [[Relation("=", line.left, each)] for each in members]
    if isinstance(line, Relation) and (ends := INTERVAL.of(line.right)):
        low, high = (r"\leq" if closed == ONE else "<" for closed in ends[2:])
        return [[Relation(low, ends[0], line.left), Relation(high, line.left, ends[1])]]
    return [[line]]


def unknowns_of(problem: Problem, last: Node) -> list[str]:
    """Those declared unknown, or those that the last line isolates, or else all the symbols."""
    declared = [name for name in problem.sampled if "unknown" in problem.variables[name].words]
    relations = [atom for system in alternatives(last) for atom in system if isinstance(atom, Relation)]
    isolated = [left if isinstance(left := _core(atom.left), Symbol) else atom.right for atom in relations]
    return declared or [name for name in problem.sampled if Symbol(name) in isolated] or problem.sampled


def _core(side: Node) -> Node:
    """The symbol in a side such as σ², |x| or w_j."""
    return [*POWER.of(side), *ABSOLUTE.of(side), *ENTRY.of(side), side][0]


def judge_step(problem: Problem, seed: int, both_ways: bool) -> None:
    """The problem's trees are a line, the next line, and the last line of the derivation."""
    lines = [alternatives(tree) for tree in problem.trees[:2]]
    unknowns = unknowns_of(problem, problem.trees[2])
    sources, satisfied, doubted = lines if both_ways else lines[:1], False, False

    def require_values(point: Point) -> None:
        """With the unknowns at ordinary values, it is the other symbols that make a line divide by zero."""
        for atom in (atom for line in sources for system in line for atom in system) if point.special else ():
            with trial(point):
                try:
                    point.env.value(atom)
                except Undefined as error:
                    if isinstance(error, Singular):
                        raise

    def agree(search: _Search, point: Point) -> None:
        nonlocal satisfied, doubted
        with trial(point, meter.left):
            before, after = (search.holds(point, line) for line in lines)
            differ = before != after and (before or both_ways)
            doubted |= differ and meter.faint
            if differ and not meter.faint:
                holding, failing = ("earlier", "later") if before else ("later", "earlier")
                raise Refuted(f"the {holding} line holds and the {failing} does not")
            satisfied |= before and not point.collapse  # a variable's distribution is not solved for

    def test(point: Point) -> None:
        search = _Search(point, unknowns)
        for candidate in () if point.wild else search.candidates(sources, lines):
            candidate.spare = candidate is not point
            agree(search, candidate)

    sure = [any(map(problem.is_random, problem.names_in(tree, averaged=False))) for tree in problem.trees[:2]]
    if sure[0] != sure[1] and problem.uses(Query):
        raise Unreadable("one line is about an outcome and the other about averages; put the first in a Given line")
    try_all(points(problem, seed, most=3), require_values, fixed=unknowns)
    if any(ARRAYS.of(problem.variables[name].domain) for name in unknowns):  # a search would not find A² = 0
        tame = (point for point in points(problem, seed, most=3) if not point.wild)
        try_all(tame, lambda point: agree(_Search(point, unknowns), point))
    first = try_all(points(problem, seed, most=10, effort=20 if problem.generic else 1), test, fixed=unknowns)
    if probes.has_thresholds(problem) or any(getattr(part, "kind", "") in ORDERS for part in problem.parts):
        with suppress(TooLarge), allowance(4 * probes.WORK):
            for point in probes.at_landmarks(first):
                if point.placed.keys().isdisjoint(unknowns):
                    test(point)
    if doubted:
        raise Inconclusive("the lines seem to differ, but only where a term is too small to tell")
    if not satisfied:
        raise Inconclusive("no solution of the earlier line was found in the declared domain")


class _Search:
    def __init__(self, point: Point, unknowns: list[str]) -> None:
        self.point, self.coordinates, problem = point, Coordinates(point, unknowns), point.problem
        self.given = [
            each for each in equations_in(problem.conditions) if problem.names_in(each).intersection(unknowns)
        ]
        self.alone = unknowns[0] if len(unknowns) == 1 and unknowns[0] not in problem.sizes else None

    def candidates(self, sources: list[Line], lines: list[Line]) -> Iterator[Point]:
        yield self.point
        if self.alone and isinstance(domain := self.point.domain(self.alone), Countable):
            printed = [int(mark) + way for mark in self.point.problem.landmarks for way in (-1, 0, 1)]
            members = dict.fromkeys([*islice(domain.members(), MOST_INTEGERS), *printed])
            yield from filter(self._is_allowed, (self.point.moved({self.alone: member}) for member in members))
        places = []
        for system in (system for line in lines for system in line) if self.coordinates.start else ():
            if (equations := equations_in(system)) and any(system in line for line in sources):
                places += self._roots(equations)
            for bound in (atom for atom in system if isinstance(atom, Relation) and atom.kind in (*ORDERS, r"\neq")):
                edges = self._roots([Relation("=", bound.left, bound.right), *equations])
                places += [self._shifted(edge, way * tiny(16), tiny(8)) for edge in edges for way in (-1, 0, 1)]
                places += [] if equations else self._starts()
        yield from filter(self._is_allowed, map(self.coordinates.at, places))

    def _is_allowed(self, point: Point) -> bool:
        return is_allowed(point) and self.holds(point, [list(self.given)])

    def _starts(self) -> list[list[Real]]:
        start = self.coordinates.start
        domain = entry_domain(self.point.bounded(self.coordinates.names[0]))
        if len(start) == 1 and isinstance(domain, Interval):
            ends = [end for end in (domain.low, domain.high, 0) if domain.contains(end)]
            return [[place] for place in sorted({*grid(domain.low, domain.high), *ends})]
        rng = self.point.rng("starts")
        inside = all(entry_domain(self.point.domain(name)) != Interval(-INF, INF) for name in self.coordinates.names)
        scales = [rng.choice((0.3, 1, 3)) for _ in range(8 if len(start) <= 3 else 2)]
        signs = [1] if inside and type(domain) is Interval else [1, -1]
        others = [[x * rng.uniform(0.3, 1.5) * rng.choice(signs) * scale for x in start] for scale in scales]
        return [start, *others, [mpfr(0)] * len(start)]

    def _roots(self, equations: list[Relation]) -> list[list[Real]]:
        def gaps(numbers: list[Real]) -> list[Real]:
            point = self.coordinates.at(numbers)
            try:
                return residual(point.env, [*equations, *self.given])
            except Inconclusive:
                if is_allowed(point):
                    raise
                raise Undefined("the search has left the declared domain") from None

        starts = self._starts()
        if len(starts[0]) == 1:
            places = _promising([x for (x,) in starts], partial(attempt, lambda x: max(gaps([x]), key=abs)))
            starts = [[place] for place in places]
        roots: list[list[Real]] = []
        for start in starts:
            if not (found := find_root(gaps, start, ROOT_DIGITS)):
                continue
            shaped = Coordinates(self.coordinates.at(found), self.coordinates.names).start  # by its words
            root = _with_zeros(gaps, shaped)
            ran_away = root[1:] and max(map(abs, root)) > RUNAWAY * (1 + max(map(abs, start)))
            known = any(all(abs(a - b) <= tiny(30) * abs(a) for a, b in zip(root, old, strict=True)) for old in roots)
            if not (ran_away or known):
                roots.append(root)
        return roots

    def _shifted(self, numbers: list[Real], share: Real, least: Real) -> list[Real]:
        return [x + share * (abs(x) + least) * (1 + 0.37 * k) * (-1) ** (k // 2) for k, x in enumerate(numbers)]

    def holds(self, point: Point, line: Line) -> bool:
        return any(all(attempt(self._atom_holds, point, atom) for atom in system) for system in line)

    def _atom_holds(self, point: Point, atom: Node) -> bool:
        if not isinstance(atom, Relation) or atom.kind not in ("=", r"\neq", *ORDERS):
            return bool(point.env.value(atom))
        get_context().underflow = False
        sides = atom.sides(point.env)
        kind, values = atom.kind, alike(*sides) if any(isinstance(x, Unsized) for x in sides) else sides
        if get_context().underflow and not any(map(magnitude, values)):
            raise Inconclusive("both sides are too small to compare")
        gaps, size = _gaps(atom, point), max(map(magnitude, values))
        noise = size * min(tiny(NEARBY + 8), rounding_error()) if not is_exact(values) and size < INF else 0
        if any(noise < abs(gap) < tiny(50) for gap in gaps):  # rounding error changes with the precision
            with precision(2 * bits()):
                noise += 2 * max(abs(a - b) for a, b in zip(gaps, _gaps(atom, point.moved({})), strict=True))
        if (
            size < INF
            and not all(type(value) is int for value in values)
            and any(noise < abs(gap) < 1e4 for gap in gaps)
        ):
            noise += 2 * self._slack(point, atom, gaps)
        if kind in ORDERS:
            return all(kind.endswith("eq") if abs(gap) <= noise else ORDERS[kind](gap, 0) for gap in gaps)
        return all(abs(gap) <= noise for gap in gaps) == (kind == "=")

    def _slack(self, point: Point, atom: Relation, gaps: list[Real]) -> Real:
        """How much the gaps change when the unknowns move by about the error of a root."""
        here = Coordinates(point, self.coordinates.names)
        around = (
            [here.at(self._shifted(here.start, way * tiny(NEARBY), tiny(30))) for way in (1, -1)] if here.start else []
        )
        moved = filter(None, (attempt(_gaps, atom, other) for other in around))
        return min((max(abs(a - b) for a, b in zip(each, gaps, strict=True)) for each in moved), default=0)


def _with_zeros(gaps: Residual, root: list[Real]) -> list[Real]:
    """A search stops short of a double root at 0. There, unlike at a small simple root, half way is no worse."""
    small = [0 < abs(x) < tiny(NEARBY + 8) for x in root]
    half_way = (
        attempt(gaps, [x / 2 if near else x for x, near in zip(root, small, strict=True)]) if any(small) else None
    )
    stopped_short = half_way and length(half_way) <= length(attempt(gaps, root) or [0])
    return [mpfr(0) if abs(x) < tiny(NEARBY + 8 if stopped_short else ROOT_DIGITS + 10) else x for x in root]


def _gaps(atom: Relation, point: Point) -> list[Real]:
    if atom.kind in ORDERS:
        return [0 if a == b else real(a) - real(b) for a, b in pairs(*atom.sides(point.env))]
    return residual(point.env, [atom])


def _promising(places: list[Real], gap: Callable[[Real], Real | None]) -> list[Real]:
    """Places close to each change of sign along a scan, and around each dip towards zero."""
    values, chosen = [gap(place) for place in places], []
    for (low, below), (high, above) in pairwise(zip(places, values, strict=True)):
        if below is not None and above is not None and INF not in (abs(below), abs(above)) and below * above < 0:
            for _ in range(8):
                middle = (low + high) / 2
                low, high = (middle, high) if (gap(middle) or 0) * below > 0 else (low, middle)
            chosen.append(low)
    for index, value in enumerate(values):
        around = [other for other in values[max(index - 1, 0) : index + 2] if other is not None]
        if value is None or not abs(value) <= min(map(abs, around)) < max(map(abs, around)):
            continue
        if value == 0 or len(around) < 3:
            chosen.append(places[index])
        if len(around) == 3 and not min(around) < 0 < max(around):
            chosen += places[index - 1 : index + 2]
    return sorted(chosen, key=abs)[:16]
