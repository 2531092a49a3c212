import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_score
from sklearn.naive_bayes import BernoulliNB

from snippets.probability.bayes_rule import ill_if_positive, posterior


@given(st.lists(st.tuples(st.integers(1, 99), st.integers(0, 99)), min_size=1, max_size=6))
def test_posterior_against_counting_the_people_who_show_the_evidence(groups):
    showing, others = np.array([*groups, (0, 5)]).T
    sizes = showing + others
    assert posterior(sizes / sizes.sum(), showing / sizes) == pytest.approx(showing / showing.sum())


def test_ill_if_positive_is_the_precision_on_a_whole_population():
    precision = precision_score([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=[99, 1, 495, 9405])
    assert ill_if_positive(0.01, 0.99, 0.95) == pytest.approx(precision)


def test_monty_hall_against_the_six_equally_likely_games():
    cars = [car for car in (1, 2, 3) for free in (2, 3) if {1: free, 2: 3, 3: 2}[car] == 3]
    assert posterior([1 / 3] * 3, [1 / 2, 1, 0]) == pytest.approx([cars.count(door) / len(cars) for door in (1, 2, 3)])


def test_products_that_would_underflow():
    assert posterior([1, 1e-200, 3e-200], [0, 1e-200, 1e-200]) == pytest.approx([0, 1 / 4, 3 / 4])


@pytest.mark.parametrize(
    ("prior", "likelihood"),
    [
        ([], []),
        ([[0.5, 0.5]], [[[1, 1]]]),
        ([1], [1, 1]),
        ([0.5, 0.6], [1, 1]),
        ([2, -1], [1, 1]),
        ([math.nan], [1]),
        ([1], [math.inf]),
        ([1, 0], [0, 1]),
    ],
)
def test_posterior_refuses_arguments_outside_the_domain(prior, likelihood):
    with pytest.raises(ValueError, match=r"need|NaN"):
        posterior(prior, likelihood)


@pytest.mark.parametrize("arguments", [(0.01, 99, 95), (math.nan, 0.9, 0.9), (0, 0.9, 1)])
def test_ill_if_positive_refuses_arguments_outside_the_domain(arguments):
    with pytest.raises(ValueError, match=r"need|NaN"):
        ill_if_positive(*arguments)


def test_two_thousand_observations_against_naive_bayes():
    X, y = np.array([[1], [1], [0], [1], [0], [0], [0]]).repeat(2000, axis=1), [0, 0, 0, 1, 1, 1, 1]
    seen = np.arange(2000) < 912
    likelihood = np.where(seen[:, None], [2 / 3, 1 / 4], [1 / 3, 3 / 4])
    expected = BernoulliNB(alpha=1e-30).fit(X, y).predict_proba([seen])[0]
    assert posterior([3 / 7, 4 / 7], likelihood) == pytest.approx(expected, rel=1e-8, abs=0)


def test_a_likelihood_may_be_a_density_above_one_but_a_test_may_not():
    assert posterior(np.float32([0.1, 0.9]), [27, 1]) == pytest.approx([3 / 4, 1 / 4])
    assert (ill_if_positive(0.5, 1, 0), ill_if_positive(0.5, 0, 0), ill_if_positive(0.5, 1, 1)) == (0.5, 0, 1)
    for s, c in (1.5, 0.5), (0.5, -0.5):
        with pytest.raises(ValueError, match="from 0 to 1"):
            ill_if_positive(0.5, s, c)
