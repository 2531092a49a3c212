"""What can be seen of the whole site without a browser."""

import gzip
import json
import re
import subprocess
import sys
from html import unescape
from urllib.parse import parse_qs, urljoin, urlsplit
from xml.etree import ElementTree

import nbformat
import pytest

SITE_URL = "https://example.org/workings/"
CHILDREN = dict.fromkeys(["mfrac", "mroot", "msub", "msup", "munder", "mover"], 2) | {"msubsup": 3, "munderover": 3}
OTHER_MATHML = "math mrow mi mn mo mtext mspace msqrt mtable mtr mtd menclose mphantom mmultiscripts mprescripts none"
VARIANTS = "normal bold italic bold-italic double-struck script bold-script fraktur sans-serif monospace"
# Runs each notebook from top to bottom, with this project out of reach, and says what each cell printed.
RUN_NOTEBOOKS = """
import contextlib, contextvars, importlib.machinery, io, json, pathlib, sys, warnings

class WithoutTheProject:
    def find_spec(name, path, target=None):
        if name in ("workings", "snippets", "figures"):
            if sys.path[0] == first:
                raise ModuleNotFoundError(name)
            return importlib.machinery.PathFinder.find_spec(name, sys.path[:1])

def run(cells):
    namespace = {"__name__": "__main__"}
    for cell in cells:
        if cell["cell_type"] == "code":
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(cell["source"], namespace)
            yield output.getvalue().rstrip()

first = sys.path[0]
sys.meta_path.insert(0, WithoutTheProject)
notebooks = {path: json.loads(pathlib.Path(path).read_text("utf-8"))["cells"] for path in sys.argv[1:]}
print(json.dumps({path: contextvars.Context().run(list, run(cells)) for path, cells in notebooks.items()}))
"""


@pytest.fixture(scope="module")
def pages(site):
    files = site.rglob("index.html")
    return {path.relative_to(site).as_posix().removesuffix("index.html"): path.read_text("utf-8") for path in files}


def run_notebooks(paths, folder):
    command = [sys.executable, "-I", "-c", "import matplotlib; matplotlib.use('agg')\n" + RUN_NOTEBOOKS, *paths]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert not result.returncode, result.stderr
    return json.loads(result.stdout)


def test_every_page_has_its_own_description_a_canonical_address_and_a_place_in_the_sitemap(site, pages):
    descriptions = [re.search('<meta name="description" content="([^"]+)">', html)[1] for html in pages.values()]
    assert len(set(descriptions)) == len(pages)
    assert all(f'<link rel="canonical" href="{SITE_URL}{path}">' in html for path, html in pages.items())
    assert set(re.findall("<loc>(.*?)</loc>", (site / "sitemap.xml").read_text())) == {
        SITE_URL + path for path in pages
    }


def test_every_address_within_the_site_leads_to_a_file(site, pages):
    targets = {
        urljoin(SITE_URL + path, unescape(target)).partition("#")[0]
        for path, html in pages.items()
        for target in set(re.findall(r'<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"', html))
    }
    ours = [target for target in targets if target.startswith("https://example.org/")]
    assert not [target for target in ours if not (site / target.removeprefix(SITE_URL)).exists()]


def test_a_page_can_be_edited_and_a_mistake_reported(pages):
    html = pages["calculus/newtons-method/"]
    assert 'href="https://github.com/example/workings/edit/main/docs/calculus/newtons-method.md"' in html
    report = urlsplit(unescape(re.search('href="([^"]*/issues/new[^"]*)"', html)[1]))
    assert report.path == "/example/workings/issues/new"
    assert parse_qs(report.query)["title"] == ["Mistake in: Newton's method"]
    assert SITE_URL + "calculus/newtons-method/" in parse_qs(report.query)["body"][0]


def test_every_formula_has_valid_mathml(pages):
    for path, html in pages.items():
        formulas = re.findall("<mjx-assistive-mml[^>]*>(.*?)</mjx-assistive-mml>", html, flags=re.DOTALL)
        assert len(formulas) == html.count("<mjx-container"), path
        for node in (node for formula in set(formulas) for node in ElementTree.fromstring(formula).iter()):
            assert len(node) == CHILDREN[node.tag] if node.tag in CHILDREN else node.tag in OTHER_MATHML.split(), path
            assert node.get("mathvariant", "normal") in VARIANTS.split(), path


def test_the_totals_are_the_sum_of_the_pages(pages):
    counts = [re.search(r'"wk-counts">On this page: (\d+) of (\d+)', html) for html in pages.values()]
    checked, claims = (sum(int(found[column]) for found in counts if found) for column in (1, 2))
    assert f"This build checked {checked:,} of {claims:,} claims" in pages["checks/"]


def test_the_formula_sheet_has_every_topic(site, pages):
    topics = {f"../{path.relative_to(site).with_suffix('').as_posix()}/" for path in site.glob("*/*.ipynb")}
    listed = re.findall('<h3><a href="(.*?)"', pages["formula-sheet/"])
    assert sorted(listed) == sorted(topic for topic in topics if "/labs/" not in topic)


def test_practice_is_light_and_has_a_file_for_every_question(site, pages):
    own = [path.read_bytes() for path in (site / "assets/practice").iterdir()]
    assert sum(len(gzip.compress(data)) for data in [pages["practice/"].encode(), *own]) < 60_000
    banked = "".join(html for path, html in pages.items() if not path.startswith(("contributing/", "labs/")))
    names = re.findall('id="q-([^"]*)" data-name', banked)
    assert sorted(names) == sorted(path.stem for path in (site / "assets/questions").iterdir()) != []


def test_notebooks_are_valid_and_link_absolutely(site):
    paths = list(site.glob("*/*.ipynb"))
    assert paths
    for path in paths:
        notebook = nbformat.read(path, as_version=4)
        nbformat.validate(notebook)
        text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        prose = re.sub(r"\$\$.*?\$\$|(?<!\\)\$.*?\$|`.*?`", "", text, flags=re.DOTALL)
        assert not re.search(r"\]\((?!https?://)|[\ue000-\ue004]|^ *(!!!|\?\?\?|===) |--8<--", prose, re.M), path


def test_each_topics_notebook_prints_what_its_page_shows(site, pages, tmp_path):
    paths = [path for path in sorted(site.glob("*/*.ipynb")) if path.parent.name != "labs"]
    printed = run_notebooks(paths, tmp_path)
    for path in paths:
        html = re.sub("<details.*?</details>", "", pages[f"{path.parent.name}/{path.stem}/"], flags=re.DOTALL)
        shown = re.findall(r'<div class="wk-output"[^>]*>(?:<pre[^>]*><samp>(.*?)</samp>)?', html, flags=re.DOTALL)
        assert printed[str(path)] == [unescape(text) for text in shown], path


def test_each_labs_notebook_runs_without_the_project(site, tmp_path):
    paths = sorted(site.glob("labs/*.ipynb"))
    assert paths
    for path in paths:
        assert any(run_notebooks([path], tmp_path)[str(path)]), path


def test_a_notebook_asks_for_nothing_that_only_the_build_needs(site):
    text = "".join(path.read_text("utf-8") for path in site.glob("*/*.ipynb"))
    wanted = {name for names in re.findall("`pip install (.*?)`", text) for name in names.split()}
    assert {"numpy"} <= wanted <= {"matplotlib", "numpy", "scikit-learn", "scipy", "sympy"}
