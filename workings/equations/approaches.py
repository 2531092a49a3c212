"""Joins a limit that a sentence spreads over two formulas: `$a_n \\to 0$ as $n \\to \\infty$`."""

import re
from dataclasses import replace

from ..page import Formula, Page

APPROACH = re.compile(r"[^=<>,\s]+?\s*\\(to|rightarrow|downarrow|uparrow)(?![a-z])[^=<>,]+")
NEEDS_ONE = re.compile(r"\\(to|rightarrow|longrightarrow|downarrow|uparrow|sim|approx)(?![a-z])")
AS = re.compile(r"[\s,]*(as|when)\s+")
LEADING_AS = re.compile(r"\b(as|when)\s+$", re.IGNORECASE)


def with_approaches(page: Page) -> dict[Formula, Formula]:
    """Each such limit, with its approach written in."""
    completed, pieces = {}, [piece for piece in page.pieces if piece != ""]
    for before, first, between, second in zip(["", *pieces], pieces, pieces[1:], pieces[2:], strict=False):
        if isinstance(first, Formula) and isinstance(between, str) and isinstance(second, Formula):
            leads = isinstance(before, str) and LEADING_AS.search(before) and not between.strip(" \n,")
            claim, approach = (second, first) if leads else (first, second)
            needs = NEEDS_ONE.search(claim.tex) and not re.search(r"\\lim|\\text\{ ?as", claim.tex)
            if (leads or AS.fullmatch(between)) and needs and APPROACH.fullmatch(approach.tex):
                completed[claim] = replace(claim, tex=rf"{claim.tex.rstrip('.,')} \quad \text{{as }} {approach.tex}")
    return completed
