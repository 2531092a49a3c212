"""The scan finds the blocks and formulas that markdown-it-py does, on the site and on generated pages."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from workings.page import Block, Formula, Given, Heading
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
ORACLE = MarkdownIt().use(front_matter_plugin).use(admon_plugin).use(dollarmath_plugin, double_inline=True)


def squeezed(tex):
    """The oracle leaves a quote's markers inside a display."""
    return " ".join(re.sub(r"\n[ >]*", " ", tex).split())


def by_the_oracle(text):
    """It has no tabs, which nest as admonitions do, and gives an inline formula no line."""
    found = []
    for token in ORACLE.parse(re.sub(r'(?m)^([ >]*)=== "', r'\1!!! tab "', text)):
        if token.type == "fence" and token.info.split()[:1] in (["python"], ["pycon"]):
            found.append(("block", token.map[0] + 1, None if "--8<--" in token.content else token.content))
        elif token.type == "heading_open":
            found.append(("heading", token.map[0] + 1, int(token.tag[1])))
        for part in [token, *(token.children or [])]:
            if part.type.startswith("math"):
                found.append(("formula", part.type != "math_inline", squeezed(part.content)))
    return found


def by_the_scan(text):
    page, found = scan(ROOT / "page.md", ROOT, text), []
    assert not page.faults
    for item in page.items:
        if isinstance(item, Block):
            found.append(("block", item.line, None if any(line.origin for line in item.lines) else item.code))
        elif isinstance(item, Heading):
            found.append(("heading", item.line, item.level))
        shown = item.parts if isinstance(item, Given) and not item.quiet else [item]
        found += [("formula", part.display, squeezed(part.tex)) for part in shown if isinstance(part, Formula)]
    return found


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/**/*.md")), ids=lambda path: path.relative_to(ROOT).as_posix())
def test_on_the_site(page):
    text = re.sub(r"\n{3,}", "\n\n", page.read_text("utf-8-sig"))  # the oracle ends a box at two blank lines
    assert by_the_scan(text) == by_the_oracle(text)


SPANS = ["words", "$a_1 * b_1$", r"$\{x\} < y$", "`$code$`", r"\$5", "*stress $z$*", "[on $w$](a.md)", "<!-- $no$ -->"]
PARAGRAPHS = st.lists(st.sampled_from(SPANS), max_size=4).flatmap(
    lambda spans: st.sampled_from([" ", "\nand "]).map(lambda gap: gap.join(["Some", *spans]))
)
LEAVES = PARAGRAPHS | st.sampled_from(
    [
        "## On $h$",
        "$$\nx + 1\n= y\n$$",
        "$$c$$",
        "```python\nif 1:\n    print('$a$')\n\n# no heading\n```",
        "~~~~python\n```\n~~~~",
        "````text\n```python\n$b$\n```\n````",
        "Code:\n\n    $d$\n    ```sh",
        "<!--\n$e$\n-->",
    ]
)
WRAPPINGS = [("> ", "> "), ("- Item\n\n  ", "  "), ("1. Item\n\n   ", "   "), ("-   Item\n\n    ", "    ")]
WRAPPINGS += [(f"{box}\n\n    ", "    ") for box in ("!!! note", '??? tip "On $t$"', '=== "Tab"')]


def wrapped(wrapping, parts):
    opening, prefix = wrapping
    return opening + "\n\n".join(parts).replace("\n", "\n" + prefix)


NESTED = st.recursive(
    LEAVES,
    lambda inner: st.builds(wrapped, st.sampled_from(WRAPPINGS), st.lists(inner, min_size=1, max_size=3)),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.lists(NESTED, max_size=3).map(lambda parts: "# Title\n\n" + "\n\n".join(parts) + "\n"))
def test_on_generated_pages(text):
    assert by_the_scan(text) == by_the_oracle(text)
