"""`workings check` in a clone names what the pull request would fail on."""

import os
import re
import shutil

import pytest

from workings import review
from workings.pipeline import Pipeline

PAGE = '# Twice\n\n```python\n--8<-- "snippets/twice.py"\n```\n'
SNIPPET = "def twice(x: int) -> int:\n    return 2 * x\n\n\nprint(twice(2))\n"
TEST = "from snippets.twice import twice\n\n\ndef test_twice():\n    assert twice(3) == 6\n"
SITE_TEST = """\
from pathlib import Path
import pytest

@pytest.mark.parametrize("page", [Path("docs/index.md"), Path("docs/other.md")])
def test_title(page):
    assert page.read_text().startswith("# ")
"""


def test_lint_types_tests_records_and_widths_are_named_and_a_pass_is_not_stale(project, pytestconfig):
    for name in ("pyproject.toml", "snippets/ruff.toml", "tests/conftest.py", "tests/blocks_plugin.py"):
        shutil.copy(pytestconfig.rootpath / name, project.write(name, ""))
    project.write("docs/index.md", PAGE)
    project.write("docs/other.md", "No title, and not the page that is checked.")
    project.write("snippets/twice.py", SNIPPET)
    project.write("tests/snippets/test_twice.py", TEST)
    project.write("tests/site/test_pages.py", SITE_TEST)
    project.write("tests/outputs/index.1.txt", "4\n")
    passed = project.run("workings", "check", "docs/index.md")
    assert passed.returncode == 0, passed.stderr

    project.write(
        "snippets/twice.py", SNIPPET.replace("-> int", "-> str").replace("2 * x", f"3*x\n    # {'long ' * 14}.")
    )
    project.write("stories/sums.py", "import os\n\n\ndef two() -> int:\n    return 2\n")
    story = "<!-- code: stories.sums.two -->\n$V = 2$\n"
    project.write("docs/index.md", f"Untitled\n\n{PAGE}\n$$\n{'1 + ' * 29}1 = 30\n$$\n\n{story}")
    said = project.run("workings", "check", "docs/index.md").stderr
    for fault in (
        r"snippets/twice.py:3: Line too long \(7\d > 72\)",
        r"snippets/twice.py:\d: .*run ruff format",
        r"snippets/twice.py:2: Incompatible return value",
        r"tests/snippets/test_twice.py:4: test_twice fails: assert 9 == 6",
        r"tests/site/test_pages.py:\d: test_title\[page0\] fails",
        r"stories/sums.py:1: `os` imported but unused",
        r"docs/index.md:5: the output changed",
        r"docs/index.md:10: \d+ em wide",
    ):
        assert re.search(f"(?m)^{fault}", said), said
    assert "page1" not in said
    assert project.run("workings", "check", "--quick", "docs/index.md").returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_pass_ends_when_the_data_changes_in_a_clone_reached_by_a_link(project, monkeypatch):
    project.write("pyproject.toml", "[tool.workings]\n")
    project.write("docs/index.md", PAGE)
    project.write("snippets/twice.py", "import data\n\nprint(data.n)\n")
    (root := project.root.with_name("link")).symlink_to(project.root)
    tested = []
    monkeypatch.setattr(review, "_ruff", lambda *_: ())
    monkeypatch.setattr(review, "_pytest", lambda files, _: tested.append(files) or ())
    pipeline = Pipeline(root)
    for n in (1, 1, 2):
        project.write("data.py", f"n = {n}\n")
        assert not review.review(pipeline.work({root / "docs/index.md": None}), root, pipeline.cache)
    pipeline.close()
    assert tested == 2 * [[root / "docs/index.md", root / "snippets/twice.py"]]
