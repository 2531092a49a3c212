"""Means given an event, or given the values of variables, continuous ones included."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal, NamedTuple, cast

from ..core.env import Env, Form
from ..core.lists import spread
from ..core.nodes import Call, Node, Symbol
from ..core.random import (
    Alike,
    NeedsOutcome,
    Quantity,
    Random,
    RandomFactor,
    Replacements,
    Scalar,
    Source,
    Test,
    applied,
    by_age,
    indicator,
    product,
    sources_of,
    terms_of,
)
from ..core.replacing import substitute
from ..notation.arrays import ENTRY, LIST
from ..notation.dots import Dotted
from ..notation.logic import NOT, AllOf, Every, OneOf, Relation
from ..notation.sums import Folded, Over
from ..numerics.meter import chose
from ..numerics.numbers import INF, divide, real
from ..numerics.refusals import Inconclusive, Singular, Undefined
from .averaging import mean
from .distributions import Discrete
from .substitutions import normal_slopes, rotation

Statistic = Literal["probability", "expectation", "covariance", "correlation"]


class Average(Form):
    """P, E, Cov or corr of its `bodies`, with what stands after the bar. A variance is a covariance of one body."""

    statistic: Statistic
    bodies: tuple[Node, ...]
    given: Node | None = None
    averages = True


class Evidence(NamedTuple):
    """What stands after the bar."""

    event: Scalar
    equations: list[Relation]
    variables: list[Node]


def is_event(env: Env, tree: Node) -> bool:
    if isinstance(tree, Symbol):
        if binding := env.problem.bindings.get(tree.name):
            return is_event(env, binding.cases[0].body)
        return tree.name in env.problem.variables and env.problem.variables[tree.name].is_event
    if ENTRY.of(tree) or isinstance(tree, Call | Dotted):
        return is_event(env, tree.children[-1 if isinstance(tree, Dotted) else 0])
    combined = isinstance(tree, Over | Folded) and tree.kind in ("intersection", "union")
    return combined or isinstance(tree, Relation | AllOf | OneOf | Every) or bool(NOT.of(tree))


def listed_in(tree: Node | None) -> list[Node]:
    """The parts that commas or ∩ join."""
    if isinstance(tree, AllOf) or (tree and LIST.of(tree)):
        return [part for child in tree.children for part in listed_in(child)]
    return [tree] if tree else []


def read_evidence(env: Env, parts: list[Node]) -> Evidence:
    equations = [part for part in parts if isinstance(part, Relation) and part.kind == "="]
    events = [part for part in parts if part not in equations and is_event(env, part)]
    variables = [part for part in parts if part not in equations and part not in events]
    return Evidence(product(cast(list[Scalar], spread(map(env.value, events)))), equations, variables)


def _is_continuous(source: RandomFactor) -> bool:
    kind = getattr(source, "kind", None)
    return isinstance(kind, type) and not issubclass(kind, Discrete)


def pinned(values: list[Quantity], weight: Scalar, gaps: list[Scalar]) -> tuple[list[Quantity], Scalar]:
    """The values and the weight of an outcome once every gap is zero. A continuous gap is solved for one source."""
    while gaps:
        gap, *gaps = gaps
        solvable = [source for source in gap.slopes() if _is_continuous(source)] if isinstance(gap, Random) else []
        if not solvable or not isinstance(gap, Random):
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
            elif (
                not isinstance(solution, Random) and not source.distribution.low <= solution <= source.distribution.high
            ):
                weight = 0
    return values, weight


def density_at_zero(gaps: Sequence[Scalar]) -> Scalar:
    """For variables of which each is linear in one source more than those before it."""
    if not gaps:
        return 1
    gap, *later = gaps
    if not isinstance(gap, Random) or len(gap.sources) != 1 or not gap.slopes():
        raise Undefined("no density is known for this distribution")
    ((source, slope),) = gap.slopes().items()
    if not _is_continuous(source):
        return mean(indicator(gap, frozenset([0])))
    solution = real(source.alone - gap / slope)
    chose(possible := source.distribution.low <= solution <= source.distribution.high)
    height = source.distribution.density(solution) if possible else 0
    return divide(height, abs(slope)) * density_at_zero(substitute(later, {source: solution}))


def _density(source: Source, at: Scalar) -> Scalar:
    low, high = (getattr(source.kind, end) for end in ("low", "high"))
    inside = [indicator(at - end, frozenset([sign])) for end, sign in ((low, 1), (high, -1)) if abs(end) < INF]
    return product([*inside, applied(lambda x, *own: source.kind(*own).density(x), at, *source.parts)])


def _is_a_curve(factor: RandomFactor) -> bool:
    """Whether it is an equation such as X² = 1, which `pinned` could not solve."""
    return isinstance(factor, Test) and factor.signs == {0} and any(map(_is_continuous, factor.sources))


class Weighted:
    """Takes means under a weight."""

    def __init__(self, weight: Scalar) -> None:
        self.weight, self.mass = weight, mean(weight)
        if isinstance(self.mass, Random):
            raise NeedsOutcome
        if not self.mass and any(map(_is_a_curve, chain(*terms_of(weight)))):
            raise Inconclusive("only a linear function of continuous variables can be conditioned on")
        if not self.mass:
            raise Singular("it is conditioned on something of probability zero")

    def mean(self, value: Alike) -> Alike:
        return divide(mean(value * self.weight), self.mass)
