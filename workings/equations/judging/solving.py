"""Judges ⇒ and ⇔. It finds the solutions of every line, with the places around them, and compares truth values."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise, product
from typing import Any

from gmpy2 import get_context, mpfr

from workings.equations.errors import Inconclusive, Refuted
from workings.equations.judging.compare import trial
from workings.equations.numerics.meter import bits, meter, precision, tiny
from workings.equations.numerics.minimise import grid
from workings.equations.numerics.numbers import INF, is_exact, magnitude
from workings.equations.numerics.roots import attempt, find_root
from workings.equations.operators.logic import ORDERS, pairs
from workings.equations.problem import Problem
from workings.equations.sampling import conditions, probes
from workings.equations.sampling.coordinates import Coordinates, entry_domain
from workings.equations.sampling.domains import Interval
from workings.equations.sampling.points import Point, points
from workings.equations.tree import Node, node

ROOT_DIGITS = 50
NEARBY = 34  # a line holds at a place if it holds within 2 to the minus this of it
MOST_INTEGERS = 100


def alternatives(line: Node) -> list[list[Node]]:
    """The line as systems of relations, of which one must hold."""
    if line.op == "any":
        return [system for part in line.args for system in alternatives(part)]
    if line.op == "all":
        return [[atom for part in parts for atom in part] for parts in product(*map(alternatives, line.args))]
    if line.op == "relation" and line.args[0] == r"\in":
        _, member, among = line.args
        if among.op == "finite":
            return [[node("relation", "=", member, each)] for each in among.args]
        if among.op == "interval":
            low, high, *closed = among.args
            kinds = [r"\leq" if each else "<" for each in closed]
            return [[node("relation", kinds[0], low, member), node("relation", kinds[1], member, high)]]
    return [[line]]


def unknowns_of(problem: Problem, last: Node) -> list[str]:
    """Those declared unknown, or those that the last line isolates, or else all the symbols."""
    declared = [name for name in problem.sampled if "unknown" in problem.declarations[name].words]
    isolated = set()
    for atom in (atom for system in alternatives(last) for atom in system if atom.op == "relation"):
        side = next((side for side in map(_core, atom.args[1:]) if side.op == "symbol"), None)
        isolated |= {side.args[0]} if side and (side == _core(atom.args[1]) or side == atom.args[2]) else set()
    return declared or [name for name in problem.sampled if name in isolated] or problem.sampled


def _core(side: Node) -> Node:
    """The symbol in a side such as σ², |x| or w_j."""
    return side.args[0] if side.op in ("power", "absolute", "entry") else side


def judge_step(problem: Problem, both_ways: bool, seed: int) -> None:
    """The problem's trees are a line, the next line, and the last line of the derivation."""
    lines = [alternatives(tree) for tree in problem.trees[:2]]
    unknowns = unknowns_of(problem, problem.trees[2])
    satisfied = False
    for point in points(problem, seed, most=10):
        if point.wild:
            continue
        search = _Search(point, unknowns)
        for candidate in search.candidates(lines if both_ways else lines[:1], lines):
            candidate.spare = candidate is not point
            with trial(candidate, meter.left):
                before, after = (search.holds(candidate, line) for line in lines)
                if before != after and (before or both_ways):
                    holding, failing = ("earlier", "later") if before else ("later", "earlier")
                    raise Refuted(f"the {holding} line holds and the {failing} does not")
                satisfied |= before
    if not satisfied:
        raise Inconclusive("no solution of the earlier line was found in the declared domain")


class _Search:
    def __init__(self, point: Point, unknowns: list[str]) -> None:
        self.point, self.coordinates = point, Coordinates(point, unknowns)
        self.given = list(filter(conditions.is_equation, conditions.atoms(point.problem.conditions)))
        self.given = [each for each in self.given if not point.problem.names_in(each).isdisjoint(unknowns)]
        self.discrete = [name for name in unknowns if hasattr(point.domain(name), "members")]
        self.discrete = [name for name in self.discrete if name not in point.problem.sizes and len(unknowns) == 1]

    def candidates(self, sources: list[list[list[Node]]], lines: list[list[list[Node]]]) -> Iterator[Point]:
        yield self.point
        for name in self.discrete:
            printed = [int(mark) + way for mark in self.point.problem.landmarks for way in (-1, 0, 1)]
            members = dict.fromkeys([*islice(self.point.domain(name).members(), MOST_INTEGERS), *printed])
            yield from filter(self._is_allowed, (self.point.moved({name: member}) for member in members))
        if not self.coordinates.start:
            return
        places = []
        for system in (system for line in lines for system in line):
            equations = list(filter(conditions.is_equation, system))
            if equations and any(system in line for line in sources):
                places += self._roots(equations)
            for bound in (atom for atom in system if atom.op == "relation" and atom.args[0] in (*ORDERS, r"\neq")):
                edges = self._roots([node("relation", "=", *bound.args[1:]), *equations])
                places += [self._shifted(edge, way * tiny(16), tiny(8)) for edge in edges for way in (-1, 0, 1)]
                places += [] if equations else self._starts()
        yield from filter(self._is_allowed, map(self.coordinates.at, places))

    def _is_allowed(self, point: Point) -> bool:
        return probes.is_allowed(point) and self.holds(point, [self.given])

    def _starts(self) -> list[list[Any]]:
        start = self.coordinates.start
        domain = entry_domain(self.point.domain(self.coordinates.names[0]))
        if len(start) == 1 and isinstance(domain, Interval):
            ends = [end for end in (domain.low, domain.high, 0) if domain.contains(end)]
            return [[place] for place in sorted({*grid(domain.low, domain.high), *ends})]
        rng = self.point.rng("starts")
        inside = all(entry_domain(self.point.domain(name)) != Interval(-INF, INF) for name in self.coordinates.names)
        scales = [rng.choice((0.3, 1, 3)) for _ in range(8 if len(start) <= 3 else 2)]
        signs = [1] if inside and type(domain) is Interval else [1, -1]
        others = [[x * rng.uniform(0.3, 1.5) * rng.choice(signs) * scale for x in start] for scale in scales]
        return [start, *others, [mpfr(0)] * len(start)]

    def _roots(self, equations: list[Node]) -> list[list[Any]]:
        def gaps(numbers: list[Any]) -> list[Any]:
            return conditions.residual(self.coordinates.at(numbers).env, [*equations, *self.given])

        starts = self._starts()
        if len(starts[0]) == 1:
            places = _promising([x for (x,) in starts], partial(attempt, lambda x: max(gaps([x]), key=abs)))
            starts = [[place] for place in places]
        roots: list[list[Any]] = []
        for start in starts:
            root = find_root(gaps, start, ROOT_DIGITS)
            root = root and [mpfr(0) if abs(x) < tiny(ROOT_DIGITS + 10) else x for x in root]
            if root and not any(
                all(abs(a - b) <= tiny(30) * abs(a) for a, b in zip(root, old, strict=True)) for old in roots
            ):
                roots.append(root)
        return roots

    def _shifted(self, numbers: list[Any], share: Any, least: Any) -> list[Any]:
        return [x + share * (abs(x) + least) * (1 + 0.37 * k) * (-1) ** (k // 2) for k, x in enumerate(numbers)]

    def holds(self, point: Point, line: list[list[Node]]) -> bool:
        return any(all(attempt(partial(self._atom_holds, point), atom) for atom in system) for system in line)

    def _atom_holds(self, point: Point, atom: Node) -> bool:
        if atom.op != "relation" or atom.args[0] not in ("=", r"\neq", *ORDERS):
            return bool(point.env.value(atom))
        get_context().underflow = False
        kind, values = atom.args[0], tuple(map(point.env.value, atom.args[1:]))
        if get_context().underflow and not any(map(magnitude, values)):
            raise Inconclusive("both sides are too small to compare")
        gaps, size = _gaps(atom, point), max(map(magnitude, values))
        noise = 0
        if not is_exact(values) and size < INF:
            noise = size * tiny(NEARBY + 8)
        if any(noise < abs(gap) < tiny(50) for gap in gaps):  # rounding error changes with the precision
            with precision(2 * bits()):
                noise += 2 * max(abs(a - b) for a, b in zip(gaps, _gaps(atom, point.moved({})), strict=True))
        if size < INF and any(noise < abs(gap) < 1e4 for gap in gaps):
            noise += 2 * self._slack(point, atom, gaps)
        if kind in ORDERS:
            return all(kind.endswith("eq") if abs(gap) <= noise else ORDERS[kind](gap, 0) for gap in gaps)
        return all(abs(gap) <= noise for gap in gaps) == (kind == "=")

    def _slack(self, point: Point, atom: Node, gaps: list[Any]) -> Any:
        """How much the gaps change when the unknowns move by about the error of a root."""
        here = Coordinates(point, self.coordinates.names)
        around = (
            [here.at(self._shifted(here.start, way * tiny(NEARBY), tiny(30))) for way in (1, -1)] if here.start else []
        )
        moved = filter(None, (attempt(partial(_gaps, atom), other) for other in around))
        return min((max(abs(a - b) for a, b in zip(each, gaps, strict=True)) for each in moved), default=0)


def _gaps(atom: Node, point: Point) -> list[Any]:
    if atom.args[0] in ORDERS:
        return [0 if a == b else a - b for a, b in pairs(*map(point.env.value, atom.args[1:]))]
    return conditions.residual(point.env, [atom])


def _promising(places: list[Any], gap: Callable[[Any], Any]) -> list[Any]:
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
