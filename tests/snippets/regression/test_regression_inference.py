import numpy as np
import pytest
import sympy
from scipy import stats
from sklearn.datasets import load_diabetes

from snippets.regression.regression_inference import Fit, f_test, fit, p_values, variance_inflation

FEATURES, Y = load_diabetes(return_X_y=True, scaled=False)
X = np.insert(FEATURES, 0, 1, axis=1)


def solve(X, y):
    return np.linalg.lstsq(X, y)[0]


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_a_line_against_scipy(unit):
    line = stats.linregress(X[:, 2], Y)
    w, se, _, df = fit(X[:, [0, 2]] * [1, unit], Y * unit)
    assert w / [unit, 1] == pytest.approx([line.intercept, line.slope])
    assert se / [unit, 1] == pytest.approx([line.intercept_stderr, line.stderr])
    assert p_values(w, se, df)[1] == pytest.approx(line.pvalue)


def test_a_constant_alone_is_the_mean_and_its_standard_error():
    expected = Fit(w=Y.mean(), se=stats.sem(Y), s=Y.std(ddof=1), df=len(Y) - 1)
    assert np.hstack(fit(X[:, :1], Y)) == pytest.approx(expected)


def test_an_ill_conditioned_polynomial_against_exact_arithmetic():
    design = np.vander(np.arange(100, 121), 6)
    y = np.random.default_rng(0).integers(100, size=21)
    A, b = sympy.Matrix(design), sympy.Matrix(y)
    inverse = (A.T * A).inv()
    r = b - A * (inverse * (A.T * b))
    assert fit(design, y).se ** 2 == pytest.approx(
        [float(v * r.dot(r) / 15) for v in inverse.diagonal()], rel=1e-6, abs=0
    )


def test_robust_errors_against_refitting_without_each_row():
    A, y = X[:60], Y[:60]
    shifts = [solve(np.delete(A, i, axis=0), np.delete(y, i)) - solve(A, y) for i in range(60)]
    assert fit(A, y, robust=True).se == pytest.approx(np.linalg.norm(shifts, axis=0))


@pytest.mark.parametrize("q", [1, 2, 10])
def test_f_against_two_fits(q):
    small, full = (np.linalg.lstsq(A, Y)[1][0] for A in (X[:, :-q], X))
    F = (small - full) / q / (full / 431)
    assert f_test(X, Y, q) == pytest.approx((F, stats.f.sf(F, q, 431)), rel=1e-8, abs=0)


def test_variance_inflation_against_the_inverse_correlation_matrix():
    assert variance_inflation(FEATURES) == pytest.approx(np.diag(np.linalg.inv(np.corrcoef(FEATURES.T))))


@pytest.mark.parametrize("kind", [np.float32, float])
def test_a_column_that_is_the_sum_of_two_others_is_refused(kind):
    A = X.astype(kind)
    with pytest.raises(ValueError, match="rank"):
        fit(np.column_stack([A, A[:, 3] + A[:, 9]]), Y)


def test_an_intercept_beside_every_dummy_is_refused_on_many_rows():
    groups = np.random.default_rng(0).integers(3, size=200_000)
    with pytest.raises(ValueError, match="rank"):
        fit(np.insert(np.eye(3)[groups], 0, 1, axis=1), groups)


@pytest.mark.parametrize(
    "call",
    [
        lambda: fit(X[:11], Y[:11]),
        lambda: fit(X, Y[:, None]),
        lambda: f_test(X, Y, 0),
        lambda: f_test(X, Y, 12),
        lambda: p_values([1], [0], 3),
        lambda: fit([[1, 0], [1, 0], [1, 1]], [1, 2, 3], robust=True),
    ],
)
def test_what_has_no_answer_is_refused(call):
    with pytest.raises(ValueError, match=r"need|one row"):
        call()


@pytest.mark.parametrize("df", [3, 1000])
def test_p_values_near_one(df):
    t = np.array([1e-4, 0.01, 0.5, 1])
    assert p_values(t, np.ones(4), df) == pytest.approx(2 * stats.t.sf(t, df), rel=1e-10)
