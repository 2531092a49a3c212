"""Every snippet is shown, tested and standalone."""

import ast
import sys
from pathlib import Path

import pytest

from workings.reference.running import imports
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
SNIPPETS = sorted(path for path in (ROOT / "snippets").rglob("*.py") if path.name != "__init__.py")
each_snippet = pytest.mark.parametrize("snippet", SNIPPETS, ids=lambda path: path.relative_to(ROOT).as_posix())


def nodes(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8-sig"))))


@pytest.fixture(scope="module")
def included():
    return {Path(name) for page in (ROOT / "docs").rglob("*.md") for name in scan(page, ROOT).includes}


@each_snippet
def test_a_page_shows_it(snippet, included):
    assert snippet in included, "no page includes this snippet"


@each_snippet
def test_its_tests_use_each_of_its_functions(snippet):
    tests = ROOT / "tests" / snippet.relative_to(ROOT).with_name(f"test_{snippet.name}")
    assert tests.exists(), f"write {tests.relative_to(ROOT)}"
    used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes(tests)}
    used |= {node.name for node in nodes(tests) if isinstance(node, ast.alias) and node.asname in used}
    body = ast.parse(snippet.read_text("utf-8-sig")).body
    public = {node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_"}
    assert public and public <= used, f"no test uses {public - used}"


@each_snippet
def test_it_imports_only_what_the_browser_has(snippet):
    assert imports(snippet.read_text("utf-8-sig")) <= {*sys.stdlib_module_names, "numpy", "sympy"}
