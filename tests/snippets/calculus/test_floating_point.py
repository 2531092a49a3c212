import math
import statistics

import numpy as np
import pytest
import scipy.special
from hypothesis import example, given
from hypothesis import strategies as st
from sklearn.datasets import load_digits

from snippets.calculus.floating_point import logsumexp, spacing, variance


@given(st.floats(5e-324, 1e308))
def test_spacing_of_doubles(x):
    assert spacing(x) == math.ulp(x)


@pytest.mark.parametrize(("kind", "p"), [(np.float32, 24), (np.float16, 11)])
@pytest.mark.parametrize("x", [0.1, 1, 3, 4096])
def test_spacing_of_shorter_types(kind, p, x):
    assert spacing(x, p) == np.spacing(kind(x))


@given(st.lists(st.integers(-100, 100), min_size=1), st.sampled_from([0, 1e9]))
def test_variance_against_exact_arithmetic(values, shift):
    assert variance(shift + value for value in values) == pytest.approx(statistics.pvariance(values))


@given(st.lists(st.floats(-1e4, 1e4), min_size=1))
@example([1000, 1001, 1002])
def test_logsumexp_against_scipy(z):
    assert logsumexp(z) == pytest.approx(scipy.special.logsumexp(z))


def test_logsumexp_keeps_a_tiny_term():
    assert logsumexp([0, -100]) == pytest.approx(math.exp(-100), abs=0, rel=1e-12)


def test_pixels_against_numpy_and_scipy():
    X = load_digits().data[:20].astype(np.uint8)
    assert variance(X.flat, ddof=1) == pytest.approx(X.var(ddof=1))
    assert logsumexp(X, axis=1) == pytest.approx(scipy.special.logsumexp(X.astype(float), axis=1))


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: spacing(0), "x > 0"),
        (lambda: spacing(1, 2.5), "p from"),
        (lambda: variance([]), "ddof values"),
        (lambda: variance([1, math.inf]), "finite"),
        (lambda: logsumexp([]), "zero-size"),
        (lambda: variance([1], ddof=1), "ddof values"),
        (lambda: variance(np.array([1j, 2])), "real"),
        (lambda: logsumexp([math.nan, 1]), "finite"),
        (lambda: spacing(math.inf), "finite"),
        (lambda: spacing(-1), "x > 0"),
        (lambda: spacing(1, 0), "p from"),
        (lambda: spacing(1, 54), "p from"),
        (lambda: variance([1], ddof=2), "ddof values"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()
