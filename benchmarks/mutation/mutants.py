"""The mistakes that can be planted in a formula or a Given line."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workings.equations.latex.layout import Clause
from workings.equations.latex.statements import defines, imposes, statements_of
from workings.equations.latex.tokens import CLOSING, OPENING, Token

OPPOSITE = {"+": "-", "-": "+", "<": ">", ">": "<", r"\leq": r"\geq ", r"\geq": r"\leq "}
INDICES = ("i", "j", "k", "l", "m", "n", "t", r"\ell")
BINDERS = (r"\sum", r"\prod", r"\int", r"\lim", r"\max", r"\min", r"\argmax", r"\argmin", r"\bigcup", r"\bigcap")
HYPOTHESIS = re.compile(
    r"\b(invertible|full (column |row )?rank|linearly independent|nonzero|not constant|distinct|symmetric|orthonormal"
    r"|positive (semi-)?definite|(column )?stochastic|(upper|lower) triangular"
    r"|centred|irreducible|independent|convex)\b"
    r"|i\.i\.d\."
)
EXCLUSION = re.compile(r"[^,=<>]+\\neq[^,=<>]+")
# Each family, and another that takes as many parameters.
OTHER_FAMILY = {"Bern": "Geom", "Geom": "Bern", "Bin": "NegBin", "Poisson": "Exp", "Exp": "Poisson", "Beta": "Gamma"}
OTHER_FAMILY |= {"Gamma": "Beta", "Pareto": "Gamma", "Unif": "Laplace", "LogNormal": "Laplace", "Laplace": "Cauchy"}
OTHER_FAMILY = {rf"\operatorname{{{old}}}": rf"\operatorname{{{new}}}" for old, new in OTHER_FAMILY.items()}
OTHER_FAMILY |= {r"\mathcal{N}": r"\operatorname{Laplace}", r"\chi^2_": "t_", "t_": r"\chi^2_"}
FAMILY = re.compile(rf"\\sim\s*({'|'.join(map(re.escape, OTHER_FAMILY))})")


class Edit(NamedTuple):
    kind: str
    start: int
    end: int
    text: str

    def on(self, tex: str) -> str:
        return tex[: self.start] + self.text + tex[self.end :]


def dropped_hypotheses(text: str, is_words: bool) -> list[Edit]:
    """In a part of a Given line: a word, or a condition that excludes a value."""
    found = HYPOTHESIS.finditer(text) if is_words else filter(None, [EXCLUSION.fullmatch(text)])
    return [Edit("hypothesis", *match.span(), "") for match in found]


def changed_distributions(tex: str) -> list[Edit]:
    return [Edit("distribution", *match.span(1), OTHER_FAMILY[match[1]]) for match in FAMILY.finditer(tex)]


def edits(tex: str, assumed: bool = False, stories: int = 0) -> list[Edit]:
    """Words, labels, what is only assumed and the left sides of `stories` assert nothing, so are left alone."""
    found = changed_distributions(tex)
    for at, statement in enumerate(statements_of(tex, assumed)):
        for clause in statement.clauses:
            if clause.relations and not _only_assumes(clause, solving=len(statement.lines) > 1):
                told = clause.sides[0].tokens[-1].end if at < stories else 0
                found += [edit for edit in _in_clause(tex, clause) if edit.start >= told]
    return list({edit.on(tex): edit for edit in found}.values())


def _only_assumes(clause: Clause, solving: bool) -> bool:
    return len(clause.relations) == 1 and (imposes(clause) or clause.joint == "subject to") and not solving


def _in_clause(tex: str, clause: Clause) -> Iterator[Edit]:
    yield from _signs(clause.relations)
    for at, side in enumerate(clause.sides):
        tokens = side.tokens
        yield from (*_signs(tokens), *_digits(tex, tokens), *_indices(tokens), *_transposes(tex, tokens))
        if (at or not defines(clause)) and not (at and clause.relations[at - 1].text == r"\sim"):
            yield from _factors(tokens)


def _signs(tokens: Sequence[Token]) -> Iterator[Edit]:
    for at, token in enumerate(tokens):
        if token.text in OPPOSITE:
            leading = token.text == "-" and (at == 0 or tokens[at - 1].kind in (*OPENING, "SEPARATOR", "RELATION"))
            yield Edit("sign", token.start, token.end, " " if leading else OPPOSITE[token.text])


def _digits(tex: str, tokens: Sequence[Token]) -> Iterator[Edit]:
    """The last digit, which is the hardest to tell."""
    for token in tokens:
        if token.kind == "NUMBER" and (last := tex[token.end - 1]).isdigit():
            yield Edit("digit", token.end - 1, token.end, str(int(last) + 1 if last < "9" else 8))


def _after(tokens: Sequence[Token], at: int) -> int:
    """The position after the token, or after the bracket that it opens."""
    depth = 0
    for later in range(at, len(tokens)):
        depth += (tokens[later].kind in OPENING) - (tokens[later].kind in CLOSING)
        if depth <= 0:
            return later + 1
    return len(tokens)


def _indices(tokens: Sequence[Token]) -> Iterator[Edit]:
    """An index becomes another index of the same side, or else is off by one."""
    subscripts = [
        tokens[at + 1 : _after(tokens, at + 1)]
        for at, token in enumerate(tokens)
        if token.text == "_" and at and tokens[at - 1].text not in BINDERS
    ]
    letters = [token for subscript in subscripts for token in subscript if token.text in INDICES]
    for letter in letters:
        other = next((each.text for each in letters if each.text != letter.text), letter.text + "+1")
        yield Edit("index", letter.start, letter.end, f"{{{other}}}")


def _transposes(tex: str, tokens: Sequence[Token]) -> Iterator[Edit]:
    for at, token in enumerate(tokens):
        if token.text == "^":
            script = tokens[at + 1 : _after(tokens, at + 1)]
            if [each.text for each in script if each.text not in "{}"] in (["T"], [r"\top"]):
                yield Edit("transpose", token.start, script[-1].end, " ")


def _factors(tokens: Sequence[Token]) -> Iterator[Edit]:
    """Each outermost term is doubled, and each coefficient, at any depth, is dropped."""
    depth = 0
    for at, token in enumerate(tokens):
        before = tokens[at - 1].kind if at else "SIGN"
        if before == "SIGN" and not depth and token.kind not in ("SIGN", "DOTS"):
            yield Edit("factor", token.start, token.start, r" 2 \cdot ")
        if before in ("SIGN", *OPENING) and (token.kind == "NUMBER" or token.text == r"\frac"):
            end = at + 1 if token.kind == "NUMBER" else _after(tokens, _after(tokens, at + 1))
            if end < len(tokens) and tokens[end].kind in ("NAME", "OPEN", "UNARY", "BINARY"):
                yield Edit("factor", token.start, tokens[end - 1].end, " ")
        depth += (token.kind in OPENING) - (token.kind in CLOSING)
