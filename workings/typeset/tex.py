"""What is done to a formula's LaTeX before MathJax sees it."""

import re

from workings.page import Formula

MAX_LENGTH = 5000
STATEFUL = re.compile(
    r"\\(?:(?:re)?new(?:command|environment|tagform)|[gex]?def|let|Declare\w+|definecolor|mathtoolsset)\b"
)
UNSAFE = re.compile(r"\\mmlToken\b")
PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
TAG = re.compile(r"\\tag(\*?)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
LABEL = re.compile(r"\\label\s*\{([^{}]*)\}")
REFERENCE = re.compile(r"\\(eq)?ref\s*\{([^{}]*)\}")
REASON = re.compile(r"&\s*&\s*(\\text\b(?:(?!\\\\|\\end\{|&).)*)(\\\\(?:\[[^\]]*\])?)?", re.DOTALL)


def objection(formula: Formula) -> tuple[int, str] | None:
    """A fault that MathJax would pass over, with its line."""
    if len(formula.tex) > MAX_LENGTH:
        return formula.line, f"a formula may be at most {MAX_LENGTH:,} characters long: split it"
    if not formula.tex:
        return formula.line, "this formula is empty"
    if found := PERCENT.search(formula.tex):
        return formula.line_at(found.start()), r"a bare % hides the rest of the line: write \% for per cent"
    if found := STATEFUL.search(formula.tex) or UNSAFE.search(formula.tex):
        return formula.line_at(found.start()), f"{found[0]} is not supported: write the notation out in each formula"
    return None


class Numbering:
    """The equation numbers of one page. Each formula is typeset alone, so references are filled in here."""

    def __init__(self, formulas: list[Formula]) -> None:
        self.faults: list[tuple[int, str]] = []
        self._numbers: dict[str, str] = {}
        self._tagged: dict[Formula, str] = {}
        self._taken = {tag[2] for formula in formulas for tag in TAG.finditer(formula.tex)}
        for formula in formulas:
            if "\\label" in formula.tex or "\\tag" in formula.tex:
                self._tagged[formula] = r"\\".join(self._number(row, formula) for row in formula.tex.split(r"\\"))

    def _number(self, row: str, formula: Formula) -> str:
        label, tag = LABEL.search(row), TAG.search(row)
        if not label and not tag:
            return row
        number = tag[2] if tag else next(str(n) for n in range(1, len(self._taken) + 2) if str(n) not in self._taken)
        self._taken.add(number)
        if label and label[1] in self._numbers:
            self.faults.append((formula.line_at(formula.tex.index(label[0])), f"the label {label[1]} is used twice"))
        elif label:
            self._numbers[label[1]] = number
        shown = rf"\qquad\text{{{number if tag and tag[1] else f'({number})'}}}"
        row = LABEL.sub("", TAG.sub("", row))
        closing = re.search(r"\\end\{(align|equation|gather|multline|eqnarray|split)\w*\*?\}", row)
        end = closing.start() if closing else len(row)
        return row[:end] + shown + row[end:]

    def resolved(self, formula: Formula) -> str:
        def number(reference: re.Match[str]) -> str:
            if reference[2] not in self._numbers:
                self.faults.append((formula.line, f"no equation on this page has the label {reference[2]}"))
            text = self._numbers.get(reference[2], "?")
            return rf"\text{{({text})}}" if reference[1] else rf"\text{{{text}}}"

        return REFERENCE.sub(number, self._tagged.get(formula, formula.tex))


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
