"""The mistakes that can be planted in one formula: a wrong sign, digit, index, transpose or factor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workings.equations.reading.layout import Clause
from workings.equations.reading.tokens import CLOSING, OPENING, Token
from workings.equations.statements import defines, imposes, statements_of

OPPOSITE = {"+": "-", "-": "+", "<": ">", ">": "<", r"\leq": r"\geq ", r"\geq": r"\leq "}
INDICES = ("i", "j", "k", "l", "m", "n", "t", r"\ell")
BINDERS = (r"\sum", r"\prod", r"\int", r"\lim", r"\max", r"\min", r"\argmax", r"\argmin", r"\bigcup", r"\bigcap")


class Edit(NamedTuple):
    kind: str
    start: int
    end: int
    text: str

    def on(self, tex: str) -> str:
        return tex[: self.start] + self.text + tex[self.end :]


def edits(tex: str) -> list[Edit]:
    """Hypotheses, reasons and labels assert nothing, so they are left alone."""
    found: list[Edit] = []
    for statement in statements_of(tex):
        for clause in statement.clauses:
            if clause.relations and not _only_assumes(clause, solving=len(statement.lines) > 1):
                found += _in_clause(tex, clause)
    return list({edit.on(tex): edit for edit in found}.values())


def _only_assumes(clause: Clause, solving: bool) -> bool:
    alone = len(clause.relations) == 1 and (imposes(clause) or clause.joint == "subject to")
    return clause.relations[0].text == r"\sim" or (alone and not solving)


def _in_clause(tex: str, clause: Clause) -> Iterator[Edit]:
    yield from _signs(clause.relations)
    for at, side in enumerate(clause.sides):
        tokens = side.tokens
        yield from (*_signs(tokens), *_digits(tex, tokens), *_indices(tokens), *_transposes(tex, tokens))
        if at or not defines(clause):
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
