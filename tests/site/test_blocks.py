"""The blocks that are tested are the blocks that readers see."""

import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest

from tests.blocks_plugin import record_path
from tests.site.test_labs import LABS
from workings.page import Block
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = {path: blocks for path in sorted(DOCS.rglob("*.md")) if (blocks := scan(path, ROOT).all(Block))}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(DOCS).as_posix())


def built(site, page):
    return (site / page.relative_to(DOCS).with_suffix("").as_posix().removesuffix("index") / "index.html").read_text(
        "utf-8"
    )


def shown_outputs(html):
    outputs = re.findall(r'<div class="wk-output".*?</div>', html, re.DOTALL)
    return [unescape("".join(re.findall(r"<samp>(.*?)</samp>", output, re.DOTALL))) for output in outputs]


def recorded(page):
    return [record_path(ROOT, page, index).read_text("utf-8").rstrip() for index in range(len(PAGES[page]))]


def test_as_many_blocks_are_tested_as_are_rendered(site):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "docs"]
    tested = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.count("[CodeFence#")
    pages = [page for page in DOCS.rglob("*.md") if page.stem not in ("practice", "formula-sheet")]  # these only repeat
    shown = (re.sub(r'(?s)<template class="wk-story">.*?</template>', "", built(site, page)) for page in pages)
    rendered = sum(len(re.findall(r'<div class="language-(?:python|pycon)\b', html)) for html in shown)
    assert tested == rendered > 0


@each_page
def test_the_page_shows_the_recorded_output(site, page):
    assert shown_outputs(built(site, page)) == recorded(page)


@each_page
def test_a_library_tab_agrees_with_the_snippet_beside_it(page):
    ours = None
    for block, output in zip(PAGES[page], recorded(page), strict=True):
        if block.tab == "From scratch":
            ours = output.splitlines()
        elif block.tab and block.tab != "SymPy":
            assert ours and output and set(output.splitlines()) <= set(ours)


@each_page
def test_a_copied_block_needs_nothing_of_this_project(page):
    assert not [
        block.line for block in PAGES[page] if re.search(r"(from|import) (snippets|workings|figures)\b", block.code)
    ]


def test_no_record_is_left_over():
    pages = [*PAGES, *LABS]
    wanted = {record_path(ROOT, page, index) for page in pages for index in range(len(scan(page, ROOT).all(Block)))}
    assert set((ROOT / "tests" / "outputs").rglob("*.txt")) == wanted, "run `make record`"
