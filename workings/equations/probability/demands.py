"""What the Given lines state of variables that have no law, such as a mean, a correlation or P(A) = 0.01."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from workings.equations.evaluate import Env
from workings.equations.numerics.matrix import Elastic, alike, build, entries_of, shape_of
from workings.equations.operators.arrays import over_entries
from workings.equations.probability.averaging import mean
from workings.equations.probability.conditioning import read_condition
from workings.equations.probability.fitting import Infeasible
from workings.equations.probability.spaces import Demand
from workings.equations.probability.symbolic import Symbolic, names_in
from workings.equations.probability.variables import complement, indicator, product
from workings.equations.problem import AVERAGES, Problem
from workings.equations.tree import Node, walk


def conditions(problem: Problem) -> list[Node]:
    return [condition for condition in problem.conditions if condition.op == "demand"]


def _instances(env: Any, tree: Node, indices: tuple[str, ...] = ()) -> Iterator[tuple[Any, Node]]:
    """Each relation at each value of its indices. Two indices differ, unless both sides use them."""
    if tree.op in ("all", "demand"):
        for part in tree.args:
            yield from _instances(env, part, indices)
    elif tree.op == "every":
        (index,), body = tree.args[0].args
        for _, found in over_entries(lambda at: list(_instances(env.bind({index: at}), body, (*indices, index)))):
            yield from found
    else:
        for part in walk(tree):
            if part.op == "entry" and names_in(env, part) <= env.bound.keys():
                env.value(part)  # past the last entry, this ends the run of an index
        repeated = len({env.bound[index] for index in indices}) < len(indices)
        if not repeated or all(names_in(env, side).intersection(indices) for side in tree.args[1:]):
            yield env, tree


def _has_average(env: Env, tree: Node) -> bool:
    problem = env.point.problem
    return problem.names_in(tree, averaged=False) != problem.names_in(tree)


def gather(env: Symbolic) -> list[Demand]:
    """`env` binds each variable to placeholders."""
    found: list[Demand] = []
    for condition in conditions(env.point.problem):
        for inner, tree in _instances(env, condition):
            if not _has_average(env, tree):
                found.append(Demand("sure", inner.value(tree)))
            elif tree.op == "relation" and tree.args[0] == "=":
                query, target = sorted(tree.args[1:], key=lambda side: side.op not in AVERAGES)
                if query.op in AVERAGES and not _has_average(env, target):
                    found += _stated(inner, query, inner.value(target))
    groups: dict[tuple[str, ...], list[Any]] = {}
    for name, declaration in env.point.problem.declarations.items():
        if declaration.lawless and "nonzero" in declaration.words:
            found += [Demand("sure", indicator(entry, frozenset([-1, 1]))) for entry in entries_of(env.bound[name])]
        if declaration.lawless and "centred" in declaration.words:
            found += [Demand("mean", entry) for entry in entries_of(env.bound[name])]
        if declaration.lawless and "uncorrelated" in declaration.words:
            groups.setdefault(declaration.group, []).extend(entries_of(env.bound[name]))
    return found + [Demand("covariance", *pair) for members in groups.values() for pair in combinations(members, 2)]


def _stated(env: Symbolic, query: Node, target: Any) -> list[Demand]:
    *trees, condition = query.args
    known = read_condition(env, condition)
    event = product([known.event, *(env.value(tree) for tree in known.equations)])
    given = tuple(entry for tree in known.variables for entry in entries_of(env.value(tree)))
    left, right = env.value(trees[0]), env.value(trees[-1])
    if query.op in ("probability", "expectation"):
        kind, pairs, shape = "mean", [(x, 0) for x in entries_of(left)], shape_of(left)
    else:
        kind = "correlation" if query.op == "correlation" else "covariance"
        pairs = [(x, y) for x in entries_of(left) for y in entries_of(right)]
        shape = len(entries_of(left)), len(entries_of(right))
    if isinstance(target, Elastic) or shape != (1, 1):
        target = alike(target, build(*shape, lambda *_: 1))[0]
    return [Demand(kind, *pair, each, event, given) for pair, each in zip(pairs, entries_of(target), strict=True)]


def is_met(env: Env, condition: Node) -> bool:
    """Fitting is only an attempt, so a point counts once the condition is seen to hold in every outcome."""
    from workings.equations.probability.model import Model

    try:
        inner = Model.of(env).binding(env, condition)
    except Infeasible:
        return False
    return all(not mean(complement(each.value(tree))) for each, tree in _instances(inner, condition))
