import json
import subprocess
import sys
from zipfile import ZipFile

from nbconvert.filters import markdown2html
from playwright.sync_api import expect

# The test's own Python has the project installed, so it is made to look only in the working folder.
ONLY_FROM_HERE = """
import importlib.machinery, sys
class Here:
    def find_spec(name, path, target=None):
        if name == "snippets":
            return importlib.machinery.PathFinder.find_spec(name, ["."]) or sys.exit("no snippets here")
sys.meta_path.insert(0, Here)
"""


def test_a_labs_first_cell_runs_with_what_the_top_of_the_page_offers(visit, tmp_path):
    page = visit("labs/regression/", phone=True)
    needs = page.locator(".wk-needs")
    expect(needs).to_be_in_viewport()
    expect(needs).to_contain_text("pip install matplotlib numpy scikit-learn")
    assert page.request.get(needs.get_by_role("link", name="notebook").evaluate("link => link.href")).json()["cells"]
    with page.expect_download() as download:
        needs.get_by_role("link", name="zip").click()
    ZipFile(download.value.path()).extractall(tmp_path)
    page.get_by_title("Copy to clipboard").first.click()
    cell = page.evaluate("navigator.clipboard.readText()")
    assert "from snippets" in cell
    ran = subprocess.run([sys.executable, "-c", ONLY_FROM_HERE + cell], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.rstrip() == page.locator(".wk-output").first.text_content(), ran.stderr


def test_a_notebook_shows_its_figures_offline_and_keeps_its_answers_folded(visit, site):
    page = visit("probability/poisson/")
    figures, folds = page.locator(".wk-figure").count(), page.locator(".question details").count()
    assert figures and folds
    cells = json.loads((site / "probability/poisson.ipynb").read_bytes())["cells"]
    page.goto("about:blank")
    page.context.set_offline(True)
    page.set_content("".join(markdown2html(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"))
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * figures
    assert page.locator("body > details:not([open]):has(> p)").count() == folds
