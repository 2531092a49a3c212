"""P, E, Var, Cov and corr."""

import itertools
from collections.abc import Callable, Sequence
from functools import cache
from typing import cast

import gmpy2

from ..core.env import Env, Form, kept
from ..core.lists import Run
from ..core.names import printed
from ..core.nodes import Lambda, Node, Symbol
from ..core.random import (
    NeedsOutcome,
    Quantity,
    Random,
    RandomFactor,
    Scalar,
    Source,
    applied,
    by_age,
    is_random,
    product,
    sources_of,
    total,
)
from ..core.replacing import substitute
from ..core.scope import BROWNIAN
from ..core.sets import Countable, Domain, Finite, Integers
from ..core.values import Value, misplaced
from ..notation.arithmetic import root
from ..notation.logic import Relation
from ..numerics.matrix import Matrix, Unsized, shaped
from ..numerics.meter import Number, Real
from ..numerics.numbers import INF, divide
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import alike, as_matrix, build, entries_of, vector
from .conditioning import Average, Weighted, listed_in, pinned, read_evidence
from .distributions import Discrete
from .model import Model, Unit, parameters_of
from .named import Named
from .paths import Gaussian, Path
from .substitutions import is_finite, masses_of

Averaging = Callable[[Scalar], Scalar]


def _covariance(mean: Averaging, left: Quantity, right: Quantity | None = None) -> Quantity:
    """Of vectors, the matrix. Constants are taken off first, as they would only cancel."""
    symmetric = right is None or right is left
    columns = [left] if right is None or symmetric else [left, right]
    if any(as_matrix(column).width > 1 for column in columns):
        raise Undefined("a covariance is of numbers or of column vectors")
    lines = [[x - x.terms.get((), 0) if isinstance(x, Random) else 0 for x in entries_of(each)] for each in columns]
    means = [[mean(x) for x in line] for line in lines]
    if any(not isinstance(x, Random) and abs(x) == INF for line in means for x in line):
        raise Undefined("a variable with an infinite mean has no variance")

    @cache
    def entry(j: int, k: int) -> Scalar:
        if symmetric and k < j:
            return entry(k, j)
        return total((mean(lines[0][j] * lines[-1][k]), -means[0][j] * means[-1][k]))

    return build(len(lines[0]), len(lines[-1]), entry)


def _correlation(mean: Averaging, left: Quantity, right: Quantity | None = None) -> Quantity:
    rows = as_matrix(_covariance(mean, left, right)).rows
    first, second = (
        entries_of(tuple(_covariance(mean, x) for x in entries_of(value)))
        for value in (left, left if right is None else right)
    )
    if INF in (*first, *second):
        raise Undefined("a variable with an infinite variance has no correlation")
    return build(len(first), len(second), lambda j, k: divide(rows[j][k], root(first[j] * second[k])))


class History(Form):
    """All that the processes have done up to a time."""

    time: Node

    def value(self, env: Env) -> Value:
        raise Undefined("a filtration can only stand after a conditioning bar")


class Query(Average):
    over: tuple[str, ...] = ()  # if any, the only variables that it averages over
    parameters: tuple[str, ...] = ()  # those that its subscript names
    measure: str | None = None
    of_any_measure: bool = False

    def range_of(self, index: str) -> Node | None:
        found = (part.left for part in self.all(Relation) if part.kind == "=" and part.right == Symbol(index))
        return next(map(Support, found), None)

    def value(self, env: Env) -> Quantity:
        problem, model, read = env.problem, Model.of(env), env.names_in(self)
        if outside := sorted(name for name in read.intersection(env.uncertain or ()) if not problem.is_random(name)):
            # A function's argument that is random outside this mean is a constant inside it.
            arguments = (env.bound[name] for name in outside)
            return applied(lambda *known: self.value(env.bind(dict(zip(outside, known, strict=True)))), *arguments)
        parts = [*listed_in(self.given), *kept(problem.notes, (self.identity, "held"), lambda: self._held(env, model))]
        since = max((env.real(part.time) for part in parts if isinstance(part, History)), default=0)
        inner = model.binding(env, self, since=since)
        values, known = self._operands(inner), read_evidence(inner, [p for p in parts if not isinstance(p, History)])
        gaps = [gap for equation in known.equations for gap in gaps_between(*equation.sides(inner))]
        variables = [entry for tree in known.variables for entry in _entries(inner.value(tree))]
        levels = [entry for tree in known.variables for entry in _entries(env.value(tree))]
        paths = {name: path for name in read if isinstance(path := inner.bound.get(name), Gaussian)}
        past = {
            slot: cast(Path, env.lookup(name)).of(kernel) for name in paths for kernel, slot in paths[name].past.items()
        }
        if gaps or variables:
            model.require_joint_distribution(applied(max, *values, known.event, gaps, variables))

        def given(*at: Scalar) -> Quantity:
            parts = values, known.event, gaps + [x - level for x, level in zip(variables, at, strict=False)]
            operands, weight = pinned(
                *substitute(parts, dict(zip(past, at[len(variables) :], strict=True))) if past else parts
            )
            weighted = Weighted(weight)

            def mean(value: Scalar) -> Scalar:
                model.require_joint_distribution(value * weight)
                return weighted.mean(value)

            try:
                return SECOND_MOMENTS.get(self.statistic, lambda mean, value: mean(value))(mean, *operands)
            except gmpy2.InvalidOperationError:
                raise Undefined("a mean does not exist: it has infinite parts of both signs") from None

        sizes = [len(entries_of(value)) for value in values]
        shape = (sizes[0], sizes[-1]) if self.statistic in SECOND_MOMENTS else as_matrix(values[0]).shape
        return _at(given, [*levels, *past.values()], shape)

    on_random = value

    def _operands(self, env: Env) -> list[Quantity]:
        if self.statistic != "probability" or isinstance(self.bodies[0], DrawnFrom):
            values = [env.value(body) for body in dict.fromkeys(self.bodies)]
            return [x if isinstance(x, Matrix | Unsized) else vector(_entries(x)) for x in values]
        event = read_evidence(env, listed_in(self.bodies[0]))
        if event.variables:
            raise Undefined("a probability is of an event, such as X = x")
        return [product([event.event, *map(env.quantity, event.equations)])]

    def _held(self, env: Env, model: Model) -> list[Node]:
        """The variables that its subscript leaves out of the average. Each script must have a meaning here."""
        problem = env.problem
        random = sorted(filter(problem.is_random, env.names_in(self)))
        if idle := [name for name in self.parameters if name not in parameters_of(problem)]:
            raise Unreadable(f"the subscript {printed(idle[0])} is no parameter of a distribution here")
        if other := [
            name for name in random if problem.variables[name].measure != self.measure and not self.of_any_measure
        ]:
            raise Unreadable(f"the distribution of {printed(other[0])} is not given under {self.measure or 'P'}")
        plain = [name for name in random if BROWNIAN not in problem.variables[name].words]
        if any(not problem.names_in(each, averaged=False).isdisjoint(plain) for each in problem.conditions):
            raise Unreadable("a condition on a variable with a distribution belongs after the bar")
        unlinked = [
            name for name in plain if not ((own := problem.variables[name]).apart or "independent" in own.words)
        ]
        if unlinked and any(isinstance(part, History) for part in listed_in(self.given)):
            raise Unreadable(f"how {printed(unlinked[0])} depends on the path is not known; if it does not, say so")
        if isinstance(self.bodies[0], DrawnFrom) and not self.of_any_measure:
            return list(map(Symbol, random))
        over = {name for each in self.over for name in env.names_in(Symbol(each))}
        read = {name for body in self.bodies for name in problem.names_in(body, averaged=False)}
        after_bar = env.names_in(self.given) if self.given else frozenset()
        held = [name for name in random if over and name in read - over - after_bar]
        others = (env.names_in(Symbol(name)) for body in self.bodies for name in body.symbols if name not in self.over)
        if any(names.isdisjoint(self.over) and names.intersection(over, random) for names in others):
            raise Unreadable(f"to average over {printed(self.over[0])} alone, it must be independent of the rest")
        for one, two in ((Unit(a), Unit(b)) for a in held for b in over if problem.is_random(b)):
            if not (model.independent(one, two) or model.independent(two, one)):
                raise Unreadable(
                    f"to average over {printed(two.name)} alone, it must be independent of {printed(one.name)}"
                )
        return [Symbol(name) for name in held]


SECOND_MOMENTS: dict[str, Callable[..., Quantity]] = {"covariance": _covariance, "correlation": _correlation}


def _entries(value: Value) -> list[Number]:
    if callable(value) or isinstance(value, Domain):
        raise misplaced(value, "an average")
    return entries_of(tuple(value) if isinstance(value, Run) else value)  # type: ignore[arg-type]


def gaps_between(left: Quantity, right: Quantity) -> Sequence[Scalar]:
    first, second = alike(left, right)
    return entries_of(first - second)


def _at(given: Callable[..., Quantity], levels: list[Scalar], shape: tuple[int, int]) -> Quantity:
    """Inside another mean the levels are random, and the answer is a variable: a polynomial in them, with luck."""
    if not is_random(levels):
        return given(*levels)
    held = [RandomFactor() for _ in levels]
    try:
        return substitute(given(*(each.alone for each in held)), dict(zip(held, levels, strict=True)))
    except NeedsOutcome:
        known = cache(given)
    return shaped(
        *shape, [applied(lambda k, *at: entries_of(known(*at))[k], k, *levels) for k in range(shape[0] * shape[1])]
    )


class DrawnFrom(Form):
    """A function's value as a random variable, when its argument has that distribution."""

    function: Lambda
    distribution: Named

    def value(self, env: Env) -> Quantity:
        inner = Env(env.point, env.bound, random=True)
        return inner.function(self.function)(inner.value(self.distribution))

    on_random = value


class Support(Form):
    """The values of a discrete variable."""

    variable: Node
    averages = True

    def value(self, env: Env) -> Countable:
        value = Model.of(env).binding(env, self.variable).quantity(self.variable)
        sources = [source for source in sorted(sources_of(value), key=by_age) if isinstance(source, Source)]
        if all(is_finite(source.distribution) for source in sources):
            outcomes = itertools.product(*map(masses_of, sources))
            values = {substitute(value, dict(zip(sources, each, strict=True))) for each in outcomes}
            return Finite(tuple(sorted(cast(set[Real], values))))
        discrete = all(isinstance(source.distribution, Discrete) for source in sources)
        if not (discrete and isinstance(value, Random) and value.slopes() == dict.fromkeys(sources, 1)):
            raise Undefined("it is not clear what values a sum runs over; write its range")
        return Integers(value.terms.get((), 0) + sum(source.distribution.low for source in sources), INF)

    on_random = value
