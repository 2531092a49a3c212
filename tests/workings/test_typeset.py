from pathlib import Path

import pytest

from workings.cache import Cache
from workings.scan import scan
from workings.typeset import Typesetter


@pytest.fixture(scope="module")
def typeset(tmp_path_factory):
    typesetter = Typesetter(Cache(tmp_path_factory.mktemp("cache")))

    def typeset(text):
        results, faults = typesetter.typeset(scan(Path("page.md"), Path(), text))
        return list(results.values()), faults

    yield typeset
    typesetter.close()


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("$$\na \\\\\n\\betta\n$$", 3, "\\betta"),
        ("$x^1^2$", 1, "TeX error"),
        ("$\\left( x$", 1, "TeX error"),
        ("$x}$", 1, "TeX error"),
        ("$\\text{\\oops}$", 1, "\\oops"),
        ("$$\\begin{matrx} 1 \\end{matrx}$$", 1, "matrx"),
        ("$$\na\n+ 5% + b\n$$", 3, "per cent"),
        ("$\\href{javascript:alert(1)}{x}$", 1, "\\href"),
        ("$\\mmlToken{mi}[href=x]{y}$", 1, "not supported"),
        ("$\\DeclareMathOperator{\\f}{f}$", 1, "not supported"),
        ("$\\hspace{9000em} x$", 1, "em wide"),
        ("$" + "x+" * 3000 + "x$", 1, "at most"),
        ("$$a \\label{e}$$\n\n$$b \\label{e}$$", 3, "twice"),
        ("See \\ref{none}.", 1, "no equation"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_typo_is_a_fault_at_its_line(typeset, text, line, said):
    [fault] = typeset(text)[1]
    assert fault.line == line and said in fault.message


def test_references_take_their_equations_numbers_even_before_them(typeset):
    text = "$\\eqref{b}$ $\\eqref{a}$\n\n\\begin{align}\nx \\tag{1}\\label{a} \\\\\ny \\label{b}\n\\end{align}"
    (forward, tagged, equations), faults = typeset(text)
    assert (forward.wide.text, tagged.wide.text, faults) == ("(2)", "(1)", [])
    assert equations.wide.text.replace(" ", "") == "x(1);y(2)"


@pytest.mark.parametrize("name", ["align", "align*", "equation", "gather", "multline", "eqnarray", "flalign"])
def test_each_bare_environment_is_drawn(typeset, name):
    [drawn], faults = typeset(f"\\begin{{{name}}}\nx + 1\n\\end{{{name}}}")
    assert not faults and len(drawn.wide.glyphs) == 3


def test_text_in_a_formula_stays_text(typeset):
    [drawn], _ = typeset("$\\text{<b>字&lt;}$".replace("&lt;", ""))
    assert "<b>" not in drawn.wide.body + drawn.wide.mathml


def test_a_wide_derivation_gets_a_narrower_layout_with_the_same_reasons(typeset):
    [drawn], _ = typeset(
        r"$$\begin{aligned} a &= b + c + d + e + f && \text{(for a reason of some length)} \end{aligned}$$"
    )
    assert drawn.narrow.width < 0.7 * drawn.wide.width
    assert drawn.narrow.glyphs == drawn.wide.glyphs
