"""Means given an event, or given the values of variables, continuous ones included."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from workings.equations.errors import Singular, Undefined
from workings.equations.evaluate import Env
from workings.equations.numerics.meter import chose
from workings.equations.numerics.numbers import INF, divide
from workings.equations.probability.averaging import mean
from workings.equations.probability.laws import Discrete
from workings.equations.probability.shortcuts import normal_slopes, rotation
from workings.equations.probability.variables import (
    Factor,
    NeedsOutcome,
    Random,
    Replacements,
    Source,
    applied,
    by_age,
    indicator,
    product,
    sources_of,
    substitute,
)
from workings.equations.tree import Node

EVENTS = {"relation", "all", "any", "not", "every"}


class Condition(NamedTuple):
    """What stands after the bar."""

    event: Any
    equations: list[Node]
    variables: list[Node]


def is_event(env: Env, tree: Node) -> bool:
    problem = env.point.problem
    if tree.op in ("entry", "call"):
        return is_event(env, tree.args[0])
    if tree.op == "run":
        return is_event(env, tree.args[1])
    if tree.op == "symbol" and (definition := problem.definitions.get(tree.args[0])):
        return is_event(env, definition.clauses[0].body)
    if tree.op == "symbol":
        return tree.args[0] in problem.declarations and problem.declarations[tree.args[0]].is_event
    return tree.op in EVENTS or (tree.op in ("over", "fold") and tree.args[0] in ("all", "any"))


def _parts(tree: Node | None) -> Iterator[Node]:
    if tree is not None:
        for part in tree.args if tree.op in ("all", "list") else ():
            yield from _parts(part)
        if tree.op not in ("all", "list"):
            yield tree


def read_condition(env: Env, tree: Node | None) -> Condition:
    events: list[Any] = []
    equations, variables = [], []
    for part in _parts(tree):
        if part.op == "relation" and part.args[0] == "=":
            equations.append(part)
        elif is_event(env, part):
            events += env.value(part) if part.op == "run" else [env.value(part)]
        else:
            variables.append(part)
    return Condition(product(events), equations, variables)


def _is_continuous(source: Factor) -> bool:
    kind = getattr(source, "kind", None)
    return isinstance(kind, type) and not issubclass(kind, Discrete)


def pinned(values: Any, weight: Any, gaps: list[Any]) -> tuple[Any, Any]:
    """The values and the weight of an outcome once every gap is zero. A continuous gap is solved for one source."""
    while gaps:
        gap, *gaps = gaps
        solvable = [source for source in gap.slopes() if _is_continuous(source)] if isinstance(gap, Random) else []
        if not solvable:
            weight = weight * indicator(gap, frozenset([0]))
        elif len(slopes := normal_slopes(gap)) > 1:
            values, weight, gaps = substitute((values, weight, [gap, *gaps]), rotation(slopes))
        else:
            source = max(solvable, key=by_age)
            solution = source.alone - gap / gap.slopes()[source]
            new: Replacements = {source: solution}
            values, weight, gaps = substitute((values, weight, gaps), new)
            if any(isinstance(other, Source) for other in sources_of((solution, source.parts))):
                weight = weight * _density(source, solution)
            elif not isinstance(solution, Random) and not source.law.low <= solution <= source.law.high:
                weight = 0
    return values, weight


def density_at_zero(gaps: list[Any]) -> Any:
    """For variables of which each is linear in one source more than those before it."""
    if not gaps:
        return 1
    gap, *later = gaps
    if not isinstance(gap, Random) or len(gap.sources) != 1 or not gap.slopes():
        raise Undefined("no density is known for this law")
    ((source, slope),) = gap.slopes().items()
    if not _is_continuous(source):
        return mean(indicator(gap, frozenset([0])))
    solution = source.alone - gap / slope
    chose(possible := source.law.low <= solution <= source.law.high)
    height = source.law.density(solution) if possible else 0
    return divide(height, abs(slope)) * density_at_zero(substitute(later, {source: solution}))


def _density(source: Source, at: Any) -> Any:
    low, high = source.kind.low, source.kind.high  # type: ignore[attr-defined]
    inside = [indicator(at - end, frozenset([sign])) for end, sign in ((low, 1), (high, -1)) if abs(end) < INF]
    return product([*inside, applied(lambda x, *own: source.kind(*own).density(x), at, *source.parts)])


class Given:
    """Takes means under a weight."""

    def __init__(self, weight: Any) -> None:
        self.weight, self.mass = weight, mean(weight)
        if isinstance(self.mass, Random):
            raise NeedsOutcome
        if not self.mass:
            raise Singular("it is conditioned on something of probability zero")

    def mean(self, value: Any) -> Any:
        return divide(mean(value * self.weight), self.mass)
