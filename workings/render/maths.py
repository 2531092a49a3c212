"""The HTML of formulas, of their marks, and of a page's counts."""

import re
from collections import Counter
from collections.abc import Iterable
from html import escape

from workings.equations.verdict import Verdict
from workings.page import Formula
from workings.typeset import STACK_ABOVE_EM, Drawing, Typeset

COUNTED = ("checked", "unchecked", "definitions", "tied", "assumptions")
MARK_BESIDE_BELOW_EM = 23  # a narrower display leaves room for its mark in the margin of a wide screen
COPY = '<button class="wk-copy" aria-label="Copy LaTeX"></button>'


def formula_html(formula: Formula, typeset: Typeset | None, verdict: Verdict | None) -> str:
    if not typeset:
        return f"<code>{escape(formula.tex)}</code>"
    wide, source = typeset.wide, f'data-tex="{escape(formula.tex)}"'
    spoken = f"<mjx-assistive-mml data-search-exclude>{wide.mathml}</mjx-assistive-mml>"
    if not formula.display:
        svg = _svg(wide, f'style="width:{wide.width}em;vertical-align:{-wide.depth}em"')
        note = (
            f' <small class="wk-note">(not checked: {escape(formula.unchecked)})</small>' if formula.unchecked else ""
        )
        return f"<mjx-container {source}>{svg}{spoken}</mjx-container>{note}"
    sizes, svgs = f"--w:{wide.width};--h:{wide.height}", _svg(wide)
    if narrow := typeset.narrow:
        sizes += f";--narrow-w:{narrow.width};--narrow-h:{narrow.height}"
        svgs = _svg(wide, 'class="wk-wide"') + _svg(narrow, 'class="wk-narrow"')
    scrolls = ' tabindex="0"' if typeset.least_width > STACK_ABOVE_EM else ""
    container = f'<mjx-container display="true" {source} style="{sizes}"{scrolls}>{svgs}{spoken}</mjx-container>'
    beside = " wk-beside" * (wide.width < MARK_BESIDE_BELOW_EM and not formula.unchecked)
    return f'<span class="wk-display{beside}">{container}{_mark(formula, verdict or Verdict())}</span>'


def _svg(drawing: Drawing, attributes: str = "") -> str:
    return f'<svg viewBox="{drawing.box}" aria-hidden="true" {attributes}>{drawing.body}</svg>'


def _mark(formula: Formula, verdict: Verdict) -> str:
    if formula.unchecked:
        return f'<small class="wk-mark wk-unchecked">not checked: {escape(formula.unchecked)}{COPY}</small>'
    ties = "matches the code" if verdict.tied == verdict.definitions else "part matches the code"
    said = {
        "assumption": verdict.assumptions,
        f"definition, {ties}" if verdict.tied else "definition": verdict.definitions,
        "checked": verdict.checked and not verdict.faults,
    }
    words = " · ".join(word for word, count in said.items() if count)
    return f'<small class="wk-mark">{"fault" if verdict.faults else words or "no claim"}{COPY}</small>'


def glyphs_html(formulas: Iterable[Typeset]) -> str:
    """The outlines that the formulas share, which a page holds once."""
    return outlines_html(glyphs_of(formulas))


def glyphs_of(formulas: Iterable[Typeset]) -> dict[str, str]:
    glyphs: dict[str, str] = {}
    for typeset in formulas:
        glyphs |= typeset.wide.glyphs | (typeset.narrow.glyphs if typeset.narrow else {})
    return glyphs


def glyphs_used_by(html: str) -> list[str]:
    return re.findall(r'<use href="#([^"]+)"', html)


def outlines_html(glyphs: dict[str, str]) -> str:
    paths = "".join(f'<path id="{name}" transform="scale(1 -1)" d="{outline}"/>' for name, outline in glyphs.items())
    return f'<svg class="wk-glyphs" aria-hidden="true"><defs>{paths}</defs></svg>' if paths else ""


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
    link = f' <a href="{escape(explained_at)}">What is checked</a>' if explained_at else ""
    return (
        f'<p class="wk-counts">On this page: {counts["checked"]} of {some("claims")} checked numerically; '
        f"{some('definitions')}, {counts['tied']} compared with the code; {some('assumptions')}.{link}</p>"
    )
