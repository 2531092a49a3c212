"""Mistakes planted in the real pages are caught, and the tool that plants them counts fairly."""

from collections import Counter

import pytest
from scipy.stats import binomtest

from benchmarks.mutation import harmless
from benchmarks.mutation.mutants import Edit, edits
from benchmarks.mutation.recheck import REFUTED, SURVIVED, SYNTAX, UNDECIDED, Mutant, fate_of, mutants_of
from benchmarks.mutation.run import TARGET, report, run, site_pages
from workings.equations.core.outcome import Outcome
from workings.page import Formula
from workings.scan import scan

GIVEN = r"""> **Given** $x, y \in \mathbb{R}$, $a \in (0, \infty)$, $n \in \mathbb{N}$, $\mathbf{v} \in \mathbb{R}^n$,
> $S \in \mathbb{R}^{n \times n}$ symmetric, $A \in \mathbb{R}^{n \times n}$.
"""


def test_a_seeded_sample_of_the_site_meets_the_target():
    """A sample is noisy, so it fails when a site at the target would leave this many survivors once in a hundred."""
    fates = run(site_pages(), sample=500, seed=1)
    counts = Counter(fate.outcome for fate in fates)
    judged = counts[REFUTED] + counts[UNDECIDED] + counts[SURVIVED]
    assert judged > 400
    assert binomtest(counts[SURVIVED], judged, 1 - TARGET, alternative="greater").pvalue > 0.01, report(fates)


def test_every_kind_of_mistake_is_planted_and_reasons_are_left_alone():
    tex = r"\sum_i 3 x_i = (A^T y)_j - 1.25 && \text{(add $2 + 2$)}"
    mutated = {" ".join(edit.on(tex).partition("&&")[0].split()) for edit in edits(tex)}
    assert mutated == {
        r"\sum_i 4 x_i = (A^T y)_j - 1.25",
        r"\sum_i 3 x_{i+1} = (A^T y)_j - 1.25",
        r"2 \cdot \sum_i 3 x_i = (A^T y)_j - 1.25",
        r"\sum_i 3 x_i = (A^T y)_j + 1.25",
        r"\sum_i 3 x_i = (A^T y)_j - 1.26",
        r"\sum_i 3 x_i = (A^T y)_{j+1} - 1.25",
        r"\sum_i 3 x_i = (A y)_j - 1.25",
        r"\sum_i 3 x_i = 2 \cdot (A^T y)_j - 1.25",
        r"\sum_i 3 x_i = (A^T y)_j - 2 \cdot 1.25",
    }
    assert all(edit.on(tex).endswith(r"\text{(add $2 + 2$)}") for edit in edits(tex))


def outcome(folder, displays, old, new):
    """What becomes of the page when `old` is replaced in its first display."""
    path = folder / "page.md"
    path.write_text(GIVEN + "".join(f"\n$$\n{tex}\n$$\n" for tex in displays), "utf-8")
    at, formula = next(pair for pair in enumerate(scan(path, folder).items) if isinstance(pair[1], Formula))
    assert mutants_of(path, folder)
    start = formula.tex.index(old)
    edit = Edit("any", start, start + len(old), new)
    return fate_of(Mutant(path, at, edit, edit.on(formula.tex)), folder).outcome


CASES = [
    ([r"(x + y)^2 = x^2 + 2xy + y^2"], "+ 2", "- 2", REFUTED),
    ([r"f(x) := x^2 + 1", "f(2) = 5"], "+", "-", REFUTED),
    ([r"(A \mathbf{v})^T = \mathbf{v}^T A^T"], "A^T", "A", REFUTED),
    ([r"x + x = 2x"], "2x", "2z", SYNTAX),
    ([r"(S \mathbf{v})^T = \mathbf{v}^T S^T"], "S^T", "S", harmless.SAME),
    ([r"(-x)^2 = x \cdot x"], "-", "", harmless.SAME),
    ([r"x^2 \geq 0"], "x^2", "2 x^2", harmless.SAME),
    ([r"\log(1 + a) \leq a"], r"\leq a", r"\leq 2a", harmless.WEAKER),
    ([r"\log 1000 \approx 6.91"], "1000", "1001", harmless.TRUE),
    ([r"f(x) := (x - 1)^2", "f(0) = 1"], "-", "+", SURVIVED),
]


@pytest.mark.parametrize(("displays", "old", "new", "expected"), CASES)
def test_fates(tmp_path, displays, old, new, expected):
    assert outcome(tmp_path, displays, old, new) == expected


@pytest.mark.parametrize(("displays", "old", "new"), [case[:3] for case in CASES if case[3] == REFUTED])
def test_a_blind_checker_leaves_survivors(tmp_path, monkeypatch, displays, old, new):
    monkeypatch.setattr("workings.equations.document.trials.Trials.outcome", lambda *_: Outcome())
    assert outcome(tmp_path, displays, old, new) == SURVIVED
