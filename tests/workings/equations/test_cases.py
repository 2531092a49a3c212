"""Each row of the files in cases/ gets the outcome written before it. The outcomes are model-labelled.

A block between blank lines is a page, and each row a paragraph of it: a display, a Given line after `given`, or Markdown
after `text`. A row starts with `true`, or with the kind of fault that it must get; `given` and `text` alone must get none.
"""

from pathlib import Path

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan

FINDINGS = {"false", "no-value", "undecided", "unreadable", "impossible", "unused"}
MARKDOWN = {"given": "> **Given** {}", "text": "{}"}
BLOCKS = [
    pytest.param(block, id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt"))
    for number, block in enumerate(path.read_text("utf-8").strip().split("\n\n"), 1)
]


def read_row(row):
    """The expected outcome, and the Markdown."""
    outcome, rest = ("true", row) if row.startswith(tuple(MARKDOWN)) else row.split(" ", 1)
    assert outcome in {"true", *FINDINGS}
    kind, _, text = rest.partition(" ")
    return outcome, MARKDOWN[kind].format(text) if kind in MARKDOWN else f"$${rest}$$"


@pytest.mark.parametrize("block", BLOCKS)
def test_outcomes(block, tmp_path):
    rows = [read_row(row) for row in block.splitlines()]
    verdicts = check_page(scan(tmp_path / "page.md", tmp_path, "\n\n".join(text for _, text in rows)), tmp_path)
    found = {}
    for verdict in verdicts.values():
        for (line, message), finding in zip(verdict.faults, verdict.findings, strict=True):
            found.setdefault((line - 1) // 2, (finding.lower().replace("_", "-"), message))
    outcomes = [found.get(at, ("true", text)) for at, (_, text) in enumerate(rows)]
    assert [got for got, (expected, _) in zip(outcomes, rows, strict=True) if got[0] != expected] == []
    assert found or any(verdict.checked + verdict.tied for verdict in verdicts.values())
