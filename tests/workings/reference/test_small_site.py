"""The plugin on a site of two topics, with no repository address."""

import json
import re
import subprocess
import sys

import pytest

from workings.reference.article import ROOT

CONFIG = """\
site_name: Small
site_url: https://example.org/small/
extra: {{edit_path: edit/main/docs/}}
theme: {{name: material, custom_dir: "{theme}"}}
plugins: [workings, workings-reference]
nav: [all.md, {{Sums: [sums/one.md, sums/two.md]}}]
"""
ONE = r"""# One

!!! result

    Twice two, for \$5:

    $$
    2 + 2 = 4 = 2^2
    $$

    See [the other](two.md#far) and `$HOME`.

=== "Here"

    ```python
    print("!!! question")

    print("<b>")
    ```

=== "SciPy"

    ```python
    import scipy
    ```

!!! question "Hard"

    What is $\sqrt{9}$? <!-- given: $q \in \mathbb{R}$ scalar. -->

    ??? hint

        Square it.

    ??? answer

        Ask [two](two.md).

        ```pycon
        >>> 9**0.5
        3.0
        ```
"""
TWO = "# Two\n\n!!! result\n\n    <!-- unchecked: only <words> -->\n    $$\n    P(A) = 1\n    $$\n\n## Far\n"
ALL = "# All\n\n" + "".join(
    f"<!-- gathered: {name} -->\n\n" for name in ("questions", "results", "totals", "unchecked")
)


def build(root, theme, front="", **pages):
    (root / "docs/sums").mkdir(parents=True)
    (root / "mkdocs.yml").write_text(CONFIG.format(theme=theme.as_posix()))
    (root / "docs/all.md").write_text(front + ALL)
    for name, text in pages.items():
        (root / f"docs/sums/{name}.md").write_text(text)
    return subprocess.run([sys.executable, "-m", "mkdocs", "build", "-s"], cwd=root, capture_output=True, text=True)


@pytest.fixture(scope="module")
def read(tmp_path_factory, pytestconfig):
    root = tmp_path_factory.mktemp("small")
    result = build(root, pytestconfig.rootpath / "theme", one=ONE, two=TWO)
    assert not result.returncode, result.stderr
    return lambda name: (root / "site" / name).read_text("utf-8")


def test_a_topic_without_a_result_fails_the_build(tmp_path, pytestconfig):
    result = build(tmp_path, pytestconfig.rootpath / "theme", one="# One\n", two=TWO)
    assert result.returncode
    assert "docs/sums/one.md:1: a topic needs its main result" in result.stderr


def test_gathered_parts_link_from_where_they_now_stand(read):
    html = read("all/index.html")
    assert '<a href="../sums/one/#q-unnamed-' in html
    assert '<a href="../sums/two/#far">the other</a>' in html
    assert '<path d="M' in html


def test_a_question_is_a_file_that_stands_alone(read):
    name = re.search('data-name="(.*?)"', read("sums/one/index.html"))[1]
    html = json.loads(read(f"assets/questions/{name}.json"))["html"]
    assert f'Taught in <a href="{ROOT}sums/one/">One</a>' in html
    assert f'<a href="{ROOT}sums/two/">two</a>' in html
    assert '<path d="M' in html


def test_a_repeated_name_and_a_chapter_in_no_track_fail_the_build(tmp_path, pytestconfig):
    named = TWO + '\n!!! question "Easy"\n\n    <!-- name: twice -->\n    Why?\n\n    ??? hint\n\n    ??? answer\n'
    front = "---\ntracks: {Quant: [finance]}\n---\n"
    result = build(tmp_path, pytestconfig.rootpath / "theme", front, one=named, two=named)
    assert result.returncode
    assert "docs/sums/one.md:12: the question at docs/sums/two.md:12 is also named twice" in result.stderr
    assert "docs/all.md:1: the chapter sums is in no track" in result.stderr


def test_totals_and_unchecked_formulas(read):
    html = read("all/index.html")
    assert "checked 2 of 3 claims, and ran 3 blocks" in html
    assert "not checked: only &lt;words&gt;" in html.partition("wk-unchecked-list")[2]


def test_a_link_one_way_relates_both_pages(read):
    for page, other in (("one", "two"), ("two", "one")):
        related = re.search(r'<nav class="wk-related".*?</nav>', read(f"sums/{page}/index.html"))[0]
        assert re.findall('href="(.*?)"', related) == [f"../../sums/{other}/"]


def test_no_repository_means_no_links_to_it(read):
    assert not re.search("edit/main|issues/new", read("sums/one/index.html"))


def test_only_blocks_that_a_browser_can_run_get_buttons(read):
    assert re.findall('<div class="wk-run"(.*?)>', read("sums/one/index.html")) == ["", " data-session"]


def test_the_notebook_is_the_page(read):
    assert [(cell["cell_type"], cell["source"]) for cell in json.loads(read("sums/one.ipynb"))["cells"]] == [
        (
            "markdown",
            "# One\n\n**Result**\n\nTwice two, for \\$5:\n\n$$\n2 + 2 = 4 = 2^2\n$$\n\n"
            "See [the other](https://example.org/small/sums/two/#far) and `$HOME`.\n\n**Here**",
        ),
        (
            "markdown",
            "This notebook was made from <https://example.org/small/sums/one/>.\nTo run it, first `pip install scipy`.",
        ),
        ("code", 'print("!!! question")\n\nprint("<b>")'),
        ("markdown", "**SciPy**"),
        ("code", "import scipy"),
        (
            "markdown",
            "**Question (hard)**\n\nWhat is $\\sqrt{9}$? \n\n<details><summary>Hint</summary>\n\nSquare it.\n\n</details>\n\n"
            "<details><summary>Answer</summary>\n\nAsk [two](https://example.org/small/sums/two/).\n\n"
            "```pycon\n>>> 9**0.5\n3.0\n```\n\n</details>",
        ),
    ]


def test_search_gets_plain_words(read):
    passages = ["Twice two, for $5:", "See the other and $HOME.", "What is √9?", "Square it.", "Ask two."]
    assert json.loads(read("sums/one/search.json"))["sections"] == [
        {"anchor": "one", "heading": "One", "passages": passages}
    ]
    index = json.loads(read("assets/search.json"))
    uses = dict(zip(index["words"], index["uses"], strict=True))
    assert uses["twice"] == [[page["url"] for page in index["pages"]].index("sums/one/"), 1]
    assert "scalar" not in uses
