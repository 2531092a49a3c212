import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path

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
        ("$\\style{position: fixed}{x}$", 1, "not supported"),
        ("$$\na \\tag{1}\n\\tag{2}\n$$", 3, "one tag"),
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
    assert not faults and drawn.wide.pieces[0].body.count("M") == 3


def test_text_in_a_formula_stays_text(typeset):
    [drawn], _ = typeset("$\\text{<b>字&lt;}$".replace("&lt;", ""))
    assert "<b>" not in drawn.wide.pieces[0].body + drawn.wide.mathml


def test_a_wide_derivation_gets_a_narrower_layout_with_the_same_reasons(typeset):
    [drawn], _ = typeset(
        r"$$\begin{aligned} a &= b + c + d + e + f && \text{(for a reason of some length)} \end{aligned}$$"
    )
    assert drawn.narrow.width < 0.7 * drawn.wide.width
    assert re.sub("[ ;]", "", drawn.narrow.text) == re.sub("[ ;]", "", drawn.wide.text)


@pytest.mark.parametrize(
    ("tex", "numbers"),
    [
        (r"\begin{equation}\label{a} \begin{bmatrix} x \\ y \end{bmatrix} \end{equation}", ["(1)"]),
        (r"\begin{equation} \begin{cases} x & y \label{a} \\ z & w \end{cases} \end{equation}", ["(1)"]),
        (r"\label{a} \sum_{\substack{i \\ j}} x \tag*{A}", ["A"]),
        (r"x \over y \label{a}", ["(1)"]),
        (r"\begin{aligned} x \\ y \end{aligned} \label{a}", ["(1)"]),
        (r"\begin{align} \label{a} x &= y \\ z \\ w \label{b} \end{align}", ["0:(1)", "2:(2)"]),
        (
            r"\begin{align} x \label{a} &= \begin{pmatrix} y \\ z \end{pmatrix} \\ w \tag{1} \end{align}",
            ["0:(2)", "1:(1)"],
        ),
        (r"\begin{align} \begin{split} x \\ y \label{a} \end{split} \\ z \label{b} \end{align}", ["0:(1)", "1:(2)"]),
        (r"\begin{gather*} x \\[2pt] y \label{a} \end{gather*}", ["1:(1)"]),
        (r"x \label{a} \\ y \label{b}", ["0:(1)", "1:(2)"]),
    ],
)
def test_a_number_follows_the_formula_or_stands_in_the_last_column_of_its_row(typeset, tex, numbers):
    [drawn], faults = typeset(f"$$\n{tex}\n$$")
    math = ElementTree.fromstring(drawn.wide.mathml)
    rows = math.findall("mtable/mtr")
    found = [number.text for number in math.findall("mtext")]
    found += [f"{index}:{text.text}" for index, row in enumerate(rows) for text in row[-1].findall("mtext")]
    assert (found, faults) == (numbers, [])
    assert len({len(row) for row in rows if row[-1].findall("mtext")}) <= 1


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\braket{a|b}", "⟨a|b⟩"),
        (r"\bbox[yellow]{x}", "x"),
        (r"\enclose{circle}{x}", "x"),
        (r"\ce{H2O}", "H₂O"),
        (r"\unicode{x3B1}", "α"),
        (r"\verb|a_b|", "a_b"),
        (r"\xlongequal{2}", "=^(2)"),
        (r"\toggle{a}{b}\endtoggle \texttip{c}{tip}", "ac"),
        (r"\require{cancel} \cancel{x}", "x"),
        (r"\begin{CD} A \end{CD}", "A"),
    ],
)
def test_commands_that_mathjax_loads_on_demand(typeset, tex, text):
    [drawn], faults = typeset(f"$$\n{tex}\n$$")
    assert (drawn.wide.text.replace(" ", ""), faults) == (text, [])


def test_a_path_fills_the_box_that_mathjax_measured(typeset):
    [drawn], _ = typeset(r"$$\sqrt{\frac{H^2}{\sum_{i} H_i}}$$")
    [piece], pen = drawn.wide.pieces, BoundsPen(None)
    parse_path(ElementTree.fromstring(piece.body).get("d"), pen)
    left, top, width, height = map(float, piece.box.split())
    assert pen.bounds == pytest.approx((left, top, left + width, top + height), abs=30)


def test_a_long_inline_formula_comes_in_pieces_as_wide_as_the_whole(typeset):
    tex = " + ".join("abcdefghijkl") + r" = \sin x"
    (inline, display), _ = typeset(f"${tex}$\n\n$$\n{tex}\n$$")
    assert inline.least_width < 4
    assert sum(piece.width + piece.gap for piece in inline.wide.pieces) == pytest.approx(display.wide.width, abs=0.1)
