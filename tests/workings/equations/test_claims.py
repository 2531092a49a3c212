"""Each line of claims.txt gets the verdict written before it, under any seed."""

from pathlib import Path

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan

LINES = Path(__file__).with_name("claims.txt").read_text("utf-8").split("\n\n")[1:]
MARKDOWN = {"given": "> **Given** {}", "true": "$${}$$", "false": "$${}$$", "text": "{}"}


def wrong_verdicts(block, root, seed):
    rows = [line.split(" ", 1) for line in block.strip().splitlines()]
    text = "\n\n".join(MARKDOWN[kind].format(tex) for kind, tex in rows)
    faults = {}
    for verdict in check_page(scan(root / "page.md", root, text), root, seed).values():
        faults.update({(line - 1) // 2: message for line, message in verdict.faults})
    return [f"{tex}: {faults.get(at)}" for at, (kind, tex) in enumerate(rows) if (at in faults) != (kind == "false")]


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("block", LINES, ids=lambda block: block.splitlines()[0][:60])
def test_verdicts(block, seed, tmp_path):
    assert wrong_verdicts(block, tmp_path, seed) == []
