import numpy as np
from numpy.typing import NDArray
from scipy.stats import linregress
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge, RidgeCV
from sklearn.metrics import r2_score

from benchmarks.snippets.timing import Call, Case
from snippets.regression import (
    bias_variance,
    lasso,
    least_squares,
    locally_weighted_regression,
    logistic_regression,
    r_squared,
    ridge,
    simple_linear_regression,
)


def data(n: int, p: int = 30) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Features with a correlation of a half, of which the first three matter."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n, p)) + rng.normal(size=(n, 1))
    return X, X[:, :3].sum(axis=1) + rng.normal(size=n)


def leave_one_out(n: int) -> tuple[Call, Call]:
    X, y = data(n)
    return lambda: bias_variance.leave_one_out(X, y), lambda: RidgeCV([1e-9], fit_intercept=False).fit(X, y)


def tall_lasso(n: int, p: int = 30) -> tuple[Call, Call]:
    X, y = data(n, p)
    return lambda: lasso.fit(X, y, 0.1 * n), lambda: Lasso(0.05, tol=1e-10, max_iter=10**6).fit(X, y)


def ordinary(n: int) -> tuple[Call, Call]:
    X, y = data(n)
    return lambda: least_squares.fit(X, y), lambda: LinearRegression().fit(X, y)


def local(n: int) -> tuple[Call, Call]:
    X, y = data(n, 1)
    x = X[:, 0]
    return (
        lambda: locally_weighted_regression.predict(x, y, 0, 1),
        lambda: LinearRegression().fit(X, y, np.exp(-(x**2) / 2)).predict([[0]]),
    )


def logistic(n: int) -> tuple[Call, Call]:
    X, y = data(n)
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-10)
    return lambda: logistic_regression.fit(X, y > 0, 0.5), lambda: model.fit(X, y > 0)


def score(n: int) -> tuple[Call, Call]:
    X, y = data(n, 1)
    return lambda: r_squared.r_squared(y, X[:, 0]), lambda: r2_score(y, X[:, 0])


def penalised(n: int) -> tuple[Call, Call]:
    X, y = data(n)
    return lambda: ridge.fit(X, y, 1), lambda: Ridge().fit(X, y)


def line(n: int) -> tuple[Call, Call]:
    X, y = data(n, 1)
    return lambda: simple_linear_regression.fit(X[:, 0], y), lambda: linregress(X[:, 0], y)


CASES = [
    Case("bias_variance.leave_one_out", "sklearn RidgeCV", 1000, "rows of 30", leave_one_out),
    Case("lasso.fit", "sklearn Lasso", 1000, "rows of 30", tall_lasso),
    Case("lasso.fit", "sklearn Lasso", 200, "columns of 100", lambda p: tall_lasso(100, p)),
    Case("least_squares.fit", "sklearn LinearRegression", 1000, "rows of 30", ordinary),
    Case("locally_weighted_regression.predict", "sklearn LinearRegression", 1000, "points", local),
    Case("logistic_regression.fit", "sklearn LogisticRegression", 1000, "rows of 30", logistic),
    Case("r_squared.r_squared", "sklearn r2_score", 100_000, "values", score),
    Case("ridge.fit", "sklearn Ridge", 1000, "rows of 30", penalised),
    Case("simple_linear_regression.fit", "scipy.stats.linregress", 100_000, "points", line),
]
