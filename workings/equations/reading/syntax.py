"""Parses tokens into a syntax tree, and takes such trees apart.

`sequence`, `chain`, `terms` and `term` nodes hold their parts with the separating tokens, as strings, between them.
A `factor` holds an atom and its scripts, each a pair such as ("^", atom) or ("!", None).
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import lark

from workings.equations.errors import Unreadable
from workings.equations.reading.tokens import Token, tokenise
from workings.equations.tree import Node, node

Script = tuple[str, Node | None]


class _Tokens(lark.lexer.Lexer):
    def __init__(self, *_: Any) -> None:
        pass

    def lex(self, tokens: Sequence[Token]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(token.kind, token.text, token.start, column=token.spaced) for token in tokens)


def _listing(op: str) -> Callable[[Any, list[Any]], Node]:
    return lambda _, parts: Node(op, tuple(part if isinstance(part, Node) else str(part) for part in parts))


class _Builder(lark.Transformer[lark.Token, Node]):
    sequence, chain, terms, term = map(_listing, ("sequence", "chain", "terms", "term"))
    digits, dots, bracket, command = map(_listing, ("digits", "dots", "bracket", "command"))

    def name(self, parts: list[lark.Token]) -> Node:
        return node("name", str(parts[0]), parts[0].column)

    def group(self, parts: list[Any]) -> Node:
        return node("group", parts[1])

    def script(self, parts: list[Any]) -> Script:
        return str(parts[0]), parts[1] if len(parts) > 1 else None

    def factor(self, parts: list[Any]) -> Node:
        scripts: list[Script] = []
        for kind, atom in parts[1:]:
            primes = kind == "^" and set(spell(atom)) == {"'"}
            scripts += [("'", None)] * len(spell(atom)) if primes else [(kind, atom)]
        return node("factor", parts[0], tuple(scripts))


@cache
def _parser() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return lark.Lark(grammar, start="sequence", parser="lalr", lexer=_Tokens, transformer=_Builder())


def parse(tokens: Sequence[Token]) -> Node:
    if not tokens:
        raise Unreadable("a relation lacks one of its sides")
    if all(token.kind == "SEPARATOR" for token in tokens):
        raise Unreadable(f"reading stopped at {tokens[0].text}", tokens[0].start)
    try:
        return _parser().parse(tokens)  # type: ignore[return-value]
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            raise Unreadable("it ends early, or a bracket is not closed", tokens[-1].start) from None
        raise Unreadable(f"reading stopped at {error.token}", error.token.start_pos) from None


def parse_text(tex: str) -> Node:
    """For LaTeX that is put together from names, in which a word such as RSS is spelled as a command."""
    return parse([token._replace(kind="NAME") if token.kind == "UNKNOWN" else token for token in tokenise(tex)])


def bare(syntax: Node) -> Node:
    """The tree without the braces, and the factors with no scripts, that wrap it."""
    while isinstance(syntax, Node) and (syntax.op == "group" or (syntax.op == "factor" and not syntax.args[1])):
        syntax = syntax.args[0]
    return syntax


def split(syntax: Node, *separators: str) -> list[Node]:
    """The parts of a sequence between those separators. An empty part is an empty sequence."""
    syntax = bare(syntax)
    parts: list[list[Any]] = [[]]
    for item in syntax.args if isinstance(syntax, Node) and syntax.op == "sequence" else [syntax]:
        if item in separators:
            parts.append([])
        elif item != r"\quad":
            parts[-1].append(item)
    return [part[0] if len(part) == 1 and isinstance(part[0], Node) else node("sequence", *part) for part in parts]


def factors(syntax: Node) -> list[Any]:
    """The factors of a term, and any multiplication signs between them."""
    syntax = bare(syntax)
    if syntax.op == "term":
        return list(syntax.args)
    if syntax.op in ("sequence", "chain", "terms"):
        syntax = node("bracket", "(", syntax, ")")
    return [syntax if syntax.op == "factor" else node("factor", syntax, ())]


def inside(syntax: Any, *openings: str) -> Node | None:
    """What the brackets hold, if the tree is just a pair of brackets of one of those kinds."""
    syntax = bare(syntax)
    if isinstance(syntax, Node) and syntax.op == "bracket" and syntax.args[0] in openings:
        return syntax.args[1]
    return None


def spell(syntax: Any) -> str:
    """Standard LaTeX for a tree, equal for all its spellings."""
    syntax = bare(syntax)
    if not isinstance(syntax, Node):
        return syntax or ""
    op, args = syntax
    if op in ("name", "digits", "dots"):
        return args[0]
    if op == "command":
        return args[0] + "".join(f"{{{spell(arg)}}}" for arg in args[1:])
    if op == "factor":
        return spell(args[0]) + "".join(kind + (f"{{{spell(atom)}}}" if atom else "") for kind, atom in args[1])
    text = ""
    for part in map(spell, args):
        text += " " + part if part[:1].isalpha() and text.rpartition("\\")[2].isalpha() and "\\" in text else part
    return text


EMPTY = node("sequence")
