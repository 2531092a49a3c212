"""Each page is visited light on a phone. Colours come from the theme, so one in each folder stands for the dark."""

import re
from pathlib import Path

import pytest

from workings.node import node_modules

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
SOURCES = sorted([*DOCS.rglob("*.md"), *DOCS.glob("labs/*.py")])
PAGES = [re.sub(r"(^|(?<=/))index/$", "", f"{path.relative_to(DOCS).with_suffix('').as_posix()}/") for path in SOURCES]
IN_THE_DARK = list({path.rstrip("/").rpartition("/")[0] or path: path for path in PAGES}.values())

UNFOLD = """async () => {
    for (const details of document.querySelectorAll("article details")) details.open = true;
    const css = "* { content-visibility: visible !important; transition: none !important }"
        + ".md-typeset .tabbed-block { display: block }";
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
    await new Promise((done) => setTimeout(done, 50));
}"""
# Axe has no rule for MathML's elements, which are half of a page's, and "region" is never serious.
VIOLATIONS = """async () => {
    for (const math of document.querySelectorAll("math")) math.replaceChildren(math.textContent);
    const { violations } = await axe.run({ resultTypes: ["violations"], rules: { region: { enabled: false } } });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
DISPLAYS = """() => [...document.querySelectorAll("mjx-container[display]")].map((each) => ({
    fits: each.scrollWidth <= each.clientWidth + 1, size: parseFloat(getComputedStyle(each).fontSize) }))"""
STRANDED = """() => [...document.querySelectorAll("mjx-container:not([display])")]
.filter(({ lastChild, nextSibling }) => {
    if (!/^[,.;:)]/.test(nextSibling?.data ?? "")) return false;
    const mark = new Range();
    mark.setStart(nextSibling, 0);
    mark.setEnd(nextSibling, 1);
    return mark.getBoundingClientRect().left < lastChild.previousSibling.getBoundingClientRect().right - 3;
}).map((formula) => formula.dataset.tex)"""


def violations(page):
    page.evaluate((node_modules(HERE) / "axe-core" / "axe.min.js").read_text("utf-8"))
    return page.evaluate(VIOLATIONS)


@pytest.mark.parametrize("path", PAGES)
def test_light_on_a_phone(browse, path):
    page = browse(path, phone=True)
    assert not page.missing
    assert not re.search(r"[\\$\ue000-\ue004]", page.title() + page.text_content(".md-sidebar--secondary"))
    assert not [url for url in page.requested if "vendor/" in url or "search" in url]
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not page.evaluate(STRANDED)
    displays = page.evaluate(DISPLAYS)
    assert sum(display["fits"] for display in displays) >= 0.9 * len(displays)
    assert all(display["size"] >= 13 for display in displays)
    assert not violations(page)


@pytest.mark.parametrize("path", IN_THE_DARK)
def test_dark_on_a_desktop(browse, path):
    page = browse(path, color_scheme="dark")
    assert page.get_attribute("body", "data-md-color-scheme") == "slate"
    page.evaluate(UNFOLD)
    assert not violations(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_search_dialog_and_a_lost_page(visit, scheme):
    page = visit("regression/no-such-page/", color_scheme=scheme)
    assert not violations(page)
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("least squares")
    page.locator(".wk-search a").first.wait_for()
    assert not violations(page)


def test_axe_sees_a_planted_violation(visit):
    page = visit("")
    page.evaluate("document.querySelector('h1').style.color = '#eee'")
    assert any(found.startswith("color-contrast") for found in violations(page))
