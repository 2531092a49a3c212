import numpy as np
import pytest
from scipy.stats import beta, quantile_test

from snippets.probability.order_statistics import pdf, piece, quantile_interval
from stories.probability.order_statistics import kth_longest


@pytest.mark.parametrize(("k", "n"), [(1, 1), (1, 4), (4, 4), (2, 5), (3000, 10_000)])
def test_the_density_against_scipy(k, n):
    u = np.array([[-1, 0, 0.1, 0.3], [0.31, 0.9, 1, 2]])
    assert pdf(u, k, n) == pytest.approx(beta.pdf(u, k, n - k + 1), rel=1e-9)


@pytest.mark.parametrize("k", [1, 2, 5])
def test_pieces_against_broken_sticks(k):
    assert piece(k, 5) == pytest.approx(kth_longest(k, 5, np.random.default_rng(k)).mean(), rel=0.02)


@pytest.mark.parametrize("n", [1, 5, 6, 40, 5000])
@pytest.mark.parametrize(("q", "level"), [(0.5, 0.95), (0.9, 0.85), (0.01, 0.99)])
def test_the_interval_against_scipy(n, q, level):
    x = np.random.default_rng(n).normal(size=n).round(2)
    low, high = quantile_test(x, p=q).confidence_interval(level)
    assert quantile_interval(x, q, level) == (np.nan_to_num(low, nan=-np.inf), np.nan_to_num(high, nan=np.inf))


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (pdf, (0.5, 0, 3)),
        (pdf, (0.5, 4, 3)),
        (piece, (1.5, 3)),
        (quantile_interval, ([[1, 2]],)),
        (quantile_interval, ([1], 1)),
        (quantile_interval, ([1], 0.5, 95)),
    ],
)
def test_bad_input_is_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)
