"""The HTML of formulas, and of a page's counts."""

from collections import Counter
from collections.abc import Iterable
from html import escape

from workings.equations.verdict import Verdict
from workings.page import Formula
from workings.render.marks import Grounds, mark_html
from workings.typeset import STACK_ABOVE_EM, Piece, Typeset

COUNTED = ("checked", "unchecked", "definitions", "tied", "assumptions", "in_passing")
MARK_BESIDE_BELOW_EM = 23  # a narrower display leaves room for its mark in the margin of a wide screen
ALWAYS_FITS_EM = 12  # a wider piece of an inline formula may have to shrink, and then to scroll
FOCUSABLE = ' tabindex="0"'


def formula_html(
    formula: Formula, typeset: Typeset | None, verdict: Verdict | None, grounds: Grounds | None = None
) -> str:
    if not typeset:
        return f"<code>{escape(formula.tex)}</code>"
    source = f'data-tex="{escape(formula.tex)}"'
    spoken = f"<mjx-assistive-mml data-search-exclude>{typeset.wide.mathml}</mjx-assistive-mml>"
    mark = mark_html(formula, verdict or Verdict(), grounds or Grounds())
    if not formula.display:
        *others, last = map(_inline, typeset.wide.pieces)
        breakable = f'<span class="wk-breaks">{"".join(others)}</span>' if others else ""
        return f"<mjx-container {source}>{breakable}{last}{spoken}</mjx-container>{mark}"
    [wide] = typeset.wide.pieces
    sizes, svgs = f"--w:{wide.width};--h:{wide.height}", _svg(wide)
    if typeset.narrow:
        [narrow] = typeset.narrow.pieces
        sizes += f";--narrow-w:{narrow.width};--narrow-h:{narrow.height}"
        svgs = _svg(wide, 'class="wk-wide"') + _svg(narrow, 'class="wk-narrow"')
    scrolls = FOCUSABLE * (typeset.least_width > STACK_ABOVE_EM)
    container = f'<mjx-container display="true" {source} style="{sizes}"{scrolls}>{svgs}{spoken}</mjx-container>'
    beside = " wk-beside" * (wide.width < MARK_BESIDE_BELOW_EM and not formula.unchecked)
    return f'<span class="wk-display{beside}">{container}{mark}</span>'


def _inline(piece: Piece) -> str:
    style = f"vertical-align:{-piece.depth}em" + f";margin-right:{piece.gap}em" * bool(piece.gap)
    if piece.width <= ALWAYS_FITS_EM:
        return _svg(piece, f'style="width:{piece.width}em;{style}"')
    scrolls = FOCUSABLE * (piece.width > STACK_ABOVE_EM)
    return f'<span class="wk-long" style="--w:{piece.width};{style}"{scrolls}>{_svg(piece)}</span>'


def _svg(piece: Piece, attributes: str = "") -> str:
    return f'<svg viewBox="{piece.box}" aria-hidden="true" {attributes}>{piece.body}</svg>'


def totals(verdicts: Iterable[Verdict]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for verdict in verdicts:
        for name in COUNTED:
            counts[name] += getattr(verdict, name)
    return counts


def counts_html(verdicts: Iterable[Verdict], explained_at: str | None) -> str:
    counts = totals(verdicts)
    if not counts.total():
        return ""

    def some(name: str) -> str:
        return f"{counts[name]} {name if counts[name] != 1 else name[:-1]}"

    counts["claims"] = counts["checked"] + counts["unchecked"]
    passing = counts["in_passing"]
    inline = f"; {passing} inline relation{'s' * (passing > 1)} not checked" if passing else ""
    link = f' <a href="{escape(explained_at)}">What is checked</a>' if explained_at else ""
    return (
        f'<p class="wk-counts">On this page: {counts["checked"]} of {some("claims")} checked numerically; '
        f"{some('definitions')}, {counts['tied']} compared with the code; {some('assumptions')}{inline}.{link}</p>"
    )
