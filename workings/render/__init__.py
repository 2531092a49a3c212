"""Puts a page's results into its HTML.

Markdown never sees a formula or an output, only a token in its place, so it cannot mangle them, and they cannot
inject anything into it.
"""

import re
from collections.abc import Iterator
from html import escape

from workings.equations.verdict import Verdict
from workings.page import Block, Figure, Formula, Page
from workings.pipeline import Worked
from workings.render import figures, givens, maths
from workings.render.marks import Grounds, has_mark
from workings.typeset import Typeset

EXTENSIONS = [
    "admonition",
    "attr_list",
    "md_in_html",
    "pymdownx.details",
    "pymdownx.highlight",
    "pymdownx.superfences",
    "pymdownx.tabbed",
    "tables",
    "toc",
]
# Without relaxed headers, a fence with an option that SuperFences does not know is published as Markdown and HTML.
DEFAULTS = {"pymdownx.superfences": {"relaxed_headers": True}, "pymdownx.tabbed": {"alternate_style": True}}
TOKEN = re.compile(r"\ue000(\d+)\ue001")
PUNCTUATED = re.compile(r"([(\[“]*)\ue000(\d+)\ue001((?:-?[a-z]{1,12}\b)?[,.;:!?)\]”]*)")
IN_A_TAG = re.compile(r"<[a-zA-Z][^<>]*\ue000[^<>]*>")
IN_A_HEADING = re.compile(r'<span data-formula="(\d+)">.*?</span>')
ALONE = re.compile(r"(?:<p>)?\ue002(?P<number>\d+)\ue001(?:</p>)?")
# In a tight list or in raw HTML, a caption is no paragraph.
CAPTIONED = re.compile(
    r"(<p>)?\ue003(?P<number>\d+)\ue001(?P<caption>.*?)"
    r"(?(1)</p>|(?=</?(?:li|[uo]l|p|div|d[dt]|t[dh]|details|section|center|figure)\b|\n\n|\Z))",
    re.DOTALL,
)


def markdown_of(page: Page, typeset: dict[Formula, Typeset]) -> str:
    """The page's Markdown, with a token for each result."""
    pieces, count = [], 0
    for piece in page.pieces:
        if isinstance(piece, str):
            pieces.append(re.sub("[\ue000-\ue003]", lambda private: f"&#{ord(private[0])};", piece))
            continue
        if isinstance(piece, Formula) and piece.in_heading:
            # The contents list and the page's title take the plain text.
            text = re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", _plain(typeset, piece))
            pieces.append(f'<span data-formula="{count}">{text}</span>')
        else:
            pieces.append({Formula: "\ue000", Block: "\ue002", Figure: "\ue003"}[type(piece)] + f"{count}\ue001")
        count += 1
    return "".join(pieces)


def filled(html: str, worked: Worked, base: str) -> str:
    """The HTML of `markdown_of`, with the results in place. `base` leads from the page to the site's root."""
    gaps = [piece for piece in worked.page.pieces if not isinstance(piece, str)]

    def formula(token: re.Match[str]) -> str:
        before, number, after = token.groups()
        gap = gaps[int(number)]
        assert isinstance(gap, Formula)
        verdict, given = worked.verdicts.get(gap), grounds.get(gap, Grounds())
        given = given._replace(html=PUNCTUATED.sub(formula, given.html))
        html = before + maths.formula_html(gap, worked.typeset.get(gap), verdict, given) + after
        # A browser would break the line between a picture and its comma.
        clings = (before or after) and gap in worked.typeset and not has_mark(gap, verdict or Verdict())
        return f'<span class="wk-whole">{html}</span>' if clings else html

    def formulas_in(html: str) -> Iterator[tuple[int, Formula]]:
        return (
            (token.start(), gap) for token in TOKEN.finditer(html) if isinstance(gap := gaps[int(token[1])], Formula)
        )

    def output(token: re.Match[str]) -> str:
        gap = gaps[int(token["number"])]
        assert not isinstance(gap, Formula)
        if isinstance(gap, Block):
            return figures.output_html(gap, worked.outputs[gap], base)
        return figures.figure_html(worked.outputs[gap], token["caption"], base)

    html = IN_A_TAG.sub(
        lambda tag: TOKEN.sub(lambda token: escape(_plain(worked.typeset, gaps[int(token[1])])), tag[0]), html
    )
    html = IN_A_HEADING.sub("\ue000\\1\ue001", html)
    html, grounds = givens.grounded(html, worked.page, worked.verdicts, formulas_in)
    for pattern, replacement in ((CAPTIONED, output), (PUNCTUATED, formula), (ALONE, output)):
        html = pattern.sub(replacement, html)
    return html


def _plain(typeset: dict[Formula, Typeset], formula: Formula | Block | Figure) -> str:
    return typeset[formula].wide.text if isinstance(formula, Formula) and formula in typeset else ""
