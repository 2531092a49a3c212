import itertools
import re
from pathlib import Path

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings import render
from workings.page import Block, Figure, Formula, Given, Heading, Link
from workings.scan import scan


def scanned(text, root=Path()):
    return scan(root / "page.md", root, text)


def html_of(page):
    extensions = [*render.EXTENSIONS, "footnotes", "def_list"]
    return markdown.markdown(render.markdown_of(page, {}), extensions=extensions, extension_configs=render.DEFAULTS)


def faults(page):
    return [(fault.line, fault.message) for fault in page.faults]


@pytest.mark.parametrize(
    "info",
    [
        *["python", "py", "Python", "python3", "py3", " python", "ipython3", "{.python}", "{ .py .wide }", "{python}"],
        *['python title="a b.py"', "python title=a.py", "python{1,2}", "python,ignore", "{code-cell} python"],
        *['{title="x.txt" .python}', "python notest", "python:demo.py", "{code-cell}"],
    ],
)
@pytest.mark.parametrize("ticks", ["```", "~~~", "`````"])
def test_every_spelling_of_a_python_fence_is_a_block_and_renders_as_code(ticks, info):
    page = scanned(f"Text\n{ticks}{info}\nprint(1)\n{ticks}\nMore")
    assert [(block.line, block.code) for block in page.all(Block)] == [(2, "print(1)\n")]
    assert '<span class="nb">print</span>' in html_of(page)


CONTAINERS = {
    "note": ("!!! note\n\n", "    ", "div"),
    "note without a gap": ('!!! note "Title"\n', "    ", "div"),
    "fold": ("???+ tip\n\n", "    ", "details"),
    "tab in a note": ('!!! note\n\n    === "A"\n\n', "        ", "div"),
    "quote": ("> Said:\n>\n", "> ", "blockquote"),
    "quote in a quote": ("> > Said:\n", "> > ", "blockquote"),
    "two-space item": ("- Item\n\n", "  ", "li"),
    "three-space item": ("1. Item\n\n", "   ", "li"),
    "item without a gap": ("Steps:\n1) Item\n", "   ", "li"),
    "tab-indented item": ("- Item\n\n", "\t", "li"),
    "item with pasted spaces": ("-\u00a0Item\n\n", "\u00a0" * 4, "li"),
    "item with a tab after its marker": ("1.\tItem\n\n", "\t", "li"),
    "nested item": ("- A\n  - B\n\n", "    ", "li"),
    "item under an item's second paragraph": ("- A\n\n    Steps:\n    1. B\n\n", "        ", "ol"),
    "item in a quote": ("> - Item\n>\n", ">   ", "li"),
    "footnote": ("See[^a].\n\n[^a]: Note\n\n", "    ", "li"),
    "footnote that starts below its name": ("See[^a].\n\n[^a]:\n    Note\n\n", "    ", "li"),
    "definition": ("Term\n:   Meaning\n\n", "    ", "dd"),
    "HTML": ('<div markdown="1">\n\n', "", None),
}


@pytest.mark.parametrize(("opening", "prefix", "tag"), CONTAINERS.values(), ids=CONTAINERS)
def test_blocks_and_displays_in_containers(opening, prefix, tag):
    inside = ["```python", "if 1:", "    print('$a$')", "", "```", "", "$$", "a", "- b", "> c", "$$"]
    page = scanned(opening + "".join(f"{prefix}{line}\n" for line in inside))
    start = opening.count("\n")
    assert [(block.line, block.code) for block in page.all(Block)] == [(start + 1, "if 1:\n    print('$a$')\n\n")]
    assert [(formula.line, formula.tex) for formula in page.formulas] == [(start + 8, "a\n- b\n> c")]
    html = html_of(page)
    assert "```" not in html and '<span class="nb">print</span>' in html
    assert not tag or re.search(f"<{tag}.*\ue002.*\ue000.*</{tag}>", html, re.DOTALL)


@pytest.mark.parametrize(("opening", "prefix", "_"), [*CONTAINERS.values(), ("Words ", "", None)])
def test_nothing_in_a_comment_is_published(opening, prefix, _):
    inside = ["<!--", "Old", "", "$$1 = 2$$", "", "```python", "1 / 0", "```", "-->"]
    html = html_of(scanned(opening + "".join(f"{prefix}{line}\n" for line in inside)))
    assert not re.search(r"Old|1 = 2|highlight|--", re.sub(r"<!--.*?-->", "", html, flags=re.DOTALL))


@pytest.mark.parametrize(
    "info",
    [
        "html showLineNumbers",
        "text title=a.txt",
        "js{1,2}",
        'python hl_lines="1,2"',
        "python title='a \"b\"'",
        "{.python",
    ],
)
def test_a_fence_with_an_unknown_option_is_still_code(info):
    html = html_of(scanned(f"```{info}\n'<b>'\n\n'*a*'\n```"))
    assert "<pre>" in html and not re.search("<b>|<em>|```", html)


@pytest.mark.parametrize("settings", ['"title": A\ntags:\n- a', "\n\ntitle: A\ntags:\n  - a"])
def test_front_matter_is_whatever_mkdocs_takes_for_it(settings):
    text = f"---\n{settings}\n---\n"
    assert render.markdown_of(scanned(text), {}).startswith(text)


def test_what_is_indented_in_raw_html_is_run_and_checked():
    page = scanned("<details>\n<details>A</details>\n\n    ```python\n    1 / 0\n    ```\n\n    $$x$$\n\n</details>")
    assert [block.code for block in page.all(Block)] == ["1 / 0\n"]
    assert [formula.tex for formula in page.formulas] == ["x"]


def test_a_fence_on_the_line_of_a_list_marker():
    page = scanned("- ```python\n  if 1:\n      print(1)\n  ```\n- Next\n")
    assert [block.code for block in page.all(Block)] == ["if 1:\n    print(1)\n"]
    assert html_of(page).count("<li>") == 2


def test_a_three_space_list_stays_one_list():
    assert html_of(scanned("1. One\n\n   $$\n   x\n   $$\n\n2. Two\n")).count("<ol>") == 1


@pytest.mark.parametrize(
    "text",
    [
        "a | b\n- | -\n1 | 2",
        "a | b\n--- | ---\n- | 2\n+ | 3\n> 4 | 5",
        "/// note\n- a\n- b\n///\n\nAfter",
        "/// note\n> Said\n///\n\nAfter",
        '<div markdown="1">\n> Said\n</div>\n\nAfter',
        "Type `a\n- b` here",
        "- a\n    - b\nlazy\n- c\n\n1. d\n\n    e\n\n2. f",
        "Term\n:   One\n:   Two\n\nA[^1]  \nbreak\n\n[^1]: Note\n    wrapped",
        "Code:\n\n    a\n\n\n    - b\n\n> c\n>\n> > d",
        "```python { .no-copy #name }\nx = 1\n```",
    ],
)
def test_ordinary_markdown_renders_as_it_does_without_the_scan(text):
    def html(source):
        extensions = [*render.EXTENSIONS, "footnotes", "def_list", "pymdownx.blocks.admonition"]
        return re.sub("<p>\ue002.*", "", markdown.markdown(source, extensions=extensions)).split()

    assert html(render.markdown_of(scanned(text), {})) == html(text)


def test_an_item_may_follow_a_fence_and_its_text_without_a_gap():
    assert html_of(scanned("1. One\n    ```sh\n    ls\n    ```\n    Then\n2. Two\n")).count("<li>") == 2


def test_a_block_runs_with_the_spaces_that_the_page_shows_for_a_tab():
    page = scanned("```python\nprint('\t')\n```")
    assert page.all(Block)[0].code == "print(' ')\n" and ">' '<" in html_of(page)


@pytest.mark.parametrize(
    "text",
    [
        '````markdown\n```python\n--8<-- "gone.py"\n```\n$x$\n````',
        "~~~text\n```python\n1 / 0\n```\n~~~",
        "Shown:\n\n    ```python\n    $x$\n\n    1 / 0\n    ```",
        "<!--\n\n```python\n1 / 0\n```\n\n$x$\n-->",
        "<pre>\n$x$\n\n$y$\n</pre>",
        "```bash\necho $a$b $$\n```",
        "Use `$x$`, ``$`y`$`` or <code>$z$</code>, and `$$`.",
        r"Costs \$1 or \$2.",
        "From $5 to $6, $5-$6, $5/$6, ($5) or ($6); US$5 or C$7.",
        "It is 5$ or 6$.",
        "It is $$$ at $ 5 and $ 6.",
        "Plot df$x against df$y, lm(d$y ~ d$x), a$b_1/a$b_2, f(x)$re + z[1]$im and df2$x = 3.",
        "In PHP, $a.$b and $row->$key; in a shell, ${HOME}/${USER} and $(CC)/$(LD).",
        "Set $HOME/$USER and $PATH:$HOME.",
        "| a | b |\n| - | - |\n| $3 | $4 |\n|$5|$6|",
        '[Link](https://example.org/$a$) <img alt="$b$">',
        r"An escaped \[bracket\] here.",
    ],
)
def test_what_only_looks_like_code_or_maths(text):
    page = scanned(text)
    assert (page.all(Block), page.formulas, page.faults) == ([], [], [])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("A $x$ and $y$.", [("x", False), ("y", False)]),
        ("The $n$th, for $5 ($k$ times)", [("n", False), ("k", False)]),
        ("CO$_2$, H$_2$O, top$k$, 2$\\times$3, 设$x$为", [(tex, False) for tex in ("_2", "_2", "k", "\\times", "x")]),
        ("Take df$x and then ($\\alpha$), or df$y for $z$", [("\\alpha", False), ("z", False)]),
        ("Padded $ x + y $ and $\\alpha $.", [("x + y", False), ("\\alpha", False)]),
        ("Wrapped $a +\nb$ here", [("a +\nb", False)]),
        ("Wrapped $a\n+ b$ and $c\n> d$ here", [("a\n+ b", False), ("c\n> d", False)]),
        ("So $1 + 1 = 3 $, $ f(x) $ and $ n$.", [("1 + 1 = 3", False), ("f(x)", False), ("n", False)]),
        ("<table>\n  <tr>\n\n    <td>$x$</td>\n\n    <td>$y$</td></tr></table>", [("x", False), ("y", False)]),
        ("GitHub's $`a*b*c`$", [("a*b*c", False)]),
        (r"$\text{if $x$} = \$5$", [(r"\text{if $x$} = \$5", False)]),
        (r"\(a\) then \[ b \] then $$c$$.", [("a", False), ("b", True), ("c", True)]),
        ("\\[a\\]", [("a", True)]),
        ("$$\na\n\nb\n$$", [("a\n\nb", True)]),
        ("$$a$$\n$$b$$", [("a", True), ("b", True)]),
        ("$$\na\n=\nb\n$$", [("a\n=\nb", True)]),
        (
            "\\begin{align*}\na \\\\[2pt]\n+ b\n\\end{align*}",
            [("\\begin{align*}\na \\\\[2pt]\n+ b\n\\end{align*}", True)],
        ),
        ("\\begin{array}{c}a\\end{array}", [("\\begin{array}{c}a\\end{array}", True)]),
        ("Pasted $\u00a01 = 2\u00a0$", [("1 = 2", False)]),
        ("[1]: $x$ holds", [("x", False)]),
        ("<table><tr><td>\n\n    $x$\n\n</td></tr></table>\n\n    $code$", [("x", False)]),
        ("<div markdown>\n\n    $code$\n\n</div>\n\n<hr>\n\n    $code$\n\n$x$", [("x", False)]),
        ("~~~math\na\n~~~", [("a", True)]),
        ('!!! note "About $x$"\n    And $y$', [("x", False), ("y", False)]),
        ("$a<b$ and $c>d$", [("a<b", False), ("c>d", False)]),
    ],
)
def test_every_spelling_of_maths(text, found):
    page = scanned(text)
    assert [(formula.tex, formula.display) for formula in page.formulas] == found
    assert not page.faults
    assert html_of(page).count("\ue000") == len(found)


def test_the_parts_of_a_page_come_in_order_with_their_lines():
    page = scanned(
        "---\ntitle: $no$\n---\n# On $t$\n\n> **Given** $x$ odd,\n> $y$.\n\n<!-- code: a.b -->\n<!-- unchecked: too\n"
        "hard -->\n$$\nz\n$$\n\nSub\n---\n\n| $u$ |\n| - |\n\n$v$ <!-- unchecked: why -->, [see](b.md#c).\n\n"
        "<!-- figure: f.g -->\nCaption\n"
    )
    kinds = [Heading, Formula, Given, Formula, Heading, Formula, Formula, Link, Figure]
    assert [(type(item), item.line) for item in page.items] == list(
        zip(kinds, [4, 4, 6, 13, 16, 19, 22, 22, 24], strict=True)
    )
    _, title, hypotheses, display, _, cell, marked, link, figure = page.items
    assert [getattr(part, "tex", part) for part in hypotheses.parts] == [" ", "x", " odd,\n", "y", "."]
    assert (display.code, display.unchecked, marked.unchecked) == (("a.b",), "too hard", "why")
    assert title.in_heading and cell.in_table and not marked.in_table
    assert (link.target, figure.function) == ("b.md#c", "f.g")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("A\n\n```python\nprint(1)\n", 3, "never closed"),
        ("!!! note\n    ```python\n    print(1)\n```\n```", 2, "never closed"),
        ("A\n\n$$\nx\n\n## Next\n\n$$y$$", 3, "never closed"),
        ("A\n$\\alpha is small", 2, "never closed"),
        ("So $x_1 is small", 1, "never closed"),
        ("A\n\n\\begin{align}\nx", 3, "never closed"),
        ("!!! note\n\n        ```python\n        1 / 0\n        ```", 3, "indented too far"),
        ("- A\n\n        ```pycon\n        >>> 1\n        ```", 3, "indented too far"),
        ("```python\n--8<--\n```", 2, "never closed"),
        ("<!-- note\n\nText", 1, "never closed"),
        ("<!-- unchecked: why -->\n\nProse\n\n$$x$$", 1, "belongs to no formula"),
        ("<!-- assume -->\n\n## Next", 1, "belongs to no formula"),
        ("<!-- given -->", 1, "say what"),
        ("A\n\n<!-- given: x is real -->", 3, "declares nothing"),
        ("A\n\n<!-- given: $y$, $x \\in A -->", 3, "never closed"),
        ("<!-- unchecked -->\n$$x$$", 1, "say why"),
        ("<!-- figure: a.b -->\n\nCaption", 1, "caption"),
        ("A\n<!-- figure: a.b --> Caption", 2, "a line of its own"),
        ("---\ndescription: a: b\n---\n", 1, "YAML"),
        ("x" * 1_000_001, 1, "at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_line_and_cause(text, line, said):
    [(found, message)] = faults(scanned(text))
    assert found == line and said in message


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_page_in_another_encoding_is_named(tmp_path, encoding):
    (tmp_path / "page.md").write_text("# Cafe\n\n" + ("é" if encoding == "cp1252" else ""), encoding)
    assert "UTF-8" in scan(tmp_path / "page.md", tmp_path).faults[0].message


@pytest.fixture
def root(tmp_path):
    files = {
        "a.py": "\ufeffone = 1\r\nif one:\r\n    # --8<-- [start:body]\r\n    two = 2\r\n    # --8<-- [end:body]\r\n",
        "open.py": "# --8<-- [start:body]\nx = 1\n",
        "loop.py": '--8<-- "loop.py"\n',
        "empty.py": "\n",
        "part.md": 'So $x$.\n\n```python\n--8<-- "a.py:1:1"\n```\n',
        ".env": "SECRET=1\n",
        "../outside.txt": "private\n",
    }
    root = tmp_path / "project"
    root.mkdir()
    for name, text in files.items():
        (root / name).write_text(text, "utf-8", newline="")
    (root / "image.png").write_bytes(b"\x89PNG\xff")
    return root


@pytest.mark.parametrize(
    ("include", "code"),
    [
        ('--8<-- "a.py"', "one = 1\nif one:\n    two = 2\n"),
        ("-8<- 'a.py:body'  ", "two = 2\n"),
        ('--8<-- "./a.py::1"', "one = 1\n"),
        ("--8<--\na.py:1:1\n\na.py:body\n--8<--", "one = 1\ntwo = 2\n"),
        ('def f():\n    --8<-- "a.py:1:1"', "def f():\n    one = 1\n"),
    ],
)
def test_includes(root, include, code):
    assert [block.code for block in scanned(f"```python\n{include}\n```", root).all(Block)] == [code]


def test_an_include_in_a_display_is_expanded(root):
    assert [formula.tex for formula in scanned('$$\n--8<-- "a.py:1:1"\n$$', root).formulas] == ["one = 1"]


def test_a_list_of_includes_may_hold_pages_with_fences(root):
    page = scanned("--8<--\npart.md\npart.md\n--8<--\n", root)
    assert (len(page.all(Block)), page.faults) == (2, [])


def test_included_markdown_is_scanned_too(root):
    page = scanned('!!! note\n\n    --8<-- "part.md"\n', root)
    assert [(type(item), item.line) for item in page.items] == [(Formula, 3), (Block, 3)]
    assert page.all(Block)[0].lines[0].origin == "a.py:1 < part.md:4"


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ('"gone.py"', "no such file"),
        ('"."', "no such file"),
        ("a.py", "straight quotes"),
        ("“a.py”", "straight quotes"),
        ('"a.py:3:9"', "which has 5"),
        ('"a.py:2:1"', "which has 5"),
        ('"a.py:other"', "marker"),
        ('"open.py:body"', "marker"),
        ('"loop.py"', "includes itself"),
        ('"empty.py"', "empty"),
        ('"image.png"', "UTF-8"),
        ('".env"', "hidden"),
        ('"../outside.txt"', "outside"),
        ('"https://example.org/a.py"', "in this project"),
    ],
)
def test_a_bad_include_is_a_fault_and_its_block_is_not_run(root, target, said):
    page = scanned(f"```python\n--8<-- {target}\n```", root)
    [(line, message)] = faults(page)
    assert line == 2 and said in message and not page.all(Block)


def test_a_lab_keeps_the_lines_of_its_script():
    script = "# %% [markdown]\n# # Title\n#\n# So $x$.\n\n# %%\na = 1\n\n# a comment\n\n\n# %%\nprint(a)\n"
    page = scan(Path("lab.py"), Path(), script)
    assert [(formula.line, formula.tex) for formula in page.formulas] == [(4, "x")]
    assert [(cell.line, cell.code) for cell in page.all(Block)] == [(6, "a = 1\n\n# a comment\n"), (12, "print(a)\n")]


def test_a_labs_lines_for_the_shell_and_the_editor_are_not_text():
    script = "#!/usr/bin/env python\n# -*- coding: utf-8 -*-\n# ---\n# title: A\n# ---\n"
    assert render.markdown_of(scan(Path("lab.py"), Path(), script), {}).strip() == "---\ntitle: A\n---"


def test_code_above_the_first_cell_of_a_lab_is_not_taken_for_text():
    [(line, message)] = faults(scan(Path("lab.py"), Path(), "# A lab\nimport math\n\n# %%\nprint(1)\n"))
    assert line == 2 and "in no cell" in message


@pytest.mark.parametrize("marks", list(itertools.permutations(["assume", "code: a.b", "given: $x \\in A$"])), ids=str)
@pytest.mark.parametrize("container", ["note", "tab in a note", "quote", "three-space item", "HTML"])
def test_an_assumption_and_a_quiet_given_stand_beside_a_tie_in_any_order(container, marks):
    opening, prefix, _ = CONTAINERS[container]
    lines = [*(f"<!-- {mark} -->" for mark in marks), "$$", "x = 1", "$$", "", "$$y$$"]
    page = scanned(opening + "".join(f"{prefix}{line}\n" for line in lines))
    declared, assumed, other = (item for item in page.items if isinstance(item, Given | Formula))
    assert declared.quiet and [part.tex for part in declared.parts if isinstance(part, Formula)] == [r"x \in A"]
    assert (assumed.assumed, assumed.code, assumed.line) == (True, ("a.b",), opening.count("\n") + 5)
    assert (other.assumed, other.code, page.faults) == (False, (), [])


@pytest.mark.parametrize("prefix", ["", "    ", "> "])
def test_a_quiet_given_may_wrap_anywhere(prefix):
    lines = ["Words. <!--", "given: $x \\in", "A$ odd,", "", "- $y", "> 0$ & <b> -->", "More $z$."]
    page = scanned("!!! note\n\n" * (prefix == "    ") + "".join(f"{prefix}{line}\n" for line in lines))
    declared, formula = page.items
    start = 2 * (prefix == "    ")
    found = [(part.line - start, part.tex) for part in declared.parts if isinstance(part, Formula)]
    assert (found, formula.tex, page.faults) == ([(2, "x \\in\nA"), (5, "y\n> 0")], "z", [])
    assert "<b>" not in html_of(page)


def test_a_quiet_given_is_no_part_of_the_given_line_that_it_follows():
    page = scanned("> **Given** $x$. <!-- given: $y$ -->\n\n<!-- assume --> $z = 1$ and $w$\n")
    assert [(item.quiet, item.parts[1].tex) for item in page.all(Given)] == [(False, "x"), (True, "y")]
    assert [(item.tex, item.assumed) for item in page.all(Formula)] == [("z = 1", True), ("w", False)]


def test_a_page_that_cannot_be_read_is_a_fault(tmp_path):
    assert "cannot read" in scan(tmp_path / "gone.md", tmp_path).faults[0].message


def test_a_table_under_a_comment_is_a_table():
    assert scanned("<!-- note -->\n| a |\n| - |\n| $x$ |").formulas[0].in_table


BITS = [
    "$",
    "$$",
    "```",
    "```python",
    "\n",
    "\n\n",
    "    ",
    "> ",
    "- ",
    "!!! note",
    "x",
    "\\[",
    "\\]",
    "<!--",
    "-->",
    "# ",
    "`",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(BITS), max_size=25).map("".join))
def test_any_text_is_scanned_with_lines_inside_the_file(text):
    page = scanned(text)
    assert all(1 <= part.line <= text.count("\n") + 1 for part in [*page.items, *page.faults])
