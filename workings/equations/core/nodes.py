"""Expression trees. The only node that binds names is `Lambda`: a sum, say, holds its term as a function."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import isfunction
from typing import ClassVar, get_type_hints

from ..numerics.meter import Real
from .tree import Tree
from .values import NUMERIC, Kinds, Value, kinds_of


class Node(Tree["Node"]):
    averages: ClassVar[bool] = False  # a random variable inside it is summed over, and so is not a free symbol
    optional: ClassVar[bool] = False  # the symbols inside it need not be declared
    draws: ClassVar[bool] = False  # it makes a random choice of its own at each point
    piecewise: ClassVar[bool] = False  # its value can jump or bend at a threshold

    @cached_property
    def identity(self) -> int:
        """Kept, since each call of `id` runs the hook that watches what tied code reads."""
        return id(self)

    @cached_property
    def symbols(self) -> frozenset[str]:
        """The names in it, bound or free."""
        return frozenset(part.name for part in self.parts if isinstance(part, Symbol))


class Literal(Node):
    value: Real
    places: int | None = None  # the digits printed after the decimal point


class Symbol(Node):
    name: str


class Lambda(Node):
    names: tuple[str, ...]
    body: Node


class Call(Node):
    callee: Node
    arguments: tuple[Node, ...]


class Apply(Node):
    operator: Operator
    operands: tuple[Node, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Operator:
    """A function of its operands' values. The annotations of `value` say which kinds it takes; others are refused.

    `on_random` gives the value when an operand is random. Without it, the value waits for an outcome. An operator
    that is `polynomial` only adds, multiplies and moves its operands, so `value` serves for random ones too.
    """

    name: str
    value: Callable[..., Value]
    on_random: Callable[..., Value] | None = None
    polynomial: bool = False
    piecewise: bool = False

    def __call__(self, *operands: Node) -> Apply:
        return Apply(self, operands)

    def __repr__(self) -> str:
        return self.name

    def of(self, tree: Node | None) -> tuple[Node, ...]:
        """POWER.of(x²) is (x, 2), and POWER.of(x + 2) is ()."""
        return tree.operands if isinstance(tree, Apply) and tree.operator is self else ()

    @cached_property
    def _kinds(self) -> list[Kinds]:
        hints = get_type_hints(self.value) if isfunction(self.value) else {}
        return [kinds_of(hint) for name, hint in hints.items() if name != "return"] or [NUMERIC]

    def kinds(self, position: int) -> Kinds:
        return self._kinds[min(position, len(self._kinds) - 1)]


def call(callee: Node, *arguments: Node) -> Call:
    return Call(callee, arguments)


def called(tree: Node) -> str | None:
    """The name of the function in f(x)."""
    return tree.callee.name if isinstance(tree, Call) and isinstance(tree.callee, Symbol) else None


ZERO, ONE, TWO = Literal(0), Literal(1), Literal(2)
