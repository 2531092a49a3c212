"""Whole jobs, done in an empty folder with copies of the snippets. scikit-learn supplies data and the answers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, roc_auc_score
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

SNIPPETS = Path(__file__).resolve().parents[3] / "snippets"

CLASSIFY = """
import logistic_regression as logistic
from classification_metrics import auc, brier, calibration
from cross_validation import cross_validate, standardise, stratified_folds

def forecast(X, y, new, lam):
    def design(rows):
        return np.c_[np.ones(len(rows)), standardise(X, rows)]
    return logistic.predict(design(new), logistic.fit(design(X), y, [0] + [lam] * 30))

def cv_error(lam):
    def loss(X, y, X_new, y_new):
        return brier(y_new, forecast(X, y, X_new, lam))
    return cross_validate(loss, X[~test], y[~test], fold).mean()

test = stratified_folds(y, 4, rng) == 0
fold = stratified_folds(y[~test], 5, rng)
lams = [0.01, 0.1, 1, 10, 100]
lam = min(lams, key=cv_error)
p = forecast(X[~test], y[~test], X[test], lam)
answer = test, fold, lams, lam, auc(y[test], p), brier(y[test], p), calibration(y[test], p, 5)[:2]
"""

CLUSTER = """
from expectation_maximisation import e_step, fit

answer = [e_step(fit(X, 3, rng), X)[1].mean()]
"""


def run(job, copied, folder, X, y):
    for name in copied:
        shutil.copy(SNIPPETS / f"{name}.py", folder)
    np.savez(folder / "data.npz", X, y)
    start = "import json, numpy as np\nX, y = np.load('data.npz').values()\nrng = np.random.default_rng(0)"
    end = "print(json.dumps(answer, default=np.ndarray.tolist))"
    return json.loads(subprocess.check_output([sys.executable, "-W", "error", "-c", start + job + end], cwd=folder))


def test_choose_a_penalty_and_report_on_held_out_tumours(tmp_path):
    X, y = load_breast_cancer(return_X_y=True)
    copied = "regression/logistic_regression", "learning/classification_metrics", "learning/cross_validation"
    test, fold, lams, lam, auc, brier, calibration = map(np.array, run(CLASSIFY, copied, tmp_path, X, y))
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(solver="newton-cholesky", tol=1e-12))
    grid = {"logisticregression__C": 1 / (2 * lams)}
    search = GridSearchCV(pipeline, grid, scoring="neg_brier_score", cv=PredefinedSplit(fold)).fit(X[~test], y[~test])
    p = search.predict_proba(X[test])[:, 1]
    assert lam == lams[search.best_index_]
    assert [auc, brier] == pytest.approx([roc_auc_score(y[test], p), brier_score_loss(y[test], p)])
    assert calibration[::-1] == pytest.approx(np.array(calibration_curve(y[test], p, n_bins=5)))


def test_fit_a_gaussian_mixture(tmp_path):
    X, y = load_iris(return_X_y=True)
    expected = GaussianMixture(3, reg_covar=0, tol=1e-9, random_state=0).fit(X).score(X)
    assert run(CLUSTER, ["learning/expectation_maximisation"], tmp_path, X, y) == pytest.approx([expected])
