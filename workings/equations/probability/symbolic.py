"""Evaluates a tree in which some names are bound to random variables. What has no rule here waits for an outcome."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial, reduce
from random import Random as Generator
from typing import Any

from workings.equations.errors import Refusal, Undefined
from workings.equations.evaluate import FORMS, OPERATORS, Env
from workings.equations.numerics.matrix import Matrix, alike, as_matrix, build, each, entries_of, shape_of
from workings.equations.numerics.meter import spend
from workings.equations.numerics.numbers import INF, is_whole, square_root
from workings.equations.operators.arrays import Run, entry, over_entries
from workings.equations.operators.dots import _pattern
from workings.equations.probability.averaging import mean, outcome
from workings.equations.probability.shortcuts import exponential, largest
from workings.equations.probability.variables import (
    Applied,
    NeedsOutcome,
    Random,
    applied,
    complement,
    indicator,
    is_random,
    product,
    randoms_in,
    substitute,
    total,
)
from workings.equations.problem import AVERAGES
from workings.equations.sampling.domains import Finite, Interval
from workings.equations.tree import TWO, Node

SIGNS = {"<": {-1}, r"\leq": {-1, 0}, "=": {0}, r"\geq": {0, 1}, ">": {1}, r"\neq": {-1, 1}}
# These only add, multiply and move their operands, so they work on random variables as they stand.
POLYNOMIAL = {"negative", "times", "divide", "dot", "inner", "hadamard", "kronecker", "transpose", "adjoint"}
POLYNOMIAL |= {"conjugate", "list", "row", "stack", "entry", "diag", "tr", "vec", "bar", "transpose or power"}
POLYNOMIAL |= {"ranked", "by definition"}


class Symbolic(Env):
    __slots__ = ("uncertain",)

    def __init__(self, point: Any, bound: dict[str, Any]) -> None:
        super().__init__(point, bound)
        self.uncertain = {name for name, value in bound.items() if is_random(value)}

    def bind(self, values: Mapping[str, Any]) -> Symbolic:
        return Symbolic(self.point, {**self.bound, **values})

    def value(self, tree: Node) -> Any:
        op, args = tree
        if op == "function":
            return lambda *values: self.bind(dict(zip(args[0], values, strict=True))).value(args[1])
        if op in ("symbol", "drawn from") or op in AVERAGES or self.uncertain.isdisjoint(names_in(self, tree)):
            return super().value(tree)
        spend(8)
        try:
            if op in TREE_RULES:
                return TREE_RULES[op](self, *args)
            if op in FORMS:
                raise NeedsOutcome
            return _operate(op, *(self.value(arg) if isinstance(arg, Node) else arg for arg in args))
        except NeedsOutcome:
            return self.deferred(tree)

    def deferred(self, tree: Node) -> Any:
        names = sorted(self.uncertain.intersection(names_in(self, tree)))

        def meaning(*values: Any) -> Any:
            return self.bind(dict(zip(names, values, strict=True))).value(tree)

        return _shaped(Applied(meaning, *(self.bound[name] for name in names)).alone)


def names_in(env: Env, tree: Node) -> frozenset[str]:
    problem = env.point.problem
    if (id(tree), "names") not in problem.notes:
        problem.notes[id(tree), "names"] = frozenset(problem.names_in(tree)), tree
    return problem.notes[id(tree), "names"][0]


def _shaped(value: Any) -> Any:
    """An array of unknown entries, if one outcome shows that the value is an array."""
    try:
        shape = shape_of(outcome(value, Generator(0), {}))
    except (Refusal, NeedsOutcome, ArithmeticError):
        return value
    return value if shape == (1, 1) else build(*shape, lambda *at: applied(entry, value, *(i + 1 for i in at)))


def _operate(op: str, *operands: Any) -> Any:
    if op in RULES:
        return RULES[op](*operands)
    if op in POLYNOMIAL and not (op == "entry" and is_random(operands[1:])):
        return OPERATORS[op](*operands)
    return _later(op, *operands)


def _later(op: str, *operands: Any) -> Any:
    if any(callable(operand) for operand in operands[op == "call" :]):
        raise NeedsOutcome
    if not is_random(operands):
        return OPERATORS[op](*operands)
    value = Applied(partial(_operate, op), *operands).alone
    return _shaped(value) if op == "call" or any(isinstance(part, Matrix | tuple) for part in operands) else value


def _relation(kind: str, left: Any, right: Any) -> Any:
    if isinstance(right, Interval) and is_random(left):
        ends = {r"\geq" if right.low_closed else ">": right.low, r"\leq" if right.high_closed else "<": right.high}
        return product(_relation(order, left, end) for order, end in ends.items() if abs(end) < INF)
    if isinstance(right, Finite) and is_random(left):
        return total(_relation("=", left, member) for member in dict.fromkeys(right.listed))
    if kind not in SIGNS or not is_random((left, right)):
        return _later("relation", kind, left, right)
    if kind == r"\neq":
        return complement(_relation("=", left, right))
    if isinstance(left, Matrix) and isinstance(right, Matrix):
        left, right = alike(left, right)
    gaps = entries_of(each(lambda x: left - x, right) if not isinstance(left, Matrix) else
                      left - right if isinstance(right, Matrix) else left.map(lambda x: x - right))  # fmt: skip
    return product(indicator(gap, frozenset(SIGNS[kind])) for gap in gaps)


def _extreme(sign: int, *values: Any) -> Any:
    members = [x for value in values for x in (value if isinstance(value, Run) else [value])]
    if len(members) == 1:
        members = list(members[0].listed) if isinstance(members[0], Finite) else entries_of(members[0])
    if array := next((member for member in members if isinstance(member, Matrix)), None):
        lines = [x.entries if isinstance(x, Matrix) else [x] * len(array.entries) for x in members]
        return Matrix(*array.shape, [_extreme(sign, *line) for line in zip(*lines, strict=True)])
    return sign * largest(*(sign * member for member in members))


def _fold(op: str, values: Any) -> Any:
    values = list(values)
    if op == "any":
        return reduce(lambda rest, event: event + complement(event) * rest, values, 0)
    if op == "plus" and all(not isinstance(value, Matrix) for value in values):
        return total(values)
    return OPERATORS["fold"]("plus" if op == "plus" else "times", values)


def _members(term: Callable[[Any], Any], among: Any, test: Callable[[Any], Any] | None) -> list[Any]:
    def kept(index: Any) -> list[Any]:
        return [term(index)] if test is None or test(index) else []

    if among is None:
        return [value for _, values in over_entries(kept) for value in values]
    if not hasattr(among, "members") or getattr(among, "size", 0) == INF:
        raise NeedsOutcome
    return [value for index in among.members() for value in kept(index)]


def _over(op: str, term: Callable[[Any], Any], among: Any, test: Any) -> Any:
    return _fold(op, _members(term, among, test))


def _absolute(value: Any) -> Any:
    return _later("absolute", value) if as_matrix(value).width > 1 else each(lambda x: largest(x, -x), value)


RULES: dict[str, Callable[..., Any]] = {
    "plus": lambda a, b: a + b if is_random((a, b)) else OPERATORS["plus"](a, b),
    "relation": _relation,
    "not": complement,
    "indicator": lambda event: event * 1,
    "maximum": partial(_extreme, 1),
    "minimum": partial(_extreme, -1),
    "absolute": _absolute,
    "fold": _fold,
    "over": _over,
    "exponential": lambda x: _later("exponential", x) if shape_of(x)[1] > 1 else each(exponential, x),
    "power": lambda x, k: (
        x ** int(k) if is_whole(k) and not isinstance(x, Matrix) and is_random(x) else _later("power", x, k)
    ),
    "finite": lambda *members: Finite(members),
}


def _power(env: Symbolic, base: Node, exponent: Node) -> Any:
    degree = env.value(exponent)
    even = is_whole(degree) and degree % 2 == 0
    if even and (base.op in ("absolute", "frobenius") or (base.op == "norm" and base.args[1] == TWO)):
        inside = as_matrix(env.value(base.args[0]))
        if inside.width == 1 or base.op == "frobenius":
            return _operate("power", total(x * x for x in inside.entries), int(degree) // 2)
    return _operate("power", env.value(base), degree)


def _call(env: Symbolic, callee: Node, *trees: Node) -> Any:
    """A definition is expanded on random arguments, unless it has to look at them to choose a clause."""
    if callee.op not in ("symbol", "function") and not env.uncertain.isdisjoint(names_in(env, callee)):
        raise NeedsOutcome
    function, arguments = env.value(callee), [env.value(tree) for tree in trees]
    definition = env.point.problem.definitions.get(callee.args[0]) if callee.op == "symbol" else None
    plain = definition and len(definition.clauses) == 1 and definition.name not in definition.reach
    if plain or callee.op == "function" or not is_random(arguments):
        return function(*arguments)
    if not env.uncertain.isdisjoint(names_in(env, callee)):
        raise NeedsOutcome
    return _later("call", function, *arguments)


def _cases(env: Symbolic, cases: tuple[tuple[Node | None, Node], ...]) -> Any:
    result, left = 0, 1
    for condition, value in sorted(cases, key=lambda case: case[0] is None):
        holds = env.value(condition) if condition else 1
        if is_random(share := left * holds) or share:
            result = share * env.value(value) + result
        left = left * complement(holds)
    if mean(left):
        raise Undefined("none of the cases applies")
    return result


def _run(env: Symbolic, heads: tuple[Node, ...], last: Node) -> Run:
    """The pattern is found with a different number standing for each variable."""
    factors = [f for x in randoms_in(list(env.bound.values())) for monomial in x.terms for f in monomial]
    numbers = {factor: square_root(place + 101) / 20 for place, factor in enumerate(dict.fromkeys(factors))}
    pattern, _ = _pattern(Env(env.point, {name: substitute(x, numbers) for name, x in env.bound.items()}), heads, last)
    return Run([*map(env.value, heads[: pattern.skipped]), *(pattern.at(env, k) for k in range(pattern.length(env)))])


def _optimum(env: Symbolic, kind: str, goal: Node, sets: tuple[Node | None, ...], tests: tuple[Node, ...]) -> Any:
    if kind not in ("max", "min") or len(sets) > 1:
        raise NeedsOutcome
    checks = [env.value(test) for test in tests]
    values = _members(env.value(goal), sets[0] and env.value(sets[0]), lambda at: all(check(at) for check in checks))
    return _extreme(1 if kind == "max" else -1, Run(values))


def _square_root(env: Symbolic, radicand: Node) -> Any:
    return each(partial(applied, square_root), env.value(radicand))


def _weighted_log(env: Symbolic, weight: Node, logarithm: Node) -> Any:
    factor, value = env.value(weight), env.value(logarithm)
    if isinstance(factor, Random) and isinstance(value, Random):
        return factor * value * indicator(factor, frozenset([-1, 1]))
    return factor * value


TREE_RULES: dict[str, Callable[..., Any]] = {
    "all": lambda env, *events: _fold("all", map(env.value, events)),
    "any": lambda env, *events: _fold("any", map(env.value, events)),
    "power": _power,
    "call": _call,
    "cases": _cases,
    "run": _run,
    "weighted log": _weighted_log,
    "optimum": _optimum,
    "square root": _square_root,
}
