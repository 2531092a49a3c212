"""Shares the words of a Given line among its formulas."""

import re
from dataclasses import dataclass

from ...page import Formula, Given
from ..core.parts import spell, split
from ..core.syntax import Syntax
from ..latex.layout import clauses_of
from ..latex.parser import parse_text

UNDER = re.compile(r"\bunder(?: the)?(?: risk-neutral| real-world)?(?: measure)?\s*$")
INDEPENDENT_OF = re.compile(r"\b(independent (of|from)|uncorrelated with)\s*$")
SEPARATOR = re.compile(r"[,;:]|\.\s|\b(?:and|with|where)\b")


@dataclass
class Said:
    """A formula, with the text that is said of it, and all the text that leads up to it."""

    formula: Formula
    text: str
    lead: str
    measure: str | None

    @property
    def subject(self) -> Syntax:
        """The X of `X | Z ~ N(Z, 1)`."""
        return split(clauses_of(self.formula.tex)[-1].sides[0].syntax, r"\mid")[0]


def shared(given: Given) -> list[Said]:
    """Words go with the formula before them, except those that lead up to the next, as in `$x$, a symmetric $A$`."""
    said: list[Said] = []
    text, measure, forwards = "", None, False
    for part in given.parts:
        if isinstance(part, str):
            text += part.replace("i.i.d.", "iid")
        elif UNDER.search(text):
            text, measure, forwards = UNDER.sub("", text), spell(parse_text(part.tex)), forwards or not said
            for each in said:
                each.measure = each.measure or measure
        else:
            *before, last = SEPARATOR.split(text)
            parted = before and (re.search("[,;]", text) or not "".join(before).strip())
            leads = parted and not INDEPENDENT_OF.search(text)
            if said:
                said[-1].text += " " + (",".join(before) if leads else text)
            said.append(Said(part, text if not said else last if leads else "", text, measure if forwards else None))
            text = ""
    for each in said:
        each.measure = each.measure or measure
    if said:
        said[-1].text += " " + text
    return said
