"""Notebooks as Jupyter saves them."""

import base64
import io
import json
import re

import nbformat
import pytest
from mkdocs.utils.meta import get_data
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image

from workings import render
from workings.blocks.child import FORGIVING
from workings.blocks.runner import Runner
from workings.page import Block, Link
from workings.scan import scan

SETTINGS = """\
site_name: A
theme: material
plugins:
  - workings
  - workings-reference
  - mkdocs-jupyter: {include: [labs/*.ipynb], include_source: true, data_files: {labs/a.ipynb: [data/far.txt]}}
"""
# What pyzmq does on Windows, where Python's event loop cannot watch a socket.
AS_ON_WINDOWS = """\
import asyncio, zmq.asyncio
asyncio.ProactorEventLoop = asyncio.SelectorEventLoop
zmq.asyncio._get_selector = zmq.asyncio._get_selector_windows
"""


def saved(*cells, **metadata):
    return nbformat.writes(new_notebook(cells=list(cells), metadata=metadata))


def test_a_saved_notebook_is_run_checked_typeset_and_offered_with_its_data(project):
    Image.new("RGB", (4, 2)).save(picture := io.BytesIO(), "png")
    attached = {"a b.png": {"image/png": base64.b64encode(picture.getvalue()).decode()}}
    stale = new_output("stream", text="an old answer")
    text = saved(
        new_raw_cell("---\ndescription: Sums.\n---"),
        new_markdown_cell("# Title\n\n$$2 + 2 = 4$$\n\n![Dot](attachment:a%20b.png)", attachments=attached),
        new_code_cell("%matplotlib inline\nfrom pathlib import Path\nimport matplotlib.pyplot as plt", outputs=[stale]),
        new_code_cell(""),
        new_code_cell("Path('made.txt').touch()\nPath('near.txt').read_text() + Path('data/far.txt').read_text()"),
        new_code_cell("plt.plot([0, 1]);"),
        new_code_cell("from PIL import Image\nImage.new('RGB', (8, 6))"),
    )
    project.write("mkdocs.yml", SETTINGS)
    project.write("docs/index.md", "[Lab](labs/a.ipynb)")
    project.write("docs/labs/a.ipynb", "\ufeff" + text.replace("\n", "\r\n"))
    project.write("docs/labs/.ipynb_checkpoints/a-checkpoint.ipynb", saved(new_code_cell("1 / 0")))
    project.write("data/far.txt", "far")
    lab = project.root / "site/labs/a"
    for near in ("near", "nearer"):
        project.write("docs/labs/near.txt", near)
        assert 'href="labs/a/"' in project.build()
        html = (lab / "index.html").read_text("utf-8")
        assert f"{near}far" in html
    assert "1 of 1 claim checked" in html and 'content="Sums."' in html and "an old answer" not in html
    assert 'src="data:image/png;base64,iVBOR' in html and html.count("assets/figures/") == 2
    assert 'href="../../labs/a/a.ipynb" download' in html and (lab / "data/far.txt").exists()
    assert (lab / "a.ipynb").read_bytes() == (project.root / "docs/labs/a.ipynb").read_bytes()
    assert not list(project.root.rglob("made.txt"))


@pytest.mark.parametrize("command", [("mkdocs", "build"), ("workings", "check", "docs")])
def test_faults_are_named_by_cell_and_by_line_of_the_file(project, command):
    decoy = {"source": ["elsewhere"]}
    text = saved(new_markdown_cell("# A\n\n$$2 + 2 = 5$$\n\n[Gone](gone.md)", metadata=decoy), new_code_cell("1/0"))
    project.write("mkdocs.yml", SETTINGS.replace("labs/a", "labs/other") + "nav: []\n")
    project.write("docs/labs/a.ipynb", text)
    found = re.findall(r"(?m)^docs/labs/a.ipynb:(\d+): cell (\d)", project.run(*command).stderr)
    lines = [(text.split("\n")[int(line) - 1].strip(' ",').removesuffix("\\n"), cell) for line, cell in found]
    assert lines == [("$$2 + 2 = 5$$", "1"), ("[Gone](gone.md)", "1"), ("1/0", "2")]


def test_check_finds_in_a_folder_the_labs_that_the_build_runs(project):
    project.write("mkdocs.yml", "site_name: A\nplugins: [workings, mkdocs-jupyter: {ignore: [helper.py]}]\n")
    project.write("docs/week 1/é.ipynb", saved(new_markdown_cell("$$2 + 2 = 5$$")))
    project.write("docs/labs/helper.py", "n = 1\n")
    project.write("setup.py", "n = 1\n")
    result = project.run("workings", "check", ".")
    assert "pages: 1," in result.stdout and re.match(r"docs/week 1/.+\.ipynb:\d+: cell 1", result.stderr)


def test_a_notebook_on_one_line_still_names_its_cells(tmp_path):
    cells = [{"cell_type": "code", "source": "x = 1\ny = 2"}, {"cell_type": "markdown", "source": "A\n\n$$ open"}]
    page = scan(tmp_path / "a.ipynb", tmp_path, json.dumps({"cells": cells}))
    [fault] = map(page.placed, page.faults)
    assert fault.line == 1 and fault.message.startswith("cell 2: ")
    assert [block.code for block in page.all(Block)] == ["x = 1\ny = 2\n"]


def test_a_notebook_without_front_matter_is_described_by_its_first_plain_sentence(tmp_path):
    text = saved(new_markdown_cell('# A. B\nWhen is $x$ big?\n\nFit a *line*: [ridge](a.md),\n"by hand". Then more.'))
    page = scan(tmp_path / "a.ipynb", tmp_path, text)
    assert get_data(render.markdown_of(page, {}))[1] == {"description": "Fit a line: ridge, “by hand”."}


@pytest.mark.parametrize(("opening", "closing"), [("```", "Text"), ("<!--", "-->"), ("<pre>", "</pre>")])
def test_what_a_cell_leaves_open_does_not_swallow_the_next(tmp_path, opening, closing):
    notebook = saved(new_markdown_cell(opening), new_code_cell("1 / 0"), new_markdown_cell(closing))
    script = f"# %% [markdown]\n# {opening}\n# %%\n1 / 0\n# %% [markdown]\n# {closing}\n"
    for page in (scan(tmp_path / "a.ipynb", tmp_path, notebook), scan(tmp_path / "a.py", tmp_path, script)):
        assert [block.code for block in page.all(Block)] == ["1 / 0\n"]
        assert ["never closed" in fault.message for fault in page.faults] == [True]


def test_a_session_in_a_labs_text_is_a_doctest_and_a_cell_with_prompts_is_a_cell(project):
    cells = new_code_cell(">>> x = 1\n>>> x"), new_code_cell("x"), new_markdown_cell("```pycon\n>>> 1 + 1\n3\n```")
    project.write("a.ipynb", saved(*cells))
    said = project.run("workings", "check", "a.ipynb").stderr
    assert re.findall(r"cell \d.*", said) == ["cell 3: the page shows '3', not '2'"]


def test_a_pasted_screenshot_does_not_count_as_text(tmp_path):
    cell = new_markdown_cell("![A](attachment:a.png) $x$", attachments={"a.png": {"image/png": "A" * 1_200_000}})
    page = scan(tmp_path / "a.ipynb", tmp_path, saved(cell))
    assert (len(page.formulas), page.faults) == (1, [])


def test_a_missing_attachment_is_left_to_the_link_check(tmp_path):
    page = scan(tmp_path / "a.ipynb", tmp_path, saved(new_markdown_cell("![Dot](attachment:gone.png)")))
    assert [link.target for link in page.all(Link)] == ["gone.png"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not valid JSON"),
        ('{\n<<<<<<< HEAD\n "cells": []}', "merge conflict"),
        ("[]", "format 4"),
        ('{"worksheets": []}', "format 4"),
        (saved(kernelspec={"name": "ir", "display_name": "R", "language": "R"}), "only Python"),
    ],
)
def test_what_is_no_python_notebook_is_refused(tmp_path, text, said):
    assert said in scan(tmp_path / "a.ipynb", tmp_path, text).faults[0].message


def test_only_the_pages_own_warnings_are_faults(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_WINDOWS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv(FORGIVING, "1")
    old = "import warnings\nwarnings.warn('old', DeprecationWarning)\nwarnings.warn('soon', FutureWarning)\n"
    runner = Runner(tmp_path, 60, cache=None)
    lab = scan(tmp_path / "a.py", tmp_path, f"# %%\n{old}# %%\nwarnings.warn('overflow', RuntimeWarning)\n")
    page = scan(tmp_path / "a.md", tmp_path, f"```python\n{old}warnings.warn('overflow', RuntimeWarning)\n```\n")
    for outputs in (runner.run_lab(lab).values(), [runner.run(page, page.all(Block)[0])]):
        assert [fault.message for output in outputs for fault in output.faults] == ["RuntimeWarning: overflow"]
    runner.close()
