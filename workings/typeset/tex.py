"""What is done to a formula's LaTeX before MathJax sees it."""

import re

from workings.page import Formula

MAX_LENGTH = 5000
STATEFUL = re.compile(
    r"\\(?:(?:re)?new(?:command|environment|tagform)|[gex]?def|let|Declare\w+|definecolor|mathtoolsset|Newextarrow)\b"
)
MARKUP = re.compile(r"\\(?:mmlToken|href|class|cssId|style|data)\b")
PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
REASON = re.compile(r"&\s*&\s*(\\text\b(?:(?!\\\\|\\end\{|&).)*)(\\\\(?:\[[^\]]*\])?)?", re.DOTALL)


def objection(formula: Formula) -> tuple[int, str] | None:
    """A fault that MathJax would pass over, with its line."""
    if len(formula.tex) > MAX_LENGTH:
        return formula.line, f"a formula may be at most {MAX_LENGTH:,} characters long: split it"
    if not formula.tex:
        return formula.line, "this formula is empty"
    if found := PERCENT.search(formula.tex):
        return formula.line_at(found.start()), r"a bare % hides the rest of the line: write \% for per cent"
    if found := STATEFUL.search(formula.tex):
        return formula.line_at(found.start()), f"{found[0]} is not supported: write the notation out in each formula"
    if found := MARKUP.search(formula.tex):
        return formula.line_at(found.start()), f"{found[0]} is not supported: a formula holds no HTML, link or style"
    return None


def reasons_beside(tex: str) -> str:
    """Set the reasons column of a derivation small and grey."""
    tex = re.sub(r"\\(begin|end)\{multline\*?\}", r"\\\1{gathered}", tex)
    return REASON.sub(lambda row: rf"&& {{\color{{gray}}\small {row[1]}}} {row[2] or ''}", tex)


def reasons_below(tex: str) -> str | None:
    """For a phone: each reason on a line of its own, under its step. None if there are no reasons."""
    stacked, count = REASON.subn(
        lambda row: rf"\\[-0.3em] & \quad\; {{\color{{gray}}\small {row[1]}}}" + (r"\\[0.3em]" if row[2] else ""), tex
    )
    return stacked if count else None
