"""Formulas and their marks, on small sites made for the purpose."""

import io
import re
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_every_page import STRANDED, violations

# The verdicts are written here, so that these tests do not depend on how the checker samples.
VERDICTS = r"""
from mkdocs.plugins import event_priority
from workings.equations.verdict import Story, Verdict

SOURCE = 'def pairs():\n    return sum(a < b for a in range(4) for b in range(4))\n\n\nprint("<b>", pairs())\n'
VERDICTS = {
    "(x + y)^2 = (y + x)^2": Verdict(checked=1, points=24, givens=(0, 1)),
    "x + x = 2x = x + x": Verdict(checked=2, points=30, givens=(0,)),
    "z + y = y + z": Verdict(checked=1, points=12, givens=(1, 2)),
    r"\binom{4}{2} = 6": Verdict(checked=1, points=1, stories=(Story("dice.pairs", "counting", SOURCE),)),
    "x = 23": Verdict(in_passing=1),
}

@event_priority(-101)
def on_files(files, config):
    worked = config.plugins["workings"].worked["sums/marks.md"]
    worked.verdicts.update({each: VERDICTS[each.tex] for each in worked.page.formulas if each.tex in VERDICTS})
"""
MARKS = r"""# Marks

> **Given** $x \in \mathbb{R}$ *nonzero*.

Before.

<!-- given: $y \in \mathbb{R}$ -->

After.

!!! result

    $$
    (x + y)^2 = (y + x)^2
    $$

$$
x + x = 2x = x + x
$$

There are $\binom{4}{2} = 6$ pairs, when $x = 23$. Also $1 + 1 = 2$ <!-- unchecked: beyond <reach> -->.

!!! question "Easy"

    > **Given** $z \in \mathbb{R}$.

    <!-- name: swap -->
    Is this so?

    ??? hint

        Swap them.

    ??? answer

        $$
        z + y = y + z
        $$
"""
SUM = " + ".join("abcdefghijklmnopqrstuvwxyz")
DRAWINGS = rf"""# Drawings

First $a^2$, then $\frac{{1}}{{b}}$ and the end.

$$
c + d
$$

Long ${SUM}$, and whole $\dfrac{{{SUM}}}{{2}}$.

| $\left(\begin{{array}}{{c|c}} a & b \end{{array}}\right)$ | $x_j^T r$ | And many more words than fit |
| --- | --- | --- |
| $(a + b + c + d)^2$ | Incomprehensibilities | Incomprehensibilities |

$$
\begin{{array}}{{c}} \hspace{{9em}} \\ \hdashline \hspace{{9em}} \end{{array}}
$$

$$
\begin{{align}} &a + b + c + d \label{{one}} \\ &\begin{{matrix}} 1 \\ 2 \end{{matrix}} \label{{two}} \end{{align}}
$$

Marked $\bbox[yellow, 9px]{{x}}$.
"""


def build(root, config, pages):
    for name, text in {"mkdocs.yml": config, **pages}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    result = subprocess.run([sys.executable, "-m", "mkdocs", "build", "-s"], cwd=root, capture_output=True, text=True)
    assert not result.returncode, result.stderr


@pytest.fixture(scope="module")
def address(serve, tmp_path_factory, pytestconfig):
    """This site's theme on a few pages, and under instant/ a stranger's site with Material's instant navigation."""
    root, ours = tmp_path_factory.mktemp("formulas"), pytestconfig.rootpath.as_posix()
    address = serve(root / "site")
    config = f"""
        INHERIT: "{ours}/mkdocs.yml"
        theme: {{custom_dir: "{ours}/theme"}}
        watch: []
        plugins: [workings, workings-reference]
        hooks: [verdicts.py]
        nav: [drawings.md, sheet.md, {{Sums: [sums/marks.md]}}]"""
    sheet = "# Sheet\n\n<!-- gathered: results -->\n"
    pages = {"docs/drawings.md": DRAWINGS, "docs/sheet.md": sheet, "docs/sums/marks.md": MARKS}
    build(root, config, pages | {"verdicts.py": VERDICTS})
    config = f"""
        site_name: Instant
        site_url: {address}instant/
        site_dir: ../site/instant
        theme: {{name: material, font: false, features: [navigation.instant]}}
        plugins: [workings]"""
    pages = {"docs/index.md": "# Home\n\n[Onward](sum.md)\n", "docs/sum.md": "# Sum\n\n$$\n1 + 1 = 2\n$$\n"}
    build(root / "stranger", config, pages)
    return address


def pixels(locator):
    return np.asarray(Image.open(io.BytesIO(locator.screenshot())).convert("RGB")).astype(int)


def ink(locator):
    return pixels(locator).max(axis=2) < 150


def formula(page, part):
    return page.locator(f'mjx-container[data-tex*="{part}"]').first


def pressed(page, mark):
    """What the mark says, and the LaTeX of the declarations that it draws."""
    mark.click()
    account = page.locator(".wk-account:visible").last
    assert all(ink(drawing).any() for drawing in account.locator("mjx-container > svg").all())
    return account.inner_text(), [each.get_attribute("data-tex") for each in account.locator("mjx-container").all()]


def test_instant_navigation_reaches_a_page_of_formulas(visit):
    page = visit("instant/")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="Onward").click()
    expect(page.locator("h1")).to_have_text("Sum")
    assert page.evaluate("window.sameDocument")
    assert ink(formula(page, "1 + 1")).any()
    assert "The claim held" in pressed(page, page.get_by_role("button", name="checked"))[0]


def test_a_mark_opens_and_shuts_by_keyboard(visit):
    page = visit("sums/marks/")
    mark = page.locator(".wk-why").nth(1)
    mark.press("Enter")
    expect(mark).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".wk-account")).to_contain_text(re.compile("Each of its 2 claims.* 30 points or more"))
    mark.press("Escape")
    expect(page.locator(".wk-account")).to_be_hidden()
    mark.press("Space")
    expect(page.locator(".wk-account")).to_be_visible()


@pytest.mark.parametrize("path", ["sums/marks/", "sheet/"])
def test_a_mark_shows_its_declarations_wherever_it_stands(visit, path):
    page = visit(path)
    said, declared = pressed(page, page.locator(".result .wk-why"))
    assert "24 points" in said
    assert "nonzero" in said
    assert declared == [r"x \in \mathbb{R}", r"y \in \mathbb{R}"]


def test_a_question_holds_all_that_its_marks_show(visit):
    page = visit("sums/marks/")
    page.locator("article").evaluate("article => article.replaceChildren(article.querySelector('.question'))")
    page.locator(".answer summary").click()
    assert pressed(page, page.locator(".answer .wk-why"))[1] == [r"y \in \mathbb{R}", r"z \in \mathbb{R}"]


def test_a_quiet_declaration_leaves_no_trace_and_a_printed_one_is_not_repeated(visit):
    page = visit("sums/marks/")
    expect(page.locator("p:text-is('Before.') + *")).to_have_text("After.")
    expect(formula(page, "y \\\\in")).to_have_count(0)
    assert page.content().count(r'data-tex="z \in') == 1
    expect(page.locator(".wk-counts")).to_contain_text("1 inline relation not checked")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_inline_claims_give_their_story_or_their_reason(visit, scheme):
    page = visit("sums/marks/", phone=True, color_scheme=scheme)
    page.evaluate("addEventListener('workings:block', ({ target }) => (window.offered = target.className))")
    assert "came from pairs" in pressed(page, page.get_by_role("button", name="checked by counting"))[0]
    assert "highlight" in page.evaluate("offered")
    page.locator(".wk-account").get_by_title("Copy to clipboard").click()
    program = page.evaluate("navigator.clipboard.readText()")
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "<b> 6\n"
    page.get_by_role("button", name="not checked").click()
    expect(page.locator(".wk-account", has_text="not tested")).to_contain_text("beyond <reach>")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not violations(page)


def test_a_triple_click_takes_the_whole_paragraph_and_highlights_its_formulas(visit):
    page = visit("drawings/")
    drawing = formula(page, "a^2").locator("svg")
    before = pixels(drawing)
    page.locator("article p").first.click(click_count=3, position={"x": 9, "y": 9})
    expect(page.locator(".wk-selected")).to_have_count(2)
    assert (pixels(drawing) != before).any(axis=2).mean() > 0.5
    page.keyboard.press("Control+c")
    assert page.evaluate("navigator.clipboard.readText()") == r"First $a^2$, then $\frac{1}{b}$ and the end."
    page.locator("h1").click()
    expect(page.locator(".wk-selected")).to_have_count(0)


def test_on_a_phone_inline_formulas_break_or_scroll_and_stay_readable(visit):
    page = visit("drawings/", phone=True)
    sizes = page.locator("mjx-container:not([display]) svg[aria-hidden]").evaluate_all(
        "all => all.map((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width * 250)"
    )
    assert min(sizes) > 12.9
    lines = formula(page, "a + b + c + d + e").evaluate(
        "each => new Set([...each.getClientRects()].map(r => r.y)).size"
    )
    assert lines >= 3
    assert page.locator(".wk-long").evaluate("box => box.scrollWidth > box.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not page.evaluate(STRANDED)
    assert not violations(page)


def test_a_dashed_line_has_gaps(visit):
    page = visit("drawings/", device_scale_factor=3)
    line = ink(formula(page, "hdashline").locator("svg")).any(axis=0)
    assert np.count_nonzero(np.diff(line)) > 20


def test_equation_numbers_stand_in_a_column_to_the_right(visit):
    page = visit("drawings/", device_scale_factor=2)
    drawn = ink(formula(page, "label{one}").locator("svg"))
    third = len(drawn) // 3
    first, second = (np.flatnonzero(rows.any(axis=0)).max() for rows in (drawn[:third], drawn[third:]))
    assert abs(first - second) <= 1


def test_ink_on_a_background_stays_dark_in_dark_mode(visit):
    page = visit("drawings/", color_scheme="dark", device_scale_factor=3)
    inside = pixels(formula(page, "bbox").locator("svg"))[9:-9, 9:-9].reshape(-1, 3).tolist()
    assert [255, 255, 0] in inside
    assert [0, 0, 0] in inside


def printed(page):
    """The drawing commands of the page's PDF."""
    streams = re.findall(rb"stream\n(x.*?)\nendstream", page.pdf(format="A4", print_background=True), re.DOTALL)
    return b"\n".join(commands for commands in map(zlib.decompress, streams) if b" cm\n" in commands).decode("latin-1")


def test_dark_mode_prints_as_light_mode_does(visit):
    light, dark = (printed(visit("drawings/", color_scheme=scheme)) for scheme in ("light", "dark"))
    assert light
    assert light.splitlines() == dark.splitlines()


@pytest.mark.parametrize("header", ["th:first-child", "th:nth-child(2)"])
def test_maths_in_a_header_prints_the_same_when_its_table_crosses_a_page(visit, header):
    def shapes():
        """The scale of each transform, and the first corner of each outline."""
        commands = printed(page)
        scales = re.findall(r"(?m)^(\S+) 0 0 (\S+) \S+ \S+ cm$", commands)
        corners = re.findall(r" cm\n(?:.*[gG]s?\n)*(-?\d+ -?\d+) m\n", commands)
        return {(round(float(x), 2), round(float(y), 2)) for x, y in scales}, set(corners)

    page = visit("drawings/")
    page.locator(header).evaluate("""cell => {
        const table = cell.closest("table");
        cell.parentElement.replaceChildren(cell);
        table.tBodies[0].innerHTML = "<tr><td>1";
        document.querySelector("article").replaceChildren(table);
    }""")
    on_one_page = shapes()
    assert on_one_page[1]
    page.locator("tbody").evaluate("rows => (rows.innerHTML = rows.innerHTML.repeat(60))")
    assert shapes() == on_one_page
