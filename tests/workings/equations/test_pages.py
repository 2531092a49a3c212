"""Scope, inline formulas, marks and counts."""

from dataclasses import astuple

import pytest

from workings.equations.document.pages import check_page
from workings.equations.document.trials import Trials
from workings.scan import scan


@pytest.fixture
def check(tmp_path):
    return lambda text, trials=None: list(
        check_page(scan(tmp_path / "p.md", tmp_path, text), tmp_path, 0, trials).values()
    )


def faulty_lines(verdicts):
    return [line for verdict in verdicts for line, _ in verdict.faults]


def test_a_definition_holds_to_the_end_of_its_section(check):
    text = "$a := 1$ $a = 1$\n\n## One\n\n$a := 2$\n\n### Inner\n\n$a = 2$\n\n## Two\n\n$a = 1$\n\n$a = 2$\n"
    assert faulty_lines(check(text)) == [15]


def test_a_condition_ends_with_its_section_or_a_new_declaration(check):
    claim, given = "$$\\sqrt{x^2} = x$$", "> **Given** $x \\in \\mathbb{R}$."
    parts = [given, "## One", "> **Given** $x > 0$.", claim, given, claim, "## Two", claim]
    assert faulty_lines(check("\n\n".join(parts))) == [11, 15]


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        ("$A \\in M$ symmetric", True),
        ("a symmetric $A \\in M$", True),
        ("$A \\in M$, not necessarily symmetric", False),
    ],
)
def test_words_belong_to_their_formula(check, words, passes):
    text = "> **Given** $n \\in \\mathbb{N}$, " + words.replace("M", "\\mathbb{R}^{n \\times n}") + ".\n\n$$A^T = A$$"
    assert (not faulty_lines(check(text))) == passes


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("$$1 + 1 = 2 = 4/2$$", (2, 0, 0, 0, 0)),
        ("$$x + y$$", (0, 0, 0, 0, 0)),
        ("$n = 23$", (0, 0, 0, 0, 0)),
        ("$i = 1$", (0, 0, 0, 0, 0)),
        ("$f \\colon A \\to B$", (0, 0, 0, 0, 0)),
        ("$$a := 2, \\quad a^2 = 4$$", (1, 0, 1, 0, 0)),
        ("$$x^2 \\overset{!}{=} 2$$", (0, 0, 0, 0, 1)),
        ("<!-- unchecked: words -->\n$$\n\\text{a b} = 1 = 2\n$$", (0, 2, 0, 0, 0)),
        ("<!-- unchecked: a model -->\n$$\nf(x) := x\n$$", (0, 1, 0, 0, 0)),
    ],
)
def test_counts(check, text, counts):
    assert [(astuple(verdict)[:5], verdict.faults) for verdict in check(text)] == [(counts, ())]


@pytest.mark.parametrize(
    "text",
    [
        "$\\sqrt{2 \\approx 1.4$",
        "| a |\n| - |\n| $n = 23$ |",
        "> **Given** $x \\in (0, a)$.",
        "> **Given** $x \\in \\mathbb{Y}$.",
        "> **Given** $x \\in (0, 1)$, $x > 2$.\n\n$$x + x = 3x$$",
        "$$a := 2$$\n\n$a > b$",
        "$$x \\leftarrow x + 1$$",
        "$$\\iff x = 1$$",
    ],
)
def test_faults(check, text):
    assert faulty_lines(check(text))


def test_an_inline_relation_with_a_free_symbol_is_counted_as_not_checked(check):
    verdicts = check("When $n = 23$ and $0 < p < 1$, $1 + 1 = 2$.")
    assert [(verdict.in_passing, verdict.checked) for verdict in verdicts] == [(1, 0), (2, 0), (0, 1)]


def test_a_verdict_names_the_given_lines_that_it_stands_on(check):
    text = "<!-- given: $x \\in \\mathbb{R}$ -->\n\n> **Given** $y > 0$.\n\n> **Given** $x > 1$.\n\n$$x^2 > x$$"
    assert check(text)[-1].givens == (0, 2)
    assert check(text)[-1].points > 10


@pytest.mark.parametrize(
    "cause",
    [
        "$$f(x) := x / 2 x$$",
        "$$f(x + y) := x$$",
        "$$f(x) := c x$$",
        "$$f(x) := x + \\det I_2 / 0$$",
        "> **Given** $f$ smoth.",
    ],
)
def test_one_cause_is_one_fault(check, cause):
    assert len(faulty_lines(check(cause + "\n\n$$g := f(3)$$\n\n$$f(1) = 1$$\n\n$$f(2) = 2$$\n\n$$g^2 = 9$$"))) == 1


def test_an_unreadable_definition_that_is_marked_unchecked_excuses_no_claim(check):
    assert faulty_lines(check("<!-- unchecked: a model -->\n$$f(x) := x / 2 x$$\n\n$$f(1) = 1$$")) == [4]


def test_an_edit_judges_only_what_depends_on_it(check):
    text = "## One\n\n$$a := 2, \\quad a^2 = 4$$\n\n## Two\n\n$$b := 3, \\quad b^2 = 9, \\quad 1 < 2$$\n"
    first = Trials()
    check(text, first)
    second = Trials(known=first.records)
    assert faulty_lines(check("\n\n" + text.replace("b := 3", "b := 4"), second)) == [9]
    assert (len(first.seconds), len(second.seconds)) == (3, 1)


@pytest.mark.parametrize("seed", [4, 7])
def test_a_search_that_leaves_the_domain_raises_no_alarm(check, seed):
    step = r"x \overset{!}{=} \int_1^y \frac{du}{u^2} = 1 - \frac{1}{y} \iff y = \frac{1}{1 - x}"
    assert faulty_lines(check(f"> **Given** $x \\in (0, 1)$, $y > 1$.\n\n$${step}$$\n", Trials(seed))) == []
