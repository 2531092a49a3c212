"""Judges ≈: one side is a printed number, which must be the other side correctly rounded."""

from collections.abc import Iterator
from typing import Any

from gmpy2 import mpc, mpq

from workings.equations.errors import Refuted, Unreadable
from workings.equations.judging.compare import trial
from workings.equations.numerics.matrix import alike, entries_of
from workings.equations.numerics.meter import BITS, meter, precision, tiny
from workings.equations.numerics.numbers import INF, show
from workings.equations.problem import Problem
from workings.equations.sampling.points import Point, points
from workings.equations.tree import Node, number, rewrite, walk

COLLECTIONS = ("list", "stack", "row", "diag", "transpose", "negative", "plus")


def _printed(tree: Node) -> Iterator[Node | None]:
    """The numbers whose last digits set the tolerance, or None for a term that has no such number."""
    if tree.op in COLLECTIONS:
        for part in tree.args:
            yield from _printed(part)
    elif tree.op == "number":
        yield tree
    elif tree.op in ("times", "cross", "dot", "weighted log") or (tree.op == "divide" and _is_scaled(tree)):
        leading = list(_printed(tree.args[0]))
        yield from leading if _has_decimals(tree.args[0]) or _is_scaled(tree) else [None]
    elif tree.op == "interval":
        yield from (each for end in tree.args[:2] for each in _printed(end))
    else:
        yield None


def _is_scaled(tree: Node) -> bool:
    """Whether it is a number times a unit: a power of ten, a per cent or i."""
    unit = tree.args[1]
    if tree.op == "divide":
        return unit == number(100) or (_has_decimals(tree.args[0]) and not _has_decimals(unit) and unit.op != "number")
    return unit.op == "imaginary" or (unit.op == "power" and unit.args[0] == number(10))


def _has_decimals(tree: Node) -> bool:
    return any(part.op == "number" and part.args[1] for part in walk(tree))


def _roundable(tree: Node) -> list[Node]:
    found = list(_printed(tree))
    numbers = [each for each in found if each]
    decimals = [each for each in numbers if each.args[1]]
    if tree.op == "plus" and "imaginary" not in {part.op for part in walk(tree)}:
        return decimals if len(decimals) == 1 or None in found or len(found) == 2 else []
    return numbers if None not in found else decimals


def _is_plain(tree: Node) -> bool:
    """Whether it is only printed numbers, so that no coefficient can be taken for a rounded value."""
    if tree.op in COLLECTIONS or tree.op == "interval":
        return all(_is_plain(part) for part in tree.args if isinstance(part, Node))
    scaled = tree.op in ("times", "cross", "dot", "divide") and _is_scaled(tree) and _is_plain(tree.args[0])
    return tree.op == "number" or scaled


def judge(problem: Problem, seed: int) -> None:
    exact, rounded = problem.trees
    if _is_plain(exact) and not _is_plain(rounded):
        exact, rounded = rounded, exact
    numbers = _roundable(rounded)
    if not numbers:
        raise Unreadable("≈ needs a rounded number on one side; or state a bound, a limit or an O(...) term")
    places = max(each.args[1] or 0 for each in numbers)
    nudged = [_nudged(rounded, each, each.args[1] or places) for each in numbers]
    for point in points(problem, seed):
        with trial(point):
            if _misfit(point, exact, rounded, nudged):
                with precision(3 * BITS if not meter.approximate else 2 * BITS):
                    value = _misfit(point.refined(), exact, rounded, nudged)
                if value and not (point.wild and meter.cancelled):
                    digits = max(len(str(each.args[0] * 10 ** (each.args[1] or 0))) for each in numbers) + 3
                    raise Refuted(f"the value is {show(value[0], max(digits, 7))}, which does not round to that")


def _nudged(tree: Node, target: Node, places: int) -> Node:
    """The tree with half a unit of the last digit added to one number."""
    moved = number(target.args[0] + mpq(1, 2 * 10**places))
    return rewrite(tree, lambda part: moved if part is target else None)


def _parts(value: Any) -> list[Any]:
    return [part for x in entries_of(value) for part in ((x.real, x.imag) if type(x) is mpc else (x, 0))]


def _misfit(point: Point, exact: Node, rounded: Node, nudged: list[Node]) -> tuple[Any] | None:
    """The true value, if it does not round to what is printed."""
    meter.approximate = meter.cancelled = False
    value, printed = point.env.value(exact), point.env.value(rounded)
    value, printed = alike(value, printed if printed != 0 else mpq(0))
    slack = [0] * len(_parts(printed))
    for tree in nudged:
        moved = _parts(point.env.value(tree))
        slack = [total + abs(a - b) for total, a, b in zip(slack, moved, _parts(printed), strict=True)]
    widest = max(slack)
    for true, shown, allowed in zip(_parts(value), _parts(printed), slack, strict=True):
        if abs(true) == INF or abs(true - shown) > allowed + widest * tiny(30):
            return (value,)
    return None
