"""The plugin and the command, as someone with a site of their own uses them."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import suppress
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

from workings import node, typeset
from workings.page import Fault
from workings.report import annotation
from workings.serve import Handler

GOOD = """\
# On $\\ell^2$

## The sum $a_1$

$$
2 + 3 = 5
$$

![Plot of $x^2$](plot.png) and [a link](#the-sum-a1).

```python
--8<-- "snippets/demo.py"
```
"""
BAD = """\
# Faults

$$
2 + 3 = 6
$$

Then $\\oops$, [a page](gone.md) and [a section](#gone).

```python
x = 1
--8<-- "snippets/demo.py"
```
"""
NOTE_WHAT_RENDER_SETS = """\
def render(page, *arguments):
    before = dict(vars(page))
    old(page, *arguments)
    with open("set.txt", "a") as notes:
        print(*(name for name, value in vars(page).items() if value is not before.get(name)), file=notes)
p.Page.render = render
"""
EXPORT_THIS_SITE = """\
import psutil, shutil
from pathlib import Path
from workings.plugin import export
export.SOURCE, export.FOLDERS, left = Path.cwd(), [Path.cwd() / "docs"], []
shutil.rmtree = lambda *words, delete=shutil.rmtree, **options: (left.extend(psutil.Process().children()), delete(*words))
export.export(Path("out"))
print(left, end="")
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def test_a_three_line_site_gets_includes_output_and_checked_maths(project):
    project.write("docs/index.md", GOOD)
    project.write("docs/plot.png", "")
    project.write("snippets/demo.py", "from snippets.words import word\nprint(word, '$x$ *a* \\ue0000\\ue001')")
    project.write("snippets/words.py", "word = '<b>'")
    html = project.build()
    assert "&lt;b&gt; $x$ *a* \ue0000\ue001" in html
    assert len(re.findall("<mjx-container", html)) == 3
    assert 'alt="Plot of x²"' in html and "1 of 1 claim checked" in html
    assert re.search(r'href="#the-sum-a1" class="md-nav__link">.{0,200}The sum a₁', html, re.DOTALL)
    project.write("snippets/words.py", "word = '<i>'")
    assert "&lt;i&gt; $x$" in project.build()


@pytest.mark.parametrize("command", [("mkdocs", "build"), ("workings", "check", "docs/index.md")])
def test_one_run_names_every_fault(project, command):
    project.write("docs/index.md", BAD)
    project.write("snippets/demo.py", "y = 2\nprint(z)\n")
    result = project.run(*command)
    assert result.returncode == 1
    assert re.findall(r"^docs/index\.md:(\d+): ", result.stderr, re.MULTILINE) == ["4", "7", "7", "7", "11"]
    assert "snippets/demo.py:2" in result.stderr


@pytest.mark.parametrize("command", [("mkdocs", "build"), ("workings", "check", "docs")])
def test_the_navigation_and_the_timeout_come_from_the_settings(project, command):
    project.write("mkdocs.yml", "site_name: A\ntheme: material\nplugins: [workings: {timeout: 0.5}]\nnav: [index.md]\n")
    project.write("docs/index.md", "```python\nimport time\ntime.sleep(5)\n```\n")
    project.write("docs/lost.md", "# Lost\n")
    result = project.run(*command)
    assert result.returncode == 1
    assert "docs/index.md:1: the block did not finish in 0.5 seconds" in result.stderr
    assert "docs/lost.md:1: no reader can find this page" in result.stderr


def test_check_needs_no_settings_and_refuses_a_missing_page(project):
    (project.root / "mkdocs.yml").unlink()
    project.write("page.md", "So $1 + 1 = 2$.")
    assert "claims checked: 1," in project.run("workings", "check", "page.md").stdout
    missing = project.run("workings", "check", "page.md", "gone.md")
    assert missing.returncode == 2 and "no page at gone.md" in missing.stderr


@pytest.mark.parametrize("words", [("mkdocs.yml",), ("--timeout", "0", "docs"), ("--timeout", "nan", "docs")])
def test_check_refuses_a_bad_command(project, words):
    project.write("docs/index.md", "# Home\n")
    assert project.run("workings", "check", *words).returncode == 2


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize("command", [("mkdocs", "build"), ("workings", "check", "docs")])
def test_check_and_build_agree_on_a_site_with_settings_of_its_own(project, command):
    project.write(
        "mkdocs.yml",
        "site_name: A\ntheme: material\nplugins: [workings]\nnav: [a.md]\nuse_directory_urls: false\n"
        "markdown_extensions: [toc: {separator: _}]\n",
    )
    project.write("real/a.md", '# Two words\n\n[Up](#two_words) <a href="lost.html">on</a>\n')
    project.write("real/lost.md", "# Lost\n")
    (project.root / "real" / ".#a.md").symlink_to("an editor's lock")
    (project.root / "docs").symlink_to("real")
    assert re.findall(r"^(\S+):\d+: ", project.run(*command).stderr, re.MULTILINE) == ["docs/lost.md"]


@pytest.mark.parametrize("command", [("mkdocs", "build"), ("workings", "check", "docs/index.md")])
def test_a_link_to_a_file_that_is_not_published_is_broken(project, command):
    project.write("mkdocs.yml", "site_name: A\nplugins: [workings]\nexclude_docs: left.md\ndraft_docs: draft.md\n")
    project.write("docs/index.md", f"[a](../README.md)\n[b](left.md)\n[c](draft.md)\n[d]({'x' * 300})\n[e](é f.md)\n")
    for name in ("README.md", "docs/left.md", "docs/draft.md", "docs/é f.md"):
        project.write(name, "# There\n")
    assert re.findall(r"(?m)^docs/index.md:(\d)", project.run(*command).stderr) == ["1", "2", "3", "4"]


def test_a_dirty_build_is_not_stale(project):
    project.write("docs/index.md", '# Home\n\n[Up](#home)\n\n```python\n--8<-- "demo.py"\n```\n')
    project.write("demo.py", "print(6 * 7)")
    project.build()
    project.write("demo.py", "print(6 * 8)")
    assert project.run("mkdocs", "build", "--dirty").returncode == 0
    assert "<samp>48</samp>" in (project.root / "site" / "index.html").read_text("utf-8")


def test_a_page_that_another_plugin_renders_is_not_published_unchecked(project):
    project.write("mkdocs.yml", "site_name: A\ntheme: material\nplugins: [blog, workings]\n")
    project.write("docs/blog/posts/news.md", "---\ndate: 2024-01-01\n---\n# News\n\nOnly words.\n")
    project.write("docs/blog/posts/sum.md", "---\ndate: 2024-01-02\n---\n# Sum\n\n$1 + 1 = 3$\n")
    result = project.run("mkdocs", "build")
    assert result.returncode == 1
    assert re.findall(r"^(\S+): another plugin", result.stderr, re.MULTILINE) == ["docs/blog/posts/sum.md:6"]


def test_two_builds_at_once_and_a_damaged_cache_give_the_same_page(project):
    project.write("docs/index.md", "$$1 + 1 = 2$$\n\n```python\nprint(6 * 7)\n```\n")
    builds = [subprocess.Popen(project.command("mkdocs", "build", "-q"), cwd=project.root) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    page = (project.root / "site" / "index.html").read_text("utf-8")
    assert "<samp>42</samp>" in page
    entries = [path for path in (project.root / ".cache").rglob("*") if path.is_file()]
    contents = [entry.read_bytes() for entry in entries]
    for damaged in (contents[1:] + contents[:1], [content[:-5] for content in contents]):
        for entry, content in zip(entries, damaged, strict=True):
            entry.write_bytes(content)
        assert project.build() == page


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
def test_a_killed_build_leaves_nothing_running(project):
    mark = project.root / "pid"
    project.write(
        "docs/index.md",
        f"```python\nimport os, pathlib\npathlib.Path({str(mark)!r}).write_text(str(os.getpid()))\nwhile True: pass\n```\n",
    )
    build = subprocess.Popen(project.command("mkdocs", "build", "-q"), cwd=project.root)
    block = psutil.Process(int(eventually(lambda: mark.exists() and mark.read_text())))
    build.kill()
    build.wait()
    assert not psutil.wait_procs([block], timeout=20)[1]


def test_the_preview_shows_faults_stays_up_and_follows_every_kind_of_edit(project):
    project.write("docs/index.md", "# Home\n\n$$1 + 1 = 3$$\n")
    project.write("docs/other.md", "# First title\n")
    project.write("docs/draft.md", "# Draft\n\n[Up](#draft)\n")
    project.write("mkdocs.yml", "INHERIT: shared/base.yml\ntheme: material\nplugins: [workings]\nwatch: [shared]\n")
    project.write("shared/base.yml", "site_name: A\ndraft_docs: draft.md\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    server = psutil.Popen(project.command("mkdocs", "serve", "-q", "-a", address), cwd=project.root)

    def shows(text):
        def fetched():
            with suppress(OSError), urllib.request.urlopen(f"http://{address}/", timeout=60) as response:
                return text in (html := response.read().decode()) and html

        return eventually(fetched)

    try:
        shows("docs/index.md:3: ")
        project.write("docs/index.md", '```python\n--8<-- "code/demo.py"\n```\n\n<!-- figure: art.line -->\nA line.\n')
        shows("no such file")
        project.write("code/demo.py", "from helper import n\nprint('got', n)\n")
        shows("No module named &#x27;helper")
        project.write("helper.py", "n = 1\n")
        shows("got 1")
        project.write("art.py", "def line(ax):\n    'Rising'\n    ax.plot([0, 1])\n")
        assert "wk-faults" not in shows('alt="Rising"')
        project.write("helper.py", "n = 2\n")
        shows("got 2")
        project.write("art.py", "def line(ax):\n    'Falling'\n    ax.plot([1, 0])\n")
        shows('alt="Falling"')
        project.write("tied.py", "from factors import k\ndef f(x):\n    return k * x\n")
        project.write("factors.py", "k = 3\n")
        project.write("docs/index.md", "> **Given** $x > 0$.\n\n<!-- code: tied.f -->\n$$f(x) := 2x$$\n")
        shows("is false")
        project.write("factors.py", "k = 1 / 0\n")
        shows("ZeroDivisionError")
        project.write("docs/other.md", "# Second title\n")
        shows("Second title")
        project.write("shared/base.yml", "site_name: Renamed\ndraft_docs: draft.md\n")
        shows("Renamed")
    finally:
        for process in [*server.children(), server]:
            process.kill()
        server.wait()


def test_a_message_cannot_start_a_workflow_command():
    line = annotation(Fault(Path("a,b.md"), 3, "50%\n::warning::x"))
    assert line == "::error file=a%2Cb.md,line=3::a,b.md:3: 50%25%0A    ::warning::x"


def test_export_never_touches_a_folder_in_use(project):
    notes = project.write("mine/notes.txt", "keep")
    result = project.run("workings", "export", "mine")
    assert result.returncode == 1 and "in use" in result.stderr
    assert list(notes.parent.iterdir()) == [notes]


def test_export_waits_for_its_workers_before_it_deletes_their_folder(project):
    project.write("docs/index.md", "$$1 + 1 = 2$$\n\n```python\nprint(1)\n```\n")
    assert subprocess.check_output([sys.executable, "-c", EXPORT_THIS_SITE], cwd=project.root).endswith(b"[]")


def test_a_page_is_listed_once_and_the_indexes_follow(project):
    nav = "[index.md, Sums & more: [a/index.md, a/two.md, a/one.md], Manual: [b/index.md]]"
    project.write("mkdocs.yml", f"site_name: A\ntheme: material\nplugins: [workings]\nnav: {nav}\n")
    project.write("docs/index.md", "# Home\n\n<!-- contents -->\n\n`<!-- contents -->`\n")
    project.write("docs/a/index.md", "# Sums\n\n<!-- contents -->\n\n[Up](../index.md#sums-more)\n")
    project.write("docs/a/one.md", "---\ndescription: When a < b.\n---\n# On $x^2$\n")
    project.write("docs/a/two.md", "# Two\n")
    project.write("docs/b/index.md", "---\nhide: [contents]\n---\n# Manual\n")
    assert re.findall('<div class="wk-chapters">(.*?)</div>', project.build()) == [
        '<section><h3 id="sums-more"><a href="a/">Sums &amp; more</a></h3>'
        '<ul><li><a href="a/two/">Two</a></li><li><a href="a/one/">On x²</a></li></ul></section>'
    ]
    chapter = (project.root / "site/a/index.html").read_text("utf-8")
    assert '<li><a href="two/">Two</a><br></li><li><a href="one/">On x²</a><br>When a &lt; b.</li>' in chapter


def test_a_page_is_a_page_whatever_the_case_of_its_suffix(project):
    project.write("docs/index.md", "[Notes](NOTES.MD#sum)")
    project.write("docs/NOTES.MD", "# Sum\n\n$$1 + 1 = 2$$\n")
    for name in ("docs", "docs/NOTES.MD"):
        assert "claims checked: 1, not checked: 0, faults: 0" in project.run("workings", "check", name).stdout
    assert 'href="NOTES/#sum"' in project.build()


def test_materials_search_gets_formulas_and_code_and_the_page_loses_nothing(project):
    project.write(
        "docs/index.md", "# On $x^2$\n\nTake $\\alpha < y$.\n\n```text\nplain\n```\n\n```c\nint n = 1 < 2;\n```\n"
    )
    article = re.compile("<article.*</article>", re.DOTALL)
    without = article.search(project.build())[0]
    project.write("mkdocs.yml", "site_name: Mine\ntheme: material\nplugins: [search, workings]\n")
    assert article.search(project.build())[0] == without
    [entry] = json.loads((project.root / "site/search/search_index.json").read_text("utf-8"))["docs"]
    assert entry["title"] == "On x²"
    assert re.search(r"Take α ?&lt; ?y\..*plain.*int n = 1 &lt; 2;", entry["text"], re.DOTALL)


def test_maths_in_a_docstring_is_typeset_checked_and_never_stale(project):
    project.write("mkdocs.yml", "site_name: A\ntheme: material\nplugins: [mkdocstrings, workings]\nstrict: true\n")
    project.write("docs/index.md", "# Costs \\$a\\$\n\nOn $y$:\n\n::: shapes\n    options: {show_source: false}\n")
    source = 'def area():\n    r"""Of $a_1 * b_1 * \\pi$.\n\n    $$2 + 2 = 4$$\n\n    >>> area()\n    1\n    """\n'
    project.write("shapes.py", source)
    html = project.build()
    assert re.findall('data-tex="(.*?)"', html) == ["y", "a_1 * b_1 * \\pi", "2 + 2 = 4"]
    assert "1 of 1 claim checked" in html and "Costs $a$" in html
    assert '<path d="M' in html
    project.write("shapes.py", source.replace("= 4", "= 5"))
    assert re.search(
        r"docs/index.md:1: in a docstring.*2 \+ 2 = 5.*is false", project.run("mkdocs", "build").stderr, re.S
    )


def test_maths_or_code_that_a_plugin_adds_to_the_markdown_is_not_published_unchecked(project):
    project.write("mkdocs.yml", "site_name: A\ntheme: material\nplugins: [workings]\nhooks: [hook.py]\n")
    project.write(
        "hook.py",
        "def on_page_markdown(markdown, **_):\n    return markdown + '\\n\\nSo $x^2$.\\n\\n~~~py\\n1/0\\n~~~'\n",
    )
    project.write("docs/index.md", "Costs \\$a\\$.\n\n- A\n\n  ```python\n  if 1:\n  \tprint(1)\n  ```\n")
    assert re.findall(r"another plugin adds.* (\S+), which", project.run("mkdocs", "build").stderr) == [
        "$x^2$",
        "`1/0`",
    ]


def test_a_figure_is_drawn_wherever_it_stands_and_an_odd_fence_stays_code(project):
    figure = "<!-- figure: art.line -->\n"
    project.write("art.py", "def line(ax):\n    'Rising'\n    print('drawn', end='')\n")
    project.write(
        "docs/index.md", f"- {figure}  One\n- Next\n\n<div>\n{figure}Two\n</div>\n\n```text wrap\n<u>\n\n</u>\n```\n"
    )
    html = project.build()
    assert re.findall("<figcaption>(.*?)</figcaption>", html) == ["One", "Two"] and "&lt;u&gt;" in html


def test_what_is_kept_from_the_last_build_changes_nothing(project):
    """This pins all that `Page.render` sets, since a kept page does not go through it."""
    settings = "site_name: A\ntheme: {name: material, custom_dir: theme}\nplugins: [workings]\nhooks: [hook.py]\n"
    project.write("mkdocs.yml", settings + "markdown_extensions: [toc: {permalink: A}]\n")
    project.write("theme/main.html", '{% extends "base.html" %}{% block footer %}First{% endblock %}')
    project.write("hook.py", "import mkdocs.structure.pages as p\nold = p.Page.render\n" + NOTE_WHAT_RENDER_SETS)
    project.write("docs/index.md", '# A *title*\n\n## Part\n\n[On](b/index.md#b)\n\n--8<-- "part.md"\n')
    project.write("docs/b/index.md", "# B\n")
    project.write("part.md", "One")
    first, noted = project.build(), project.root / "set.txt"
    assert set(noted.read_text().split()) == {
        "content",
        "toc",
        "_title_from_render",
        "present_anchor_ids",
        "links_to_anchors",
    }
    noted.unlink()
    assert project.build() == first and not noted.exists()
    project.write("part.md", "Two")
    project.write("theme/main.html", '{% extends "base.html" %}{% block footer %}Other{% endblock %}')
    assert project.build() == first.replace("<p>One", "<p>Two").replace("First", "Other")
    project.write("mkdocs.yml", settings + "markdown_extensions: [toc: {permalink: Z}]\n")
    assert ">Z</a>" in project.build()
    project.write("mkdocs.yml", settings + "markdown_extensions: [toc: {permalink: Z}]\nuse_directory_urls: false\n")
    assert 'href="b/index.html#b"' in project.build()


def test_a_warning_of_mkdocs_fails_every_strict_build(project):
    project.write("mkdocs.yml", "site_name: A\nplugins: [workings]\nvalidation: {unrecognized_links: warn}\n")
    project.write("docs/index.md", "[On](b/)")
    project.write("docs/b.md", "# B\n")
    for _ in range(2):
        assert (
            "Aborted with 1 warnings" in (result := project.run("mkdocs", "build", "--strict")).stdout + result.stderr
        )


def test_with_no_network_the_first_fetch_says_so(monkeypatch, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setattr(node, "USER_CACHE", tmp_path / "cache")
        with pytest.raises(node.InstallFailed, match=r"(?s)needs the network.*ECONNREFUSED") as failure:
            node.node_modules(Path(typeset.__file__).parent)
    assert len(str(failure.value).splitlines()) <= 5 and "node:" not in str(failure.value)


def test_an_export_is_served_with_types_that_a_browser_accepts(tmp_path, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_: ("text/plain", None))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name, kind in {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}.items():
            (tmp_path / name).touch()
            with urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}/{name}") as response:
                assert response.headers["Content-Type"] == kind
        server.shutdown()
