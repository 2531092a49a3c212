"""Reads a `code:` comment, and works out which symbol each parameter of the function stands for."""

import inspect
import re
from dataclasses import dataclass
from pathlib import Path

from workings.equations.definitions import Head
from workings.equations.errors import Unreadable
from workings.equations.givens import assume
from workings.equations.judging.python import Target, load
from workings.equations.judging.ties import Tie
from workings.equations.problem import Problem
from workings.equations.reading.calls import is_function, parameters
from workings.equations.reading.names import printed
from workings.equations.reading.reader import Reader
from workings.equations.reading.syntax import parse_text, spell
from workings.equations.scope import Declared, Defined, Scope
from workings.equations.tree import Node, call, function, node, number, symbol, walk

COMMENT = re.compile(r"([\w.]+)(?:\((.*)\))?((?:\[-?\d+\]|\.[A-Za-z]\w*)*)(?:\s+for\s+(.+))?", re.S)
ALIASES = {"lam": "lambda", "lmbda": "lambda", "lambd": "lambda", "eps": "epsilon", "lr": "gamma"}


@dataclass(frozen=True)
class Comment:
    dotted: str
    arguments: tuple[str, ...] | None
    picks: tuple[int | str, ...]
    definition: str | None


def read_comment(text: str) -> Comment:
    match = COMMENT.fullmatch(text.strip())
    if not match:
        raise Unreadable(f"write a tie as package.module.function, with any arguments in brackets, not as {text}")
    picks = tuple(int(index) if index else name for index, name in re.findall(r"\[(-?\d+)\]|\.(\w+)", match[3]))
    return Comment(match[1], None if match[2] is None else _split(match[2]), picks, match[4])


def _split(arguments: str) -> tuple[str, ...]:
    parts, depth = [""], 0
    for piece in re.findall(r"\\.|.", arguments, re.S):
        depth += (piece in "([{") - (piece in ")]}")
        if piece == "," and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return tuple(part.strip() for part in parts if part.strip())


def plain_name(name: str) -> str:
    """The name as code spells it, without underscores: `\\hat{\\beta}_{0}` is betahat0."""
    name = re.sub(r"\\(?:math[a-z]+|boldsymbol)|\\var(?=epsilon|phi|theta)", "", name).replace("*", "star")
    name = re.sub(r"\\(hat|bar|tilde)\{(.*?)\}(?!\})", r"\2\1", name)
    name = re.sub(r"[^A-Za-z0-9]", "", name.replace("'", "prime"))
    return ALIASES.get(name, name)


def pair_up(comments: list[Comment], heads: list[Head]) -> list[tuple[Comment, Head]]:
    general = [head for head in heads if not head.is_base_case] or heads
    unnamed = [comment for comment in comments if comment.definition is None]
    if len(unnamed) > len(general) and len(general) != 1:
        raise Unreadable("a code comment needs a definition (:=) of its own in the display below it")
    last = iter(general[-len(unnamed) :] if len(general) > 1 else general * len(unnamed))
    return [(comment, _named(comment.definition, heads) if comment.definition else next(last)) for comment in comments]


def _named(wanted: str, heads: list[Head]) -> Head:
    for head in sorted(heads, key=lambda head: head.is_base_case):
        if plain_name(wanted) in (plain_name(head.name), plain_name(spell(head.syntax))):
            return head
    raise Unreadable(f"the display does not define {wanted}")


def pose(comment: Comment, head: Head, scope: Scope, root: Path) -> tuple[Problem, Tie]:
    target = load(comment.dotted, root)
    scope = _with_indices(scope, head)
    value = Reader(scope).read(head.value)
    symbols = _Symbols(scope, head, Problem(scope, [value]))
    if comment.arguments is None:
        given = _by_name(target, symbols)
    else:
        given = [_explicit(argument, symbols) for argument in comment.arguments]
    at_next = head.shift and node("plus", symbol(head.shift[0]), number(head.shift[1]))
    if head.shift and not any(symbols.is_earlier_term(tree) or tree == at_next for _, tree in given):
        value = call(function((head.shift[0],), value), node("plus", symbol(head.shift[0]), number(-head.shift[1])))
    problem = Problem(scope, [value, *(tree for _, tree in given)])
    problem.require_declared()
    return problem, Tie(target, tuple(keyword for keyword, _ in given), comment.picks)


def _with_indices(scope: Scope, head: Head) -> Scope:
    """An index that nothing declares takes a few small values."""
    for name in head.counters:
        if not isinstance(scope.get(name), Declared):
            scope = assume(scope, parse_text(rf"{name} \in \{{1, \dots, {2 if head.is_entry else 5}\}}"))
    return scope


class _Symbols:
    def __init__(self, scope: Scope, head: Head, problem: Problem) -> None:
        self.reader, self.head = Reader(scope), head
        own = [name for name in head.variables if name in problem.free]
        used = [name for name in reversed(scope.entries) if name in problem.free]
        self.names = [*own, *used, *reversed(scope.entries)]
        self.body = self.reader.read(head.body)

    def find(self, parameter: str) -> Node | None:
        wanted = plain_name(parameter)
        for same in (str.__eq__, lambda a, b: a.lower() == b.lower() and len(a) > 1):
            for name in self.names:
                if same(plain_name(name), wanted) and (tree := self._tree(name)):
                    return tree
                if (
                    name.endswith(("}", "_"))
                    and (tree := self._earlier(name))
                    and same(plain_name(name.partition("_")[0]), wanted)
                ):
                    return tree
        if wanted[:1] == "d" and is_function(self.reader, wanted[1:]):
            return self.read(wanted[1:] + "'")
        return None

    def _tree(self, name: str) -> Node | None:
        entry = self.reader.scope.get(name)
        if name == self.head.name and not self.head.is_update and not name.endswith(("_", "^")):
            return None
        return self._earlier(name) if name.endswith(("_", "^")) and isinstance(entry, Defined) else symbol(name)

    def _earlier(self, name: str) -> Node | None:
        """The previous term of a sequence: x_k in the rule for x_{k+1}."""
        counter = self.head.counters[0] if self.head.counters else None
        entry = self.reader.scope.get(name)
        if isinstance(entry, Declared) and counter and re.search(rf"_\{{{re.escape(counter)}(-1)?\}}$", name):
            return symbol(name)
        if not (isinstance(entry, Defined) and name.endswith(("_", "^")) and counter):
            return None
        if not self.head.shift and symbol(name) not in walk(self.body):
            return None
        offset = self.head.shift[1] if self.head.shift else 0
        return call(symbol(name), node("plus", symbol(counter), number(offset - 1)))

    def is_earlier_term(self, tree: Node) -> bool:
        stem = self.head.name.rstrip("_^")
        return any(
            part.op == "symbol" and part.args[0].startswith(stem) and part.args[0][len(stem) :][:1] in "_^"
            for part in walk(tree)
        )

    def read(self, tex: str) -> Node:
        """A function without its arguments, such as f', is passed as a function."""
        syntax = parse_text(tex)
        name = re.sub(r"^\\nabla(\^\{2\})? ?|'+$", "", spell(syntax))
        if is_function(self.reader, name):
            own = tuple(parameters(self.reader, name))
            return function(own, self.reader.within(*own).read(syntax))
        return self.reader.read(syntax)


def _by_name(target: Target, symbols: _Symbols) -> list[tuple[str | None, Node]]:
    given: list[tuple[str | None, Node]] = []
    for parameter in target.parameters:
        if tree := symbols.find(parameter.name):
            given.append((None if parameter.kind is parameter.POSITIONAL_ONLY else parameter.name, tree))
        elif parameter.default is inspect.Parameter.empty:
            known = ", ".join(map(printed, list(dict.fromkeys(symbols.names))[:12]))
            raise Unreadable(f"its parameter {parameter.name} is none of {known}; write the arguments in brackets")
    return given


def _explicit(argument: str, symbols: _Symbols) -> tuple[str | None, Node]:
    keyword = re.match(r"([A-Za-z_]\w*)\s*=\s*(.+)", argument, re.S)
    text = keyword[2] if keyword else argument
    if text in ("True", "False"):
        return keyword and keyword[1], number(int(text == "True"))
    found = symbols.find(text) if re.fullmatch(r"[A-Za-z]\w*", text) else None
    return keyword and keyword[1], found or symbols.read(text)
