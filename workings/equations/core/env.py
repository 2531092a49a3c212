"""Finds the value of a tree at a point. Inside an average some names are random, and so then is the value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from operator import methodcaller
from random import Random as Generator
from typing import NamedTuple, TypeVar, cast

import gmpy2

from ..numerics.matrix import Array, Matrix, Numeric, shape_of
from ..numerics.meter import Real, bits, chose, meter, spend, traced
from ..numerics.numbers import is_whole, real, show, tame
from ..numerics.refusals import Inconclusive, OutOfRange, Refusal, Singular, TooLarge, Undefined
from ..numerics.shapes import build, entries_of
from .lists import Run
from .nodes import Apply, Call, Lambda, Literal, Node, Operator, Symbol, called
from .problem import Binding, Problem
from .random import Applied, NeedsOutcome, Process, Quantity, Random, applied, is_random
from .replacing import outcome
from .sets import Domain
from .values import Value, misplaced

Kept = TypeVar("Kept")
Compiled = Callable[["Env"], Value]
STRIDE = 6  # how many steps of a recurrence may be on the stack at once
MODE = "@"  # starts a bound name that is no symbol, but a way of evaluating which reaches into every definition


class Form(Node):
    """A node that chooses which of its children to evaluate, and how."""

    def value(self, env: Env) -> Value:
        raise NotImplementedError

    def on_random(self, env: Env) -> Value:
        """The value when a name in it is random. By default it waits for an outcome."""
        raise NeedsOutcome

    def range_of(self, index: str) -> Node | None:
        """The set that this node implies for a sum's index, as P(X = x) does for x."""
        return None


class Collapse(NamedTuple):
    """In every outcome, the variable `name` is shift + slope * `other`. With no shift, it is some constant."""

    description: str
    name: str
    shift: int | None
    slope: int = 0
    other: str | None = None


class Sample:
    """Values for the declared symbols of a problem."""

    def __init__(self, problem: Problem, index: int, attempt: int) -> None:
        self.problem, self.index, self.attempt = problem, index, attempt
        self.values: dict[str, Value] = {}
        self.memo: dict[object, object] = {}
        self.applications: dict[object, tuple[Value, int, bool]] = {}  # of definitions: value, branch, approximate
        self.tightness = 0  # if not zero, which distribution on two or three points a generic variable takes
        self.collapse: Collapse | None = None

    def value(self, name: str) -> Value:
        raise NotImplementedError

    def domain(self, name: str, env: Env | None = None) -> Domain:
        raise NotImplementedError

    def bounded(self, name: str) -> Domain:
        """The domain within the bounds that symbols declared earlier put on this one."""
        raise NotImplementedError

    def rng(self, label: str) -> Generator:
        raise NotImplementedError


def kept(store: dict[object, object], key: object, make: Callable[[], Kept]) -> Kept:
    if key not in store:
        store[key] = make()
    return store[key]  # type: ignore[return-value]


class Env:
    """A sampled point, and the names bound on top of it. Bindings reach into definitions."""

    __slots__ = ("bound", "point", "problem", "uncertain")

    def __init__(self, point: Sample, bound: dict[str, Value] | None = None, random: bool = False) -> None:
        self.point, self.problem, self.bound = point, point.problem, bound or {}
        self.uncertain = {name for name, value in self.bound.items() if is_random(value)} if random else None

    def bind(self, values: Mapping[str, Value]) -> Env:
        return Env(self.point, {**self.bound, **values}, self.uncertain is not None)

    def names_in(self, tree: Node) -> frozenset[str]:
        if (known := self.problem.names.get(tree.identity)) is None:
            known = self.problem.names[tree.identity] = frozenset(self.problem.names_in(tree)), tree
        return known[0]

    def value(self, tree: Node) -> Value:
        try:
            if self.uncertain and not isinstance(tree, Symbol | Lambda) and self.uncertain & self.names_in(tree):
                return self._random_value(tree)
            run, size = tree.__dict__.get("compiled") or tree.__dict__.setdefault("compiled", _compile(tree))
            spend(size)
            return run(self)
        except (OverflowError, gmpy2.OverflowResultError, MemoryError):
            raise TooLarge("a value is too large to compute") from None
        except (ZeroDivisionError, gmpy2.InvalidOperationError):
            raise Singular("it divides by zero, or leaves the domain of a function") from None

    def quantity(self, tree: Node) -> Quantity:
        """A number, an array or a random variable."""
        if not isinstance(value := self.value(tree), Quantity):
            raise misplaced(value, "arithmetic")
        return value

    def numeric(self, tree: Node) -> Numeric:
        if not isinstance(value := self.value(tree), Numeric):
            raise NeedsOutcome if isinstance(value, Random) else misplaced(value, "arithmetic")
        return value

    def real(self, tree: Node) -> Real:
        return real(self.numeric(tree))

    def function(self, tree: Node) -> Callable[..., Array]:
        if not callable(value := self.value(tree)):
            raise misplaced(value, "a call")
        return value  # type: ignore[return-value]  # what it gives is not tested

    def domain(self, tree: Node) -> Domain:
        if not isinstance(value := self.value(tree), Domain):
            raise NeedsOutcome if is_random(value) else Undefined("a set is needed, and something else stands there")
        return value

    def lookup(self, name: str) -> Value:
        if name in self.bound:
            return self.bound[name]
        if (binding := self.problem.bindings.get(name)) is None:
            return self.point.values[name] if name in self.point.values else self.point.value(name)
        return self.defined(name) if binding.cases[0].patterns else self._apply(binding, ())

    def defined(self, name: str) -> Callable[..., Value]:
        return partial(self._call, self.problem.bindings[name])

    def _call(self, binding: Binding, *arguments: Value) -> Value:
        """A function of a number acts on each entry of an array."""
        try:
            return self._apply(binding, arguments)
        except Undefined as error:
            first, of_vectors = arguments[0], r"\mathbf" in (binding.cases[-1].patterns[0].name or "")
            if not isinstance(first, Matrix) or of_vectors or isinstance(error, Singular | OutOfRange):
                raise
            values = first.map(lambda entry: self._apply(binding, (entry, *arguments[1:])))  # type: ignore[arg-type, return-value]
            if isinstance(values.entries[0], Matrix):
                raise
            return values

    def _apply(self, binding: Binding, arguments: tuple[Value, ...]) -> Value:
        memo, reach = self.point.applications, binding.reach
        inherited = [item for item in self.bound.items() if item[0] in reach or item[0][0] == MODE]
        setting = binding.name, bits(), *inherited
        if (known := memo.get((setting, arguments))) is None:
            if binding.name in reach and arguments and is_whole(arguments[0]):
                self._work_up(binding, setting, arguments[0], arguments[1:])
            outer, meter.approximate = meter.approximate, False
            try:
                known = memo[setting, arguments] = *traced(self._expand, binding, arguments), meter.approximate
            finally:
                meter.approximate |= outer
        value, branch, approximate = known
        meter.approximate |= approximate
        if branch:
            chose(branch)
        return value

    def _work_up(self, binding: Binding, setting: object, index: Real, others: tuple[Value, ...]) -> None:
        """Finds the early terms of a recurrence first, so that a late one needs no deep recursion."""
        if index > 2 * STRIDE and (setting, (index - STRIDE, *others)) not in self.point.applications:
            spend(index := int(index))
            try:
                for earlier in range(STRIDE + index % STRIDE, index, STRIDE):
                    self._apply(binding, (earlier, *others))
            except Undefined:
                return  # this recurrence does not run upwards from the start

    def _expand(self, binding: Binding, arguments: tuple[Value, ...]) -> Value:
        spend(10)
        for case in binding.cases:
            pairs = list(zip(case.patterns, arguments, strict=False))
            if len(case.patterns) == len(arguments) and all(name or at == given for (name, at), given in pairs):
                if binding.name in binding.reach and pairs and is_whole(arguments[0]) and arguments[0] < -2:
                    raise Undefined(f"the recurrence for {binding.name} never reaches a base case")
                values = {name: real(given) - at if at else given for (name, at), given in pairs if name}
                if len(values) < len(pairs) and any(values[n] != x for (n, at), x in pairs if n and not at):
                    continue  # a rule for h_ii says nothing of h_12
                try:
                    return tame(self.bind(values).value(case.body))
                except Refusal as error:
                    error.source = case.source if error.source is None else error.source
                    raise
        raise Undefined(f"{binding.name} is not defined at {show(arguments)}")

    def _random_value(self, tree: Node) -> Value:
        spend(8)
        try:
            if isinstance(tree, Apply):
                return operate(tree.operator, *map(self.value, tree.operands))
            return self._random_call(tree) if isinstance(tree, Call) else cast(Form, tree).on_random(self)
        except NeedsOutcome:
            names = sorted(self.names_in(tree).intersection(self.uncertain or ()))
        if any(isinstance(self.bound[name], Process) for name in names):
            raise Inconclusive("it depends on the whole path of a process")

        def later(*values: Value) -> Value:
            return self.bind(dict(zip(names, values, strict=True))).value(tree)

        return _shaped(Applied(later, *(self.bound[name] for name in names)).alone)

    def _random_call(self, tree: Call) -> Value:
        """A definition is expanded on random arguments, unless it has to look at them to choose a case."""
        random_callee = not self.names_in(tree.callee).isdisjoint(self.uncertain or ())
        if random_callee and not isinstance(tree.callee, Symbol | Lambda):
            raise NeedsOutcome
        function, arguments = self.function(tree.callee), [self.value(each) for each in tree.arguments]
        binding = self.problem.bindings.get(called(tree) or "")
        plain = binding and len(binding.cases) == 1 and binding.name not in binding.reach
        if plain or isinstance(tree.callee, Lambda) or not is_random(arguments):
            return function(*arguments)
        if random_callee or any(map(callable, arguments)):
            raise NeedsOutcome
        return _shaped(applied(function, *arguments))


def operate(operator: Operator, *operands: Value) -> Value:
    """The operator's value on operands that may be random."""
    for position, operand in enumerate(operands):
        if type(operand) is not Random and not isinstance(operand, operator.kinds(position)):
            raise misplaced(operand, operator.name)
    if operator.polynomial or not any(is_random(operand) or callable(operand) for operand in operands):
        return operator.value(*operands)
    return operator.on_random(*operands) if operator.on_random else deferred(partial(operate, operator), *operands)


def deferred(meaning: Callable[..., Value], *operands: Value) -> Quantity:
    """meaning(*operands), as a variable that is worked out when more is known of the operands."""
    if any(map(callable, operands)):
        raise NeedsOutcome
    value = Applied(meaning, *operands).alone
    return _shaped(value) if any(isinstance(part, Matrix | tuple) for part in operands) else value


def _shaped(value: Quantity) -> Quantity:
    """An array of unknown entries, if one outcome shows that the value is an array."""
    try:
        height, width = shape_of(outcome(value, Generator(0), {}))
    except (Refusal, NeedsOutcome, ArithmeticError):
        return value
    if height * width == 1:
        return value
    return build(height, width, lambda j, k: applied(lambda array: entries_of(array)[j * width + k], value))


def _compile(tree: Node) -> tuple[Compiled, int]:
    """A closure that evaluates the tree, and the work that one run of it costs."""
    match tree:
        case Literal(value):
            return (lambda env: value), 1
        case Symbol(name):
            return methodcaller("lookup", name), 1
        case Lambda():
            return (lambda env: partial(_run_lambda, tree, env)), 3
        case Call(callee, arguments):
            parts, size = _compile_all((callee, *arguments))
            return (lambda env: _run_call(*[part(env) for part in parts])), size
        case Apply(operator, operands):
            parts, size = _compile_all(operands)
            return _compile_operator(operator, parts), size
    return cast(Form, tree).value, 3


def _compile_all(trees: tuple[Node, ...]) -> tuple[list[Compiled], int]:
    compiled = [_compile(tree) for tree in trees]
    return [run for run, _ in compiled], 1 + sum(size for _, size in compiled)


def _compile_operator(operator: Operator, parts: list[Compiled]) -> Compiled:
    """One or two operands, nearly always, so those have closures of their own."""
    meaning, first, second = operator.value, operator.kinds(0), operator.kinds(1)
    kinds, (left, right) = [*map(operator.kinds, range(len(parts)))], [*parts, *[cast(Compiled, None)] * 2][:2]

    def unary(env: Env) -> Value:
        return meaning(a) if isinstance(a := left(env), first) else operate(operator, a)

    def binary(env: Env) -> Value:
        a, b = left(env), right(env)
        return meaning(a, b) if isinstance(a, first) and isinstance(b, second) else operate(operator, a, b)

    def general(env: Env) -> Value:
        values = [part(env) for part in parts]
        return meaning(*values) if all(map(isinstance, values, kinds)) else operate(operator, *values)

    return {1: unary, 2: binary}.get(len(parts), general)


def _run_lambda(tree: Lambda, env: Env, *values: Value) -> Quantity:
    if len(values) != len(tree.names):
        raise Undefined(f"a function of {len(tree.names)} arguments is given {len(values)}")
    named = {tree.names[0]: values[0]} if len(values) == 1 else dict(zip(tree.names, values, strict=True))
    return env.bind(named).quantity(tree.body)


def _run_call(callee: Value, *arguments: Value) -> Value:
    if not callable(callee):
        raise misplaced(callee, "a call")
    for argument in arguments:
        if type(argument) in (slice, Run):
            raise misplaced(argument, "a function")
    return callee(*arguments)
