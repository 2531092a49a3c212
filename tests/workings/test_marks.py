"""What a mark says, and how it finds its declarations, from verdicts written here."""

import re
from html import unescape
from pathlib import Path

import pytest
from markdown import markdown

from workings import render
from workings.equations.verdict import Story, Verdict
from workings.page import Formula, Given
from workings.pipeline import Worked
from workings.render.marks import Grounds, mark_html
from workings.scan import scan

COUNTED, SIMULATED = Story("a.count", "counting", "pass\n"), Story("a.play", "simulation", "pass\n")


@pytest.mark.parametrize(
    ("verdict", "label", "says"),
    [
        (Verdict(), "no claim", "nothing to check"),
        (Verdict(assumptions=1, checked=2), "assumption · checked", "Each of its 2 claims held"),
        (Verdict(checked=1, points=1, stories=(COUNTED,)), "checked by counting", "tried at 1 point."),
        (Verdict(checked=1, points=1200, stories=(SIMULATED,)), "checked by simulation", "tried at 1,200 points."),
        (Verdict(checked=2, stories=(SIMULATED, COUNTED)), "checked by counting and simulation", "held"),
        (Verdict(definitions=1, tied=1), "definition, matches the code", "same values as the Python code (step)"),
        (Verdict(definitions=3, tied=1), "definition, part matches the code", "Of the 3 here, 1 gave"),
        (Verdict(checked=1, faults=((7, '"<b>" is false'),)), "fault", 'Line 7: "<b>" is false'),
    ],
)
def test_a_marks_label_and_account(verdict, label, says):
    html = mark_html(Formula(1, "x", display=True, code=("snippets.newton.step(f.real, x)",)), verdict, Grounds())
    account, shown = re.search('data-says="([^"<]*)">(.*?)</button>', html).groups()
    assert shown == label and says in unescape(account)


def rendered(text):
    """Every display stands on every Given line. Formulas are left as their LaTeX."""
    page = scan(Path("page.md"), Path(), text)
    verdict = Verdict(checked=1, givens=tuple(range(len(page.all(Given)))))
    worked = Worked(page, {}, {}, dict.fromkeys(page.all(Formula), verdict), [])
    return render.filled(markdown(render.markdown_of(page, {}), extensions=render.EXTENSIONS), worked, ".")


@pytest.mark.parametrize(
    ("with_quiet", "without"),
    [
        ("One.\n\n<!-- given: $n$ -->\n<!-- given: $m$ -->\n\nTwo.", "One.\n\nTwo."),
        ("One.<!-- given: $n$ *even* -->\nTwo.", "One.\nTwo."),
        ("> <!-- given: $n$ -->\n\nTwo.", "Two."),
        ("!!! result\n\n    <!-- given: $n$ -->\n\n    Two.", "!!! result\n\n    Two."),
        ("<!-- given: $n$ -->\n## Two", "## Two"),
    ],
)
def test_a_page_is_the_same_without_its_quiet_lines(with_quiet, without):
    assert rendered(with_quiet).split() == rendered(without).split()


@pytest.mark.parametrize(
    "line", ["> **Given** $n$ *even*", "**Given:** $n$ *even*", "__Given__: $n$ *even*", "- **Given** $n$ *even*"]
)
@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_printed_line_is_tagged_up_to_a_display(line, gap):
    [tagged] = re.findall(r'<span data-given="\w+">(.*?)\s*</span>', rendered(f"{line}{gap}$$x$$"))
    assert tagged == "<code>n</code> <em>even</em>"
