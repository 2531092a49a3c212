"""Formulas of these fields, written as a textbook prints them, are checked. That they are true is model-labelled."""

from pathlib import Path

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan

# True, but refused. A test fails when one starts to pass, so that the list stays right.
REFUSED = {
    "round-2-16": "nothing bounds the column index",
    "round-3-13": "the vector under inf is not declared",
    "round-3-23": "the vector under max is not declared",
    "round-3-34": "a subscript is not read as a partial derivative",
    "round-3-46": "it needs two nested integrals",
    "round-4-31": "the divergence is not read",
    "round-4-32": "P(1 - P/K) is read as a call of P",
    "round-5-24": "the evaluation bar stands before its operand",
}


def formulas():
    """Each paragraph of a round is a Given line, if one is needed, and then a display on each line."""
    for path in sorted(Path(__file__).parent.glob("round-*.txt")):
        for number, paragraph in enumerate(path.read_text("utf-8").strip().split("\n\n"), 1):
            lines = [
                f"> **Given** {line[2:]}" if line.startswith("> ") else f"$$\n{line}\n$$"
                for line in paragraph.split("\n")
            ]
            name = f"{path.stem}-{number}"
            marks = [pytest.mark.xfail(reason=REFUSED[name], strict=True)] if name in REFUSED else []
            yield pytest.param("\n\n".join(lines), id=name, marks=marks)


@pytest.mark.parametrize("text", list(formulas()))
def test_it_is_checked(text, tmp_path):
    verdicts = check_page(scan(tmp_path / "page.md", tmp_path, text), tmp_path).values()
    assert [fault for verdict in verdicts for fault in verdict.faults] == []
    assert any(verdict.checked for verdict in verdicts)
