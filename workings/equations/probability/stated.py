"""What the Given lines state of generic variables, such as a mean, a correlation or P(A) = 0.01."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import cast

from ..core.env import Env
from ..core.lists import Listed, over_members
from ..core.nodes import Node
from ..core.random import Quantity, Scalar, indicator, product
from ..notation.arrays import ENTRY, filled
from ..notation.logic import AllOf, Every, Relation
from ..numerics.matrix import Matrix, Unsized, shape_of
from ..numerics.shapes import alike, entries_of
from .conditioning import Average, listed_in, read_evidence
from .spaces import Constraint


def instances(env: Env, tree: Node, indices: tuple[str, ...] = ()) -> Iterator[tuple[Env, Node]]:
    """Each relation at each value of its indices. Two indices differ, unless both sides use them."""
    if isinstance(tree, AllOf):
        for part in tree.conditions:
            yield from instances(env, part, indices)
    elif isinstance(tree, Every):
        (index,), body = tree.test.names, tree.test.body
        for _, found in over_members(lambda at: list(instances(env.bind({index: at}), body, (*indices, index)))):
            yield from found
    else:
        for part in tree.parts:
            if ENTRY.of(part) and env.names_in(part) <= env.bound.keys():
                env.value(part)  # past the last entry, this ends the run of an index
        repeated = len({env.bound[index] for index in indices}) < len(indices)
        if not repeated or all(env.names_in(side).intersection(indices) for side in tree.children):
            yield env, tree


def _has_average(env: Env, tree: Node) -> bool:
    return env.problem.names_in(tree, averaged=False) != env.names_in(tree)


def constraints_of(env: Env, conditions: list[Node]) -> list[Constraint]:
    """`env` binds each variable to placeholders."""
    found: list[Constraint] = []
    for inner, tree in (each for condition in conditions for each in instances(env, condition)):
        if not _has_average(env, tree):
            found.append(Constraint("sure", inner.quantity(tree)))
        elif isinstance(tree, Relation) and tree.kind == "=":
            average, target = sorted(tree.children, key=lambda side: not side.averages)
            if isinstance(average, Average) and not _has_average(env, target):
                found += _moments(inner, average, inner.quantity(target))
    groups: dict[tuple[str, ...], list[Scalar]] = {}
    for variable in (each for each in env.problem.variables.values() if each.generic):
        entries = entries_of(cast(Quantity | Listed, env.bound[variable.name]))
        found += [Constraint("sure", indicator(x, frozenset([-1, 1]))) for x in entries if "nonzero" in variable.words]
        found += [Constraint("mean", x) for x in entries if "centred" in variable.words]
        groups.setdefault(variable.group, []).extend(entries if "uncorrelated" in variable.words else ())
    return found + [Constraint("covariance", *pair) for group in groups.values() for pair in combinations(group, 2)]


def _moments(env: Env, average: Average, target: Quantity) -> list[Constraint]:
    known = read_evidence(env, listed_in(average.given))
    event = product([known.event, *map(env.quantity, known.equations)])
    value = cast(Callable[[Node], Quantity | Listed], env.value)
    given = tuple(entry for tree in known.variables for entry in entries_of(value(tree)))
    left, right = value(average.bodies[0]), value(average.bodies[-1])
    left = product(map(env.quantity, listed_in(average.bodies[0]))) if average.statistic == "probability" else left
    pairs: list[tuple[Scalar, Scalar]]
    if average.statistic in ("probability", "expectation"):
        kind, pairs, shape = "mean", [(x, 0) for x in entries_of(left)], shape_of(left)
    else:
        kind, pairs = average.statistic, [(x, y) for x in entries_of(left) for y in entries_of(right)]
        shape = len(entries_of(left)), len(entries_of(right))
    if isinstance(target, Unsized | Matrix) or shape != (1, 1):
        target = alike(target, filled(*shape, 1))[0]
    return [Constraint(kind, *pair, each, event, given) for pair, each in zip(pairs, entries_of(target), strict=True)]
