"""Reads a `code:` comment, and works out which symbol each parameter of the function stands for."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..core.names import printed
from ..core.nodes import Lambda, Literal, Node, Symbol, call
from ..core.parts import spell
from ..core.scope import Scope
from ..latex.layout import Clause
from ..latex.parser import parse_text
from ..notation.arithmetic import PLUS
from ..notation.logic import ORDERS
from ..notation.operands import is_function, parameters
from ..notation.reader import FormulaReader
from ..numerics.refusals import Unreadable
from ..ties.definitions import judge_tie
from ..ties.listing import example_program
from ..ties.project import Target, load
from ..ties.stories import GENERATOR, is_simulation, judge_story
from ..ties.values import Constant, Keywords
from ..verdict import Story
from .claims import Claim
from .definitions import Head
from .hypotheses import assume
from .posing import pose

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
    name = re.sub(r"\\(?:math[a-z]+|boldsymbol|text|operatorname)|\\var(?=epsilon|phi|theta)", "", name).replace(
        "*", "star"
    )
    name = re.sub(r"\\(hat|bar|tilde)\{(.*?)\}(?!\})", r"\2\1", name)
    name = re.sub(r"[^A-Za-z0-9]", "", name.replace("'", "prime"))
    return ALIASES.get(name, name)


def pair_up(texts: Sequence[str], heads: dict[int, Head]) -> list[tuple[Comment, int]]:
    """Each comment with the source of its definition."""
    comments = [read_comment(text) for text in texts]
    general = [source for source, head in heads.items() if not head.is_base_case] or list(heads)
    unnamed = [comment for comment in comments if comment.definition is None]
    if len(unnamed) > len(general) and len(general) != 1:
        raise Unreadable("a code comment needs a definition (:=) or a claim of its own in the formula below it")
    last = iter(general[-len(unnamed) :] if len(general) > 1 else general * len(unnamed))
    return [(comment, _named(comment.definition, heads) if comment.definition else next(last)) for comment in comments]


def _named(wanted: str, heads: dict[int, Head]) -> int:
    for source, head in sorted(heads.items(), key=lambda pair: pair[1].is_base_case):
        if plain_name(wanted) in (plain_name(head.name), plain_name(spell(head.syntax))):
            return source
    raise Unreadable(f"the display does not define {wanted}")


def tie_claim(comment: Comment, head: Head, scope: Scope, root: Path) -> Claim:
    """That a definition has the value of the comment's function."""
    for name in head.counters:  # an index that nothing declares takes a few small values
        if not scope.declaration(name):
            last = 2 if not head.shift and set(head.counters) <= set("ij") else 5
            scope = assume(scope, parse_text(rf"{name} \in \{{1, \dots, {last}\}}"))
    value = FormulaReader(scope).read(head.body if head.is_update else head.syntax)
    symbols, target = _Symbols(scope, head, value), replace(load(comment.dotted, root), picks=comment.picks)
    keywords, trees = symbols.arguments(comment, target)
    if head.shift:
        counter, offset = Symbol(head.shift[0]), head.shift[1]
        if not any(symbols.is_earlier_term(tree) or tree == PLUS(counter, Literal(offset)) for tree in trees):
            value = call(Lambda((counter.name,), value), PLUS(counter, Literal(-offset)))
    judge = partial(judge_tie, target=target, keywords=keywords)
    return Claim(repr((comment, keywords)), pose(scope, [value, *trees]), judge, tied=True)


def story_claim(text: str, link: Clause, scope: Scope, root: Path, seed: int) -> tuple[Claim, Story]:
    """That the comment's function, in place of the left side, stands in the link's relation to the right side."""
    comment, kind, right = read_comment(text), link.relations[0].text, link.sides[1]
    if kind not in ("=", r"\approx", *ORDERS):
        raise Unreadable(f"a story cannot stand before {kind}")
    value, target = FormulaReader(scope).read(right.syntax), replace(load(comment.dotted, root), picks=comment.picks)
    keywords, trees = _Symbols(scope, Head("", right.syntax, right.syntax), value).arguments(comment, target)
    problem = pose(scope, [value, *trees])
    problem.require_declared()
    story = Story(
        target.name,
        "simulation" if is_simulation(target) else "counting",
        example_program(problem, seed, target, keywords),
    )
    judge = partial(judge_story, kind=kind, target=target, keywords=keywords)
    return Claim(repr((kind, comment, keywords)), problem, judge, value if kind == "=" else None, tied=True), story


class _Symbols:
    """Finds the symbol that a parameter's name stands for, preferring those of the formula itself."""

    def __init__(self, scope: Scope, head: Head, value: Node) -> None:
        self.reader, self.scope, self.head, free = FormulaReader(scope), scope, head, pose(scope, [value]).free
        self.names = [name for name in (*head.variables, *reversed(scope.entries)) if name in free] + [
            *reversed(scope.entries)
        ]

    def arguments(self, comment: Comment, target: Target) -> tuple[Keywords, list[Node]]:
        given = [self._explicit(argument) for argument in comment.arguments or ()]
        for parameter in target.parameters if comment.arguments is None else ():
            if parameter.name == GENERATOR and not self.head.name:
                continue
            if tree := self._find(parameter.name):
                given.append((None if parameter.kind is parameter.POSITIONAL_ONLY else parameter.name, tree))
            elif parameter.default is parameter.empty:
                known = ", ".join(map(printed, list(dict.fromkeys(self.names))[:12]))
                raise Unreadable(f"its parameter {parameter.name} is none of {known}; write the arguments in brackets")
        return tuple(keyword for keyword, _ in given), [tree for _, tree in given]

    def _explicit(self, argument: str) -> tuple[str | None, Node]:
        keyword = re.match(r"([A-Za-z_]\w*)\s*=\s*(.+)", argument, re.S)
        name, text = (keyword[1], keyword[2]) if keyword else (None, argument)
        if text in ("True", "False") or re.fullmatch(r"\"[^\"]*\"|'[^']*'", text):
            return name, Constant(ast.literal_eval(text))
        return name, (self._find(text) if re.fullmatch(r"[A-Za-z]\w*", text) else None) or self._read(text)

    def _find(self, parameter: str) -> Node | None:
        wanted = plain_name(parameter)
        for same in (str.__eq__, lambda a, b: a.lower() == b.lower() and len(a) > 1):
            for name in self.names:
                if same(plain_name(name), wanted) and (tree := self._tree(name)):
                    return tree
                if (
                    name.endswith(("}", "_"))
                    and same(plain_name(name.partition("_")[0]), wanted)
                    and (tree := self._earlier(name))
                ):
                    return tree
        return self._read(wanted[1:] + "'") if wanted[:1] == "d" and is_function(self.reader, wanted[1:]) else None

    def _tree(self, name: str) -> Node | None:
        if name.endswith(("_", "^")):
            return self._earlier(name) if self.scope.definition(name) else Symbol(name)
        return None if name == self.head.name and not self.head.is_update else Symbol(name)

    def _earlier(self, name: str) -> Node | None:
        """The previous term of a sequence: x_k in the rule for x_{k+1}."""
        counter, shift = [*self.head.counters, ""][0], self.head.shift
        if counter and self.scope.declaration(name) and re.search(rf"_\{{{re.escape(counter)}(-1)?\}}$", name):
            return Symbol(name)
        is_sequence = counter and self.scope.definition(name) and name.endswith(("_", "^"))
        if not is_sequence or not (shift or name in self.reader.read(self.head.body).symbols):
            return None
        return call(Symbol(name), PLUS(Symbol(counter), Literal((shift[1] if shift else 0) - 1)))

    def is_earlier_term(self, tree: Node) -> bool:
        stem = self.head.name.rstrip("_^")
        return any(name.startswith(stem) and name[len(stem) :][:1] in "_^" for name in tree.symbols)

    def _read(self, tex: str) -> Node:
        """A function without its arguments, such as f', is passed as a function."""
        syntax = parse_text(tex)
        if not is_function(self.reader, name := re.sub(r"^\\nabla(\^\{2\})? ?|'+$", "", spell(syntax))):
            return self.reader.read(syntax)
        own = tuple(parameters(self.reader, name))
        return Lambda(own, self.reader.within(*own).read(syntax))
