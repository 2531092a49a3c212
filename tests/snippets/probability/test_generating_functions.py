import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import lambertw, logsumexp
from scipy.stats import binom, poisson

from snippets.probability.generating_functions import chernoff, extinction, sum_pmf


@pytest.mark.parametrize("n", [1, 2, 7, 100])
def test_sums_of_binomials_into_the_far_tails(n):
    assert sum_pmf(binom.pmf(range(4), 3, 0.3), n) == pytest.approx(
        binom.pmf(range(3 * n + 1), 3 * n, 0.3), rel=1e-10, abs=0
    )


@pytest.mark.parametrize("a", [-5, 10, 30, 45, 70, 79.5])
def test_the_bound_against_a_minimiser_and_the_true_tail(a):
    p = [0.1, 0.5, 0, 0.3, 0.1, 0]
    best = minimize_scalar(
        lambda t: 20 * logsumexp(t * np.arange(6), b=p) - t * a, bounds=(0, 30), options={"xatol": 1e-10}
    )
    assert chernoff(p, 20, a) == pytest.approx(math.exp(best.fun), rel=1e-7, abs=0)
    assert chernoff(p, 20, a) >= sum_pmf(p, 20)[max(0, math.ceil(a)) :].sum() * (1 - 1e-12)


def test_at_and_past_the_greatest_total():
    assert (chernoff([0.5, 0.5, 0], 3, 3), chernoff([0.5, 0.5, 0], 3, 3.5), chernoff([0, 1], 3, 2)) == (1 / 8, 0, 1)


@pytest.mark.parametrize("mean", [1.001, 1.5, 8])
def test_poisson_families_against_lamberts_function(mean):
    expected = -lambertw(-mean * math.exp(-mean)).real / mean
    assert extinction(poisson.pmf(range(80), mean)) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("p", "expected"),
    [([1], 1), ([0, 1], 0), ([0.5, 0.5], 1), ([0.5, 0, 0.5], 1), ([0.6, 0.1, 0.3], 1), ([1e-30, 0.5, 0.5], 2e-30)],
)
def test_the_edges_of_extinction(p, expected):
    assert extinction(p) == pytest.approx(expected, rel=1e-14, abs=0)


@pytest.mark.parametrize(("p", "n"), [([0.5, 0.4], 1), ([1.5, -0.5], 1), ([], 1), ([[1]], 1), ([1], 0), ([1], 1.5)])
def test_bad_input_is_refused(p, n):
    with pytest.raises(ValueError, match="need"):
        sum_pmf(p, n)
