import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.calibration import calibration_curve

from snippets.learning.classification_metrics import (
    auc,
    average_precision,
    brier,
    calibration,
    precision_recall_f1,
    roc,
)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(0, 40))
def test_tied_scores_against_scikit_learn(seed, n):
    rng = np.random.default_rng(seed)
    y, p = np.r_[0, 1, rng.integers(2, size=n)], np.r_[1, rng.integers(9, size=n + 1) / 8]
    assert precision_recall_f1(y, p > 0.5) == pytest.approx(
        metrics.precision_recall_fscore_support(y, p > 0.5, average="binary")[:3]
    )
    assert np.array(roc(y, p)) == pytest.approx(np.array(metrics.roc_curve(y, p, drop_intermediate=False)[:2]))
    assert auc(y, p) == pytest.approx(np.mean(np.sign(p[y == 1, None] - p[y == 0]) + 1) / 2)
    assert average_precision(y, p) == pytest.approx(metrics.average_precision_score(y, p))
    assert brier(y, p) == pytest.approx(metrics.brier_score_loss(y, p))
    forecast, share, count = calibration(y, p, 4)
    assert np.array([share, forecast]) == pytest.approx(np.array(calibration_curve(y, p, n_bins=4)))
    assert count @ share == pytest.approx(y.sum())


def test_flagging_nothing_has_no_precision():
    assert precision_recall_f1([0, 1], [0, 0]) == pytest.approx((np.nan, 0, 0), nan_ok=True)


@pytest.mark.parametrize(
    ("metric", "y", "s", "why"),
    [
        (auc, [1, 1], [1, 2], "both"),
        (auc, [-1, 1], [1, 2], "0 or 1"),
        (brier, [0, 1], [[0], [1]], "n values"),
        (brier, [0, 1], [0, 2], "probability"),
        (calibration, [0, 1], [-1, 1], "probability"),
        (precision_recall_f1, [0, 1], [0.2, 0.9], "predictions"),
    ],
)
def test_arguments_outside_the_domain_are_refused(metric, y, s, why):
    with pytest.raises(ValueError, match=why):
        metric(y, s)
