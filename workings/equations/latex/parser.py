"""Parses tokens into a syntax tree, by the grammar in grammar.lark."""

import re
from collections import abc
from functools import cache
from pathlib import Path
from typing import cast

import lark

from ..core.parts import spell
from ..core.syntax import (
    Bracket,
    Chain,
    Command,
    Digits,
    Dots,
    Factor,
    Group,
    Name,
    Script,
    Sequence,
    Syntax,
    Term,
    Terms,
)
from ..numerics.refusals import Unreadable
from .tokens import Token, tokenise

LAYER_TRANSPOSED = re.compile(r"([(\[](\d|l|L|\\ell)([+-]\d)?[)\]]|\*)(T|\\top)")  # as in W^{(2)T} and w^{*T}
Parts = list[Syntax | str]


class _Tokens(lark.lexer.Lexer):
    def __init__(self, *_: object) -> None:
        pass

    def lex(self, tokens: abc.Sequence[Token]) -> abc.Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(token.kind, token.text, token.start, column=token.spaced) for token in tokens)


def _tree(part: Syntax | str) -> Syntax:
    return part if isinstance(part, Syntax) else Sequence((str(part),))


def _apart(parts: Parts) -> tuple[tuple[Syntax, ...], tuple[str, ...]]:
    """The trees, and the tokens between them."""
    return tuple(p for p in parts if isinstance(p, Syntax)), tuple(str(p) for p in parts if isinstance(p, str))


class _Builder(lark.Transformer[lark.Token, Syntax]):
    def sequence(self, parts: Parts) -> Syntax:
        return Sequence(tuple(part if isinstance(part, Syntax) else str(part) for part in parts))

    def chain(self, parts: Parts) -> Syntax:
        return Chain(*_apart(parts))

    def terms(self, parts: Parts) -> Syntax:
        terms, signs = _apart(parts)
        return Terms(("", *signs)[-len(terms) :], terms)

    def term(self, parts: Parts) -> Syntax:
        return Term(tuple(part if isinstance(part, Factor) else str(part) for part in parts))

    def factor(self, parts: list[Script]) -> Syntax:
        scripts: list[Script] = []
        for script in parts[1:]:
            text = spell(script.atom) if script.kind == "^" else ""
            if script.atom and LAYER_TRANSPOSED.fullmatch(text):
                scripts += [Script("^", part) for part in script.atom.all(Term)[0].children]
            else:
                scripts += [Script("'")] * len(text) if set(text) == {"'"} else [script]
        return Factor(cast(Syntax, parts[0]), tuple(scripts))

    def script(self, parts: Parts) -> Script:
        return Script(str(parts[0]), _tree(parts[1]) if parts[1:] else None)

    def digits(self, parts: Parts) -> Syntax:
        return Digits(str(parts[0]))

    def name(self, parts: list[lark.Token]) -> Syntax:
        return Name(str(parts[0]), bool(parts[0].column))

    def dots(self, _: Parts) -> Syntax:
        return Dots()

    def group(self, parts: Parts) -> Syntax:
        return Group(_tree(parts[1]))

    def bracket(self, parts: Parts) -> Syntax:
        return Bracket(str(parts[0]), _tree(parts[1]), str(parts[2]))

    def command(self, parts: Parts) -> Syntax:
        return Command(str(parts[0]), _apart(parts)[0])


@cache
def _parser() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return lark.Lark(grammar, start="sequence", parser="lalr", lexer=_Tokens, transformer=_Builder())


def parse(tokens: abc.Sequence[Token]) -> Syntax:
    if not tokens:
        raise Unreadable("a relation lacks one of its sides")
    if all(token.kind == "SEPARATOR" for token in tokens):
        raise Unreadable(f"reading stopped at {tokens[0].text}", tokens[0].start)
    try:
        return cast(Syntax, _parser().parse(cast(str, tokens)))
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            raise Unreadable("it ends early, or a bracket is not closed", tokens[-1].start) from None
        raise Unreadable(f"reading stopped at {error.token}", error.token.start_pos) from None


@cache
def parse_text(tex: str) -> Syntax:
    """For LaTeX that is put together from names, in which a word such as RSS is spelled as a command."""
    return parse([token._replace(kind="NAME") if token.kind == "UNKNOWN" else token for token in tokenise(tex)])
