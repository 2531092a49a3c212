from pathlib import Path

import jupytext
import pytest

from tests.blocks_plugin import compare_with_record
from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Runner
from workings.page import LAB_SUFFIXES, Block
from workings.plugin.settings import read_settings
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
LABS = sorted(path for path in ROOT.glob("docs/labs/*") if path.suffix in LAB_SUFFIXES)
each_lab = pytest.mark.parametrize("lab", LABS, ids=lambda path: path.relative_to(ROOT).as_posix())


@each_lab
def test_the_page_has_the_cells_that_jupytext_reads(lab):
    cells = [
        cell.source.rstrip() for cell in jupytext.read(lab).cells if cell.cell_type == "code" and cell.source.strip()
    ]
    assert [block.code.rstrip() for block in scan(lab, ROOT).all(Block)] == cells


@each_lab
def test_each_lab_prints_what_is_recorded(lab, pytestconfig):
    runner = Runner(ROOT, TIMEOUT_S, cache=None)
    outputs = runner.run_lab(scan(lab, ROOT), read_settings(ROOT / "mkdocs.yml", labs=True).data_files.get(lab, ()))
    runner.close()
    for index, output in enumerate(outputs.values()):
        assert not output.faults
        compare_with_record(pytestconfig, lab, index, output.text)
