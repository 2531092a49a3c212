"""Any text gets a verdict, and a fault says where it is and what is wrong."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from workings.equations.document.pages import check_page
from workings.equations.latex.vocabulary import SPELLINGS
from workings.page import Formula, Given, Page
from workings.scan import scan

PIECES = [*SPELLINGS, *"xnAfPe0129", r"\text{", r"\mathbf", r"\left", r"\right", r"\begin{cases}", r"\end{cases}"]
CLAIMS = [
    line[5:]
    for name in ("expressions", "probability")
    for line in (Path(__file__).with_name("cases") / f"{name}.txt").read_text("utf-8").splitlines()
    if line.startswith("true ")
]
SETTING = [r"x, a, b \in \mathbb{R}", r"n \in \mathbb{N}", r"A, X \in \mathbb{R}^{n \times n}", r"p \in (0, 1)"]


@st.composite
def damaged_claims(draw):
    tex = draw(st.sampled_from(CLAIMS))
    start = draw(st.integers(0, len(tex)))
    return tex[:start] + draw(st.sampled_from(["", *PIECES])) + tex[start + draw(st.integers(0, 6)) :]


texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | damaged_claims()


def faults(text, root):
    return [
        fault for verdict in check_page(scan(root / "page.md", root, text), root).values() for fault in verdict.faults
    ]


@settings(max_examples=300)
@example("<,<", "display")
@example(r"p \|^2 = 1", "display")
@given(texts, st.sampled_from(["display", "inline", "given", "tied"]))
def test_any_text_gets_a_verdict(tex, place):
    formula = Formula(5, tex, display=place != "inline", code=(tex,) if place == "tied" else ())
    setting = Given(1, tuple(Formula(1, each, display=False) for each in SETTING))
    page = Page(Path("page.md"), [setting, Given(5, (formula, " symmetric")) if place == "given" else formula])
    verdict = check_page(page, Path())[formula]
    assert "OUR_BUG" not in verdict.findings
    for line, message in verdict.faults:
        assert 5 <= line <= 5 + tex.count("\n")
        assert message.strip()


@pytest.mark.parametrize(
    ("tex", "said"),
    [
        ("1 + " * 2000 + "1 = 2", "4000 characters"),
        ("(" * 50 + "1" + ")" * 50 + " = 1", "30 deep"),
        (r"\sqrt" * 700 + "1 = 1", "nested too deeply"),
        ("10^{10^{10}} = 1", "too large"),
        ("(10^{12})! = 1", "too large"),
        (r"\sum_{k=1}^{10^{15}} k = 1", "too many terms"),
        (r"1 + 2 + \dots + 10^{12} = 1", "too many terms"),
        (r"\det I_{5000} = 1", "entries at most"),
        (r"\max_{1 \le k \le 10^{12}} k = 1", "too much work"),
        (r"a := b, \quad b := a, \quad a = 1", "refers to itself"),
        (r"f(n + 1) := f(n), \quad f(3) = 1", "base case"),
        (r"\foo{1} = 1", r"reading stopped at \foo"),
        (r"x + 1 = 1 + x", "declares x"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_say_why(tex, said, tmp_path):
    assert said in faults(f"$${tex}$$", tmp_path)[0][1]


def test_a_fault_gives_its_row_its_sides_and_a_counterexample(tmp_path):
    text = "> **Given** $n \\in \\{7\\}$.\n\n$$\n\\begin{aligned}\nn + n &= 2n \\\\\n&= n^2\n\\end{aligned}\n$$\n"
    assert faults(text, tmp_path) == [(6, "2n = n^2\nis false: the left side is 14 and the right side is 49\nat n = 7")]
