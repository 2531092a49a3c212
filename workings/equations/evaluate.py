"""Finds the value of a tree. What each node means is registered in `operators/` and `probability/`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import gmpy2

from workings.equations.errors import OutOfRange, Singular, TooLarge, Undefined
from workings.equations.numerics.matrix import Matrix
from workings.equations.numerics.meter import bits, chose, meter, spend, traced
from workings.equations.numerics.numbers import is_whole, show, tame
from workings.equations.tree import Node

if TYPE_CHECKING:
    from workings.equations.problem import Definition
    from workings.equations.sampling.points import Point

Meaning = TypeVar("Meaning", bound=Callable[..., Any])
Compiled = Callable[["Env"], Any]
OPERATORS: dict[str, Callable[..., Any]] = {}
FORMS: dict[str, Callable[..., Any]] = {}
STRIDE = 6  # how many steps of a recurrence may be on the stack at once


def _entering(table: dict[str, Callable[..., Any]], op: str, meaning: Meaning) -> Meaning:
    table[op] = meaning
    return meaning


def operator(op: str) -> Callable[[Meaning], Meaning]:
    """Registers a node whose meaning is a function of its arguments' values."""
    return lambda meaning: _entering(OPERATORS, op, meaning)


def form(op: str) -> Callable[[Meaning], Meaning]:
    """Registers a node whose meaning is handed the Env and the arguments as trees."""
    return lambda meaning: _entering(FORMS, op, meaning)


class Env:
    """A sampled point, and the names bound on top of it. Bindings reach into definitions."""

    __slots__ = ("bound", "point")

    def __init__(self, point: Point, bound: dict[str, Any] | None = None) -> None:
        self.point, self.bound = point, bound or {}

    def bind(self, values: Mapping[str, Any]) -> Env:
        return Env(self.point, {**self.bound, **values})

    def value(self, tree: Node) -> Any:
        compiled = self.point.problem.compiled
        if id(tree) not in compiled:
            compiled[id(tree)] = (*_compile(tree), tree)  # holding the tree keeps its id its own
        run, size, _ = compiled[id(tree)]
        spend(size)
        try:
            return run(self)
        except (OverflowError, gmpy2.OverflowResultError, MemoryError):
            raise TooLarge("a value is too large to compute") from None
        except (ZeroDivisionError, gmpy2.InvalidOperationError):
            raise Singular("it divides by zero, or leaves the domain of a function") from None
        except (TypeError, AttributeError, ValueError) as error:
            raise Undefined("an operation is given the wrong kind or number of operands") from error

    def lookup(self, name: str) -> Any:
        if name in self.bound:
            return self.bound[name]
        definition = self.point.problem.definitions.get(name)
        if definition is None:
            return self.point.value(name)
        if definition.clauses[0].patterns:
            return lambda *arguments: self._call(definition, arguments)
        return self._apply(definition, ())

    def _call(self, definition: Definition, arguments: tuple[Any, ...]) -> Any:
        """A function of a number acts on each entry of an array."""
        try:
            return self._apply(definition, arguments)
        except Undefined as error:
            parameter = definition.clauses[-1].patterns[0][0] or ""
            if (
                not isinstance(arguments[0], Matrix)
                or r"\mathbf" in parameter
                or isinstance(error, Singular | OutOfRange)
            ):
                raise
            values = arguments[0].map(lambda entry: self._apply(definition, (entry, *arguments[1:])))
            if isinstance(values.entries[0], Matrix):
                raise
            return values

    def _apply(self, definition: Definition, arguments: tuple[Any, ...]) -> Any:
        memo, reach = self.point.memo, definition.reach
        setting = (definition.name, bits(), *[item for item in self.bound.items() if item[0] in reach])
        known = memo.get((setting, arguments))
        if known is None:
            if definition.name in reach and is_whole(arguments[0] if arguments else None):
                self._work_up(definition, setting, int(arguments[0]), arguments[1:])
            outer, meter.approximate = meter.approximate, False
            try:
                known = memo[setting, arguments] = *traced(self._expand, definition, arguments), meter.approximate
            finally:
                meter.approximate |= outer
        value, branch, approximate = known
        meter.approximate |= approximate
        if branch:
            chose(branch)
        return value

    def _work_up(self, definition: Definition, setting: Any, index: int, others: tuple[Any, ...]) -> None:
        """Finds the early terms of a recurrence first, so that a late one needs no deep recursion."""
        if index > 2 * STRIDE and (setting, (index - STRIDE, *others)) not in self.point.memo:
            spend(index)
            try:
                for earlier in range(STRIDE + index % STRIDE, index, STRIDE):
                    self._apply(definition, (earlier, *others))
            except Undefined:
                return  # this recurrence does not run upwards from the start

    def _expand(self, definition: Definition, arguments: tuple[Any, ...]) -> Any:
        spend(10)
        for clause in definition.clauses:
            pairs = list(zip(clause.patterns, arguments, strict=False))
            if len(clause.patterns) == len(arguments) and all(name or at == given for (name, at), given in pairs):
                values = {name: given - at if at else given for (name, at), given in pairs if name}
                if definition.name in definition.reach and pairs and is_whole(arguments[0]) and arguments[0] < -2:
                    raise Undefined(f"the recurrence for {definition.name} never reaches a base case")
                return tame(self.bind(values).value(clause.body))
        raise Undefined(f"{definition.name} is not defined at {show(arguments)}")


def _compile(tree: Node) -> tuple[Compiled, int]:
    """A closure that evaluates the tree, and the work that one run of it costs."""
    op, args = tree
    if op == "number":
        return (lambda env: args[0]), 1
    if op == "symbol":
        return (lambda env: env.lookup(args[0])), 1
    if op in FORMS:
        return (lambda env: FORMS[op](env, *args)), 3
    if op not in OPERATORS:
        raise Undefined(f"a {op} has no value here")
    meaning = OPERATORS[op]
    compiled = [_compile(arg) if isinstance(arg, Node) else _constant(arg) for arg in args]
    parts, size = [run for run, _ in compiled], 1 + sum(size for _, size in compiled)
    if len(parts) == 1:
        (only,) = parts
        return (lambda env: meaning(only(env))), size
    if len(parts) == 2:
        left, right = parts
        return (lambda env: meaning(left(env), right(env))), size
    return (lambda env: meaning(*[part(env) for part in parts])), size


def _constant(value: Any) -> tuple[Compiled, int]:
    return (lambda env: value), 0


@form("function")
def _closure(env: Env, names: tuple[str, ...], body: Node) -> Callable[..., Any]:
    return lambda *values: Env(env.point, {**env.bound, **dict(zip(names, values, strict=True))}).value(body)


@operator("call")
def _call(callee: Any, *arguments: Any) -> Any:
    return callee(*arguments)
