"""Formulas of these fields, written as a textbook prints them, are checked. That they are true is model-labelled."""

from pathlib import Path

import pytest

from workings.equations.pages import check_page
from workings.scan import scan


def formulas():
    """Each paragraph of a round is a Given line, if one is needed, and then a display on each line."""
    for path in sorted(Path(__file__).parent.glob("round-*.txt")):
        for number, paragraph in enumerate(path.read_text("utf-8").strip().split("\n\n"), 1):
            lines = [
                f"> **Given** {line[2:]}" if line.startswith("> ") else f"$$\n{line}\n$$"
                for line in paragraph.split("\n")
            ]
            yield pytest.param("\n\n".join(lines), id=f"{path.stem}-{number}")


@pytest.mark.parametrize("text", list(formulas()))
def test_it_is_checked(text, tmp_path):
    verdicts = check_page(scan(tmp_path / "page.md", tmp_path, text), tmp_path).values()
    assert [fault for verdict in verdicts for fault in verdict.faults] == []
    assert any(verdict.checked for verdict in verdicts)
