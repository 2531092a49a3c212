"""Claims about random variables get the right verdict, whatever the seed."""

from pathlib import Path

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan


def cases():
    for line in Path(__file__).with_name("claims.txt").read_text("utf-8").splitlines():
        if line.startswith("> "):
            given = line[2:]
        elif line.startswith(("+ ", "- ")):
            yield pytest.param(given, line[2:], line[0] == "+", id=line)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("given", "claim", "holds"), list(cases()))
def test_verdict(given, claim, holds, seed, tmp_path):
    page = scan(tmp_path / "page.md", tmp_path, f"> **Given** {given}\n\n$$\n{claim}\n$$\n")
    verdicts = check_page(page, tmp_path, seed=seed).values()
    faults = [fault for verdict in verdicts for fault in verdict.faults]
    if holds:
        assert faults == []
        assert any(verdict.checked for verdict in verdicts)
    else:
        assert {line for line, _ in faults} == {4}
