import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_breast_cancer

from snippets.probability.correlation_matrices import common_correlation, correlation_range, is_correlation, repair


@given(st.floats(0, np.pi), st.floats(0, np.pi))
def test_the_range_against_angles(alpha, beta):
    expected = np.cos(alpha + beta), np.cos(alpha - beta)
    assert correlation_range(np.cos(alpha), np.cos(beta)) == pytest.approx(expected, abs=1e-7)


@given(st.floats(-0.99, 0.99), st.floats(-0.99, 0.99))
def test_the_range_ends_where_the_matrix_stops_being_valid(a, b):
    low, high = correlation_range(a, b)
    verdicts = [is_correlation([[1, a, b], [a, 1, c], [b, c, 1]]) for c in (low - 1e-4, low, high, high + 1e-4)]
    assert verdicts == [False, True, True, False]


@pytest.mark.parametrize("n", range(2, 9))
def test_centring_reaches_the_lowest_common_correlation(n):
    C = common_correlation(n, -1 / (n - 1))
    assert pytest.approx(np.corrcoef(np.eye(n))) == C
    assert is_correlation(C)
    assert not is_correlation(C - 1e-6 * (1 - np.eye(n)))


def test_symmetry_and_a_unit_diagonal_are_needed():
    assert not is_correlation([[1, 0.5], [0, 1]])
    assert not is_correlation([[2, 0], [0, 2]])


@pytest.mark.parametrize(
    ("function", "arguments", "why"),
    [
        (correlation_range, (1.1, 0), "between"),
        (correlation_range, (0, 1.1), "between"),
        (correlation_range, (0, np.nan), "between"),
        (common_correlation, (1, 0), "integer"),
        (common_correlation, (2.5, 0), "integer"),
        (common_correlation, (3, np.nan), "between"),
        (is_correlation, ([[1, 0]],), "square"),
        (is_correlation, ([[np.nan]],), "NaN"),
        (is_correlation, ([[1]], -1), "tol"),
    ],
)
def test_arguments_outside_the_domain_are_refused(function, arguments, why):
    with pytest.raises(ValueError, match=why):
        function(*arguments)


def test_float32_data_is_judged_by_its_own_rounding():
    C = np.corrcoef(load_breast_cancer().data[:10].T, dtype=np.float32)  # singular
    assert is_correlation(C)
    assert not is_correlation(C, tol=0)
    assert not is_correlation(C.astype(float))
    assert not is_correlation(np.float32(common_correlation(3, -0.50001)))
    assert is_correlation(np.eye(2), tol=0)


def test_repair_mends_rounded_correlations_and_leaves_valid_ones():
    C = np.corrcoef(load_breast_cancer().data.T)
    assert repair(C) == pytest.approx(C)
    assert not is_correlation(C.round(1))
    assert is_correlation(repair(C.round(1)))
    assert repair(C.round(1)) == pytest.approx(C, abs=0.1)


@pytest.mark.parametrize("C", [[[1, 0.5], [0, 1]], [[0, 0], [0, 1]], [[-1, 0], [0, 1]]])
def test_repair_refuses_what_is_no_table_of_correlations(C):
    with pytest.raises(ValueError, match="symmetric"):
        repair(C)
