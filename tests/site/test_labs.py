from pathlib import Path

import jupytext
import pytest

from tests.blocks_plugin import compare_with_record
from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Runner
from workings.page import Block
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
each_lab = pytest.mark.parametrize("lab", sorted(ROOT.glob("docs/labs/*.py")), ids=lambda path: path.stem)


@each_lab
def test_the_page_has_the_cells_that_jupytext_reads(lab):
    cells = [cell.source for cell in jupytext.read(lab).cells if cell.cell_type == "code"]
    assert [block.code.rstrip() for block in scan(lab, ROOT).all(Block)] == cells


@each_lab
def test_each_lab_prints_what_is_recorded(lab, pytestconfig):
    runner = Runner(ROOT, TIMEOUT_S, cache=None)
    outputs = runner.run_lab(scan(lab, ROOT))
    runner.close()
    for index, output in enumerate(outputs.values()):
        assert not output.faults
        compare_with_record(pytestconfig, lab, index, output.text)
