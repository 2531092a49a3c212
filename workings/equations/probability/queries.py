"""P, E, Var, Cov and corr."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import product as combinations
from typing import Any

import gmpy2

from workings.equations.errors import Undefined
from workings.equations.evaluate import Env
from workings.equations.numerics.matrix import alike, as_matrix, build, entries_of, shaped, vector
from workings.equations.numerics.numbers import INF, divide, square_root
from workings.equations.probability import named
from workings.equations.probability.conditioning import Given, density_at_zero, pinned, read_condition
from workings.equations.probability.laws import Discrete
from workings.equations.probability.model import Model
from workings.equations.probability.shortcuts import is_finite
from workings.equations.probability.symbolic import Symbolic, names_in
from workings.equations.probability.variables import (
    Factor,
    NeedsOutcome,
    Random,
    Source,
    applied,
    by_age,
    is_random,
    product,
    sources_of,
    substitute,
    total,
)
from workings.equations.sampling.domains import Finite, Integers
from workings.equations.tree import Node


def _expectation(mean: Callable[[Any], Any], value: Any) -> Any:
    return mean(value)


def _covariance(mean: Callable[[Any], Any], left: Any, right: Any = None) -> Any:
    """Of vectors, the matrix. Constants are taken off first, as they would only cancel."""
    symmetric = right is None or right is left
    columns = [left] if symmetric else [left, right]
    if any(as_matrix(column).width > 1 for column in columns):
        raise Undefined("a covariance is of numbers or of column vectors")
    lines = [[x - x.terms.get((), 0) if isinstance(x, Random) else 0 for x in entries_of(each)] for each in columns]
    means = [[mean(x) for x in line] for line in lines]
    if any(not is_random(x) and abs(x) == INF for line in means for x in line):
        raise Undefined("a variable with an infinite mean has no variance")

    @cache
    def entry(j: int, k: int) -> Any:
        if symmetric and k < j:
            return entry(k, j)
        return total((mean(lines[0][j] * lines[-1][k]), -means[0][j] * means[-1][k]))

    return build(len(lines[0]), len(lines[-1]), entry)


def _correlation(mean: Callable[[Any], Any], left: Any, right: Any) -> Any:
    rows = as_matrix(_covariance(mean, left, right)).rows
    first, second = ([_covariance(mean, x) for x in entries_of(value)] for value in (left, right))
    if INF in (*first, *second):
        raise Undefined("a variable with an infinite variance has no correlation")
    return build(len(first), len(second), lambda j, k: divide(rows[j][k], applied(square_root, first[j] * second[k])))


STATISTICS: dict[str, Callable[..., Any]] = {
    "probability": _expectation,
    "expectation": _expectation,
    "variance": _covariance,
    "covariance": _covariance,
    "correlation": _correlation,
}


def answer(op: str, outer: Env, *trees: Any) -> Any:
    *bodies, condition = trees
    problem, model = outer.point.problem, Model.of(outer)
    if isinstance(outer, Symbolic):
        read = frozenset().union(*(names_in(outer, tree) for tree in trees if tree))
        if not all(map(problem.is_random, outer.uncertain & read)):
            return _when_known(op, outer, trees, sorted(n for n in outer.uncertain & read if not problem.is_random(n)))
    env = model.binding(outer, *trees)
    if op == "probability" and bodies[0].op != "drawn from":
        event = read_condition(env, bodies[0])
        if event.variables:
            raise Undefined("a probability is of an event, such as X = x")
        values = [product([event.event, *map(env.value, event.equations)])]
    else:
        values = [env.value(body) for body in dict.fromkeys(bodies)]
        values = [vector(x) if isinstance(x, tuple) else x for x in (values * 2)[: len(bodies)]]
    known = read_condition(env, condition)
    gaps = [gap for tree in known.equations for gap in _gaps(*map(env.value, tree.args[1:]))]
    variables = [entry for tree in known.variables for entry in _entries(env.value(tree))]
    if gaps or variables:
        model.require_joint_law(applied(max, *values, known.event, gaps, variables))

    def given(*levels: Any) -> Any:
        operands, weight = pinned(values, known.event, gaps + [x - at for x, at in zip(variables, levels, strict=True)])
        under = Given(weight)

        def mean(value: Any) -> Any:
            model.require_joint_law(value * weight)
            return under.mean(value)

        try:
            return STATISTICS[op](mean, *operands)
        except gmpy2.InvalidOperationError:
            raise Undefined("a mean does not exist: it has infinite parts of both signs") from None

    return _at(given, [entry for tree in known.variables for entry in _entries(outer.value(tree))], op, values)


def _entries(value: Any) -> list[Any]:
    return entries_of(tuple(value) if isinstance(value, list) else value)


def _gaps(left: Any, right: Any) -> list[Any]:
    left, right = alike(left, right)
    return entries_of(left - right)


def _at(given: Callable[..., Any], levels: list[Any], op: str, values: list[Any]) -> Any:
    """Inside another mean the levels are random, and the answer is a variable: a polynomial in them, with luck."""
    if not is_random(levels):
        return given(*levels)
    held = [Factor() for _ in levels]
    try:
        return substitute(given(*(each.alone for each in held)), dict(zip(held, levels, strict=True)))
    except NeedsOutcome:
        known = cache(given)
    sizes = [len(entries_of(value)) for value in values]
    height, width = as_matrix(values[0]).shape if STATISTICS[op] is _expectation else (sizes[0], sizes[-1])
    entries = [applied(lambda k, *at: entries_of(known(*at))[k], k, *levels) for k in range(height * width)]
    return shaped(height, width, entries)


def _when_known(op: str, outer: Symbolic, trees: tuple[Any, ...], names: list[str]) -> Any:
    """A function's argument that is random outside this mean is a constant inside it."""
    return applied(
        lambda *values: answer(op, outer.bind(dict(zip(names, values, strict=True))), *trees),
        *(outer.bound[name] for name in names),
    )


def _variable(env: Env, law: Node) -> Any:
    name, *trees = law.args
    return named.variable(name, [env.value(tree) for tree in trees])


def drawn_from(env: Env, body: Node, law: Node) -> Any:
    """The body as a random variable, when its argument has that law."""
    return Symbolic(env.point, env.bound).value(body)(_variable(env, law))


def density(env: Env, law: Node, place: Node) -> Any:
    """The mass, if the law is discrete."""
    variable = _variable(env, law)
    return density_at_zero(_gaps(variable, env.value(place)))


def support(env: Env, tree: Node) -> Any:
    """The values of a discrete variable."""
    value = Model.of(env).binding(env, tree).value(tree)
    sources = [source for source in sorted(sources_of(value), key=by_age) if isinstance(source, Source)]
    laws = [source.law for source in sources if isinstance(source.law, Discrete)]
    if len(laws) < len(sources):
        raise Undefined("it is not clear what values a sum runs over; write its range")
    if all(map(is_finite, laws)):
        ranges = ([x for x in law.outcomes(law.low, law.high) if law.density(x)] for law in laws)
        found = {substitute(value, dict(zip(sources, each, strict=True))) for each in combinations(*ranges)}
        return Finite(tuple(sorted(found)))
    if value.slopes() != dict.fromkeys(sources, 1):
        raise Undefined("it is not clear what values a sum runs over; write its range")
    return Integers(value.terms.get((), 0) + sum(law.low for law in laws), INF)
