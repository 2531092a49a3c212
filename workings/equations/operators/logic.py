"""Conditions inside an expression: relations, cases and indicators."""

from collections.abc import Callable
from operator import ge, gt, le, lt
from typing import Any

from workings.equations.errors import Undefined
from workings.equations.evaluate import Env, form, operator
from workings.equations.numerics import linear
from workings.equations.numerics.matrix import Matrix, alike, entries_of
from workings.equations.numerics.meter import bits, chose, tiny
from workings.equations.numerics.numbers import close, magnitude, real
from workings.equations.operators.arrays import over_entries
from workings.equations.tree import Node

ORDERS: dict[str, Callable[[Any, Any], Any]] = {"<": lt, ">": gt, r"\leq": le, r"\geq": ge}
DEFINITE = {r"\prec": "<", r"\succ": ">", r"\preceq": r"\leq", r"\succeq": r"\geq"}


def pairs(left: Any, right: Any) -> list[tuple[Any, Any]]:
    """What an inequality compares: entry with entry, or each entry with one number."""
    if isinstance(left, Matrix) != isinstance(right, Matrix):
        return [(real(a), real(b)) for a in entries_of(left) for b in entries_of(right)]
    return [(real(a), real(b)) for a, b in zip(*map(entries_of, alike(left, right)), strict=True)]


@operator("relation")
def relation(kind: str, left: Any, right: Any) -> bool:
    if kind in ORDERS:
        scalars = not isinstance(left, Matrix) and not isinstance(right, Matrix)
        holds = all(ORDERS[kind](a, b) for a, b in ([(real(left), real(right))] if scalars else pairs(left, right)))
    elif kind in DEFINITE:
        gap = left - right if "succ" in kind else right - left
        least, noise = linear.smallest_eigenvalue(gap), magnitude(gap) * tiny(bits() // 2)
        holds = least >= -noise if kind.endswith("eq") else least > noise
    elif kind == r"\in":
        holds = right.contains(left)
    elif kind == r"\perp":
        left, right = map(entries_of, alike(left, right))
        holds = abs(linear.inner(left, right)) <= linear.length(left) * linear.length(right) * tiny(bits() // 2)
    else:
        holds = (left == right if type(left) is type(right) is int else close(left, right)) == (kind == "=")
    chose(bool(holds))
    return bool(holds)


def truth(value: Any) -> bool:
    if not isinstance(value, bool):
        raise Undefined("a number stands where a condition is needed")
    return value


@form("all")
def _all(env: Env, *conditions: Node) -> bool:
    return all(truth(env.value(condition)) for condition in conditions)


@form("any")
def _any(env: Env, *conditions: Node) -> bool:
    return any(truth(env.value(condition)) for condition in conditions)


operator("not")(lambda holds: not truth(holds))
operator("indicator")(lambda holds: int(truth(holds)))
operator("every")(lambda holds: all(truth(value) for _, value in over_entries(holds)))


@form("cases")
def _cases(env: Env, cases: tuple[tuple[Node | None, Node], ...]) -> Any:
    """Where the conditions of several cases hold, their values must agree."""
    chosen = [value for condition, value in cases if condition and truth(env.value(condition))]
    values = [env.value(value) for value in chosen or [value for condition, value in cases if condition is None]]
    if not values:
        raise Undefined("none of the cases applies")
    if not all(close(values[0], other) for other in values[1:]):
        raise Undefined("two cases apply, with different values")
    return values[0]
