"""Expression trees. The only node that binds names is `function`: a sum, say, holds its term as a function."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class Node(NamedTuple):
    op: str
    args: tuple[Any, ...]  # nodes, tuples of nodes, and plain data such as names


def node(op: str, *args: Any) -> Node:
    return Node(op, args)


def number(value: Any, places: int | None = None) -> Node:
    """`places` counts the digits printed after the decimal point."""
    return node("number", value, places)


def symbol(name: str) -> Node:
    return node("symbol", name)


def function(names: tuple[str, ...], body: Node) -> Node:
    return node("function", names, body)


def call(callee: Node, *arguments: Node) -> Node:
    return node("call", callee, *arguments)


def children(parts: tuple[Any, ...]) -> Iterator[Node]:
    for part in parts:
        if isinstance(part, Node):
            yield part
        elif isinstance(part, tuple):
            yield from children(part)


def walk(tree: Node) -> Iterator[Node]:
    waiting: list[tuple[Any, ...]] = [tree]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Node):
            yield part
            part = part.args
        waiting += [inner for inner in reversed(part) if isinstance(inner, tuple)]


def symbols_in(tree: Node) -> set[str]:
    return {part.args[0] for part in walk(tree) if part.op == "symbol"}


def rewrite(tree: Any, change: Callable[[Node], Node | None]) -> Any:
    """A copy in which each outermost node that `change` answers for is replaced, in reading order."""
    if isinstance(tree, Node):
        return change(tree) or Node(tree.op, rewrite(tree.args, change))
    return tuple(rewrite(part, change) for part in tree) if isinstance(tree, tuple) else tree


ZERO, ONE, TWO = number(0), number(1), number(2)
INFINITY = node("infinity")
