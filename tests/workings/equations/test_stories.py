"""A claim is compared with its story, played out by counting or by simulation."""

import subprocess
import sys

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan

CODE = """
from fractions import Fraction
from itertools import product

import numpy as np

FACES = range(1, 7)


def throws(n):
    return list(product(FACES, repeat=n))


def repeat(n: int) -> Fraction:
    return Fraction(sum(len(set(throw)) < n for throw in throws(n)), len(throws(n)))


def starts(pattern):
    return Fraction(sum("".join(each).startswith(pattern) for each in product("HT", repeat=3)), 8)


def rolls(p, rng): return rng.geometric(p, 5000)
def walk(rng): return rng.choice([-1, 1], (2000, 9)).sum(axis=1)
def heads(rng): return rng.random() < 0.9
def rare(rng): return rng.random(10**6) < 1e-9
def heavy(rng): return rng.pareto(1.1, 10**6)
def ragged(rng): return [[1, 2], [3, 4]]
def paths(n): return sum(1 for _ in product(range(n + 1), repeat=2 * n))
def grid(n): return np.ones((9,) * n).sum()
def matches(a): return sum(x == y for x in a for y in a)
def endless():
    while True:
        pass
"""
GIVEN = "> **Given** $n \\in \\{1, \\dots, 6\\}$, $p \\in (0.2, 0.9)$.\n\n"


@pytest.fixture
def check(tmp_path):
    (tmp_path / "told.py").write_text(CODE)

    def last_verdict(story, tex, seed=0):
        page = scan(tmp_path / "page.md", tmp_path, f"{GIVEN}<!-- code: told.{story} -->\n$$\n{tex}\n$$\n")
        return list(check_page(page, tmp_path, seed).values())[-1]

    return last_verdict


@pytest.mark.parametrize(
    ("story", "method", "right", "wrong"),
    [
        ("repeat", "counting", r"= 1 - \frac{6!}{6^n (6 - n)!}", r"= \binom{n}{2} / 6"),
        ("repeat", "counting", r"\leq \binom{n}{2} / 6", r"\leq (n - 1) / 6"),
        ("repeat(3)", "counting", r"\approx 0.444", r"\approx 0.445"),
        ("starts('HT')", "counting", "= 1/4", "= 1/8"),
        ("rolls", "simulation", "= 1/p", "= 1.02/p"),
        ("walk", "simulation", "= 0", "= 0.1"),
        ("heads", "simulation", r"\approx 0.90", r"\approx 0.93"),
    ],
)
def test_a_story_tells_right_from_wrong(check, story, method, right, wrong):
    verdict = check(story, rf"P(\text{{some face repeats}}) {right}")
    assert (verdict.faults, verdict.checked, verdict.stories[0].method) == ((), 1, method)
    assert check(story, rf"P(\text{{some face repeats}}) {wrong}").findings == ("FALSE",)


def test_no_seed_raises_a_false_alarm(check):
    assert [check("rolls", r"\mathbb{E}[T] = 1/p", seed).faults for seed in range(40)] == [()] * 40


@pytest.mark.parametrize(
    ("story", "tex", "finding"),
    [
        ("rare", "P(A) = 10^{-9}", "UNDECIDED"),
        ("heavy", r"\mathbb{E}[X] = 10", "UNDECIDED"),
        ("endless", "V = 1", "UNDECIDED"),
        ("walk", r"V = \infty", "UNDECIDED"),
        ("ragged", "V = 1", "NO_VALUE"),
        ("repeat", r"V = \frac{n - 2}{n - 2}", "NO_VALUE"),
        ("repeat(2)", r"\binom{4}{2} = 1/6", "FALSE"),
        ("repeat", r"V \sim \mathcal{N}(0, 1)", "UNREADABLE"),
    ],
)
def test_what_a_story_cannot_show(check, story, tex, finding):
    assert check(story, tex).findings == (finding,)


@pytest.mark.parametrize(("story", "count"), [("paths", "(m + 1)^{2m}"), ("grid", "9^m")])
def test_sizes_stop_growing_before_a_story_costs_too_much(check, story, count):
    """One runs ever more lines, and the other does its work inside NumPy."""
    assert check(f"{story}(m)", rf"V = {count} \quad \text{{for }} m \in \mathbb{{N}}").checked == 1
    assert check(f"{story}(m)", rf"V = \min({count}, 100) \quad \text{{for }} m \in \mathbb{{N}}").findings == (
        "FALSE",
    )


def test_a_story_is_played_with_ties(check):
    pairs, given = r"\sum_i \sum_j \mathbf{1}[a_i = a_j]", r"\quad \text{for } \mathbf{a} \in \mathbb{R}^3"
    assert check("matches", f"V = {pairs} {given}").checked == 1
    assert check("matches", f"V = 2 {pairs} - 3 {given}").findings == ("FALSE",)


def test_the_value_is_the_exact_one_before_rounding(check):
    assert check("repeat(3)", r"P(\text{a repeat}) = 1 - 20/36 \approx 0.444 \approx 0.44").value == 16 / 36


@pytest.mark.parametrize(("story", "tex", "printed"), [("repeat(2)", "V = 1/6", "1/6"), ("heads", "V = 0.9", "0.9")])
def test_the_readers_program_runs_alone(check, story, tex, printed):
    source = check(story, tex).stories[0].source
    run = subprocess.run([sys.executable, "-I", "-c", source], capture_output=True, text=True, check=True)
    assert eval(run.stdout) == pytest.approx(eval(printed), abs=0.02)
    assert "endless" not in source
