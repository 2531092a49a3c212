"""Definitions are compared with the project's functions, through the worker and its cache too."""

import subprocess
import sys

import pytest

from workings.cache import Cache
from workings.equations.checker import Checker
from workings.equations.document.pages import check_page
from workings.scan import scan

CODE = """
from fractions import Fraction
import numpy as np

def square(x, scale=1): return scale * x * x
def ridge(X, y, lam): return np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)
def both(x): return x + 1, x - 1
def step(f, df, x): return x - f(x) / df(x)
def factorial(n: int) -> int: return 1 if n == 0 else n * factorial(n - 1)
def half(x: Fraction) -> Fraction: return Fraction(x.numerator, 2 * x.denominator)
def noisy(x): print("hello"); return x
def broken(x): raise KeyError("no")
def nothing(x): return None
"""
GIVEN = (
    "> **Given** $x, x_0 \\in \\mathbb{R}$, $f$ smooth, $n, p \\in \\mathbb{N}$, $X \\in \\mathbb{R}^{n \\times p}$,"
    " $\\mathbf{y} \\in \\mathbb{R}^n$, $\\lambda > 0$.\n\n"
)


def page(root, tie, tex):
    return scan(root / "page.md", root, f"{GIVEN}<!-- code: {tie} -->\n$$\n{tex}\n$$\n")


def outcome(verdicts):
    return "".join(message for verdict in verdicts.values() for _, message in verdict.faults)


@pytest.mark.parametrize(
    ("tie", "right", "wrong"),
    [
        ("square", "g(x) := x^2", "g(x) := x |x|"),
        ("square(x, scale=3)", "g(x) := 3 x^2", "g(x) := 3.0001 x^2"),
        ("ridge", r"w := (X^T X + \lambda I)^{-1} X^T \mathbf{y}", r"w := (X^T X + 2\lambda I)^{-1} X^T \mathbf{y}"),
        ("both(x)[1]", "g := x - 1", "g := x + 1"),
        ("both(x)[0] for g", r"g := x + 1 \\ h := 2, \quad h > 1", r"g := x - 1 \\ h := 2, \quad h > 1"),
        ("step", "x_{k+1} := x_k - f(x_k) / f'(x_k)", "x_{k+1} := x_k + f(x_k) / f'(x_k)"),
        ("step(f, f', x)", r"x \leftarrow x - f(x) / f'(x)", r"x \leftarrow x - f'(x) / f(x)"),
        ("factorial", r"g(0) := 1 \\ g(n+1) := (n+1) g(n)", r"g(0) := 2 \\ g(n+1) := (n+1) g(n)"),
        ("half", "g(x) := x/2", "g(x) := x/3"),
        ("noisy", "g(x) := x", "g(x) := -x"),
    ],
)
def test_a_tie_tells_right_from_wrong(tmp_path, tie, right, wrong):
    (tmp_path / "tied.py").write_text(CODE)
    verdicts = check_page(page(tmp_path, f"tied.{tie}", right), tmp_path)
    assert (outcome(verdicts), sum(verdict.tied for verdict in verdicts.values())) == ("", 1)
    assert "the code gives" in outcome(check_page(page(tmp_path, f"tied.{tie}", wrong), tmp_path))


@pytest.mark.parametrize(
    ("tie", "said"),
    [
        ("tied.missing", "has no function missing"),
        ("tied.broken", "raised KeyError"),
        ("tied.nothing", "not a number"),
        ("math.sin", "under the project's root"),
        ("tied.square(1 + )", "cannot be read"),
        ("tied.square(x) + 1", "write a tie as"),
        ("tied.square for h", "does not define h"),
    ],
)
def test_a_bad_tie_says_why(tmp_path, tie, said):
    (tmp_path / "tied.py").write_text(CODE)
    assert said in outcome(check_page(page(tmp_path, tie, "g(x) := x^2"), tmp_path))


def test_an_edit_to_code_that_a_tie_imports_is_seen(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "outer.py").write_text("from own.inner import POWER\ndef g(x): return x ** POWER\n")
    checker, tied = Checker(tmp_path, Cache(tmp_path / "cache")), page(tmp_path, "own.outer.g", "g(x) := x^2")
    try:
        assert "ModuleNotFoundError" in outcome(checker.check(tied))
        for power in (2, 3, 2):
            (tmp_path / "own" / "inner.py").write_text(f"POWER = {power}\n")
            assert bool(outcome(checker.check(tied))) == (power == 3)
    finally:
        checker.close()


@pytest.mark.parametrize(
    "power",
    [
        "int((HERE / 'power.py').read_text()[-1])",
        "__import__('power').POWER",
        "int(subprocess.check_output([sys.executable, '-c', 'import power; print(power.POWER)'], cwd=HERE))",
    ],
)
def test_an_edit_to_what_tied_code_reads_as_it_runs_is_seen(tmp_path, monkeypatch, power):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    head = "import functools, pathlib, subprocess, sys\nHERE = pathlib.Path(__file__).parent\n"
    (tmp_path / "own.py").write_text(f"{head}read = functools.cache(lambda: {power})\ndef g(x): return x ** read()\n")
    checker = Checker(tmp_path, Cache(tmp_path / "cache"))
    try:
        for written, more in ((2, ""), (2, r"\quad 1 = 1"), (3, r"\quad 1 = 1")):
            (tmp_path / "power.py").write_text(f"POWER = {written}")
            said = outcome(checker.check(page(tmp_path, "own.g", f"g(x) := x^2 {more}")))
            assert "is false" in said if written == 3 else not said
    finally:
        checker.close()


def test_an_unchanged_page_needs_no_worker_even_if_it_moves_down(tmp_path, monkeypatch):
    def lines(text):
        checker = Checker(tmp_path, Cache(tmp_path / "cache"))
        verdicts = checker.check(scan(tmp_path / "page.md", tmp_path, text))
        checker.close()
        return [line for verdict in verdicts.values() for line, _ in verdict.faults]

    assert lines("$$\n1 = 2\n$$") == [2]
    monkeypatch.setattr(subprocess, "Popen", None)
    assert lines("Words.\n\n$$\n1 = 2\n$$") == [4]


def test_a_lost_worker_is_a_fault_that_is_not_kept(tmp_path):
    (tmp_path / "tied.py").write_text(
        "import os\ndef g(x): return x if os.path.exists(__file__ + '.ok') else os._exit(3)\n"
    )
    checker, tied = Checker(tmp_path, Cache(tmp_path / "cache")), page(tmp_path, "tied.g", "g(x) := x")
    assert "exit status 3" in outcome(checker.check(tied))
    (tmp_path / "tied.py.ok").touch()
    assert outcome(checker.check(tied)) == ""
    checker.close()


def test_importing_the_checker_is_light():
    code = "import sys, workings.equations.checker; print({'lark', 'gmpy2', 'mpmath', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
