"""The classifiers, ensembles and clusterings, and the metrics that judge them."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from sklearn import cluster, ensemble, linear_model, metrics, mixture, model_selection, svm, tree
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.kernel_ridge import KernelRidge
from sklearn.naive_bayes import MultinomialNB

from benchmarks.snippets.timing import Call, Case
from snippets.learning import (
    adaboost,
    boosting,
    classification_metrics,
    cross_validation,
    decision_trees,
    discriminant_analysis,
    expectation_maximisation,
    k_means,
    kernels,
    naive_bayes,
    random_forests,
    support_vector_machines,
)
from snippets.regression import generalised_linear_models, softmax_regression

seeded = partial(np.random.default_rng, 0)


def classes(n: int, k: int = 2, apart: float = 0.5) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    rng = seeded()
    y = rng.integers(k, size=n)
    return rng.normal(0, apart, (k, 10))[y] + rng.normal(size=(n, 10)), y


def poisson(n: int) -> tuple[Call, Call]:
    X, _ = classes(n)
    y = seeded().poisson(np.exp(X.mean(axis=1)))
    model = linear_model.PoissonRegressor(alpha=0, fit_intercept=False, solver="newton-cholesky")
    return lambda: generalised_linear_models.fit(X, y, "poisson"), lambda: model.fit(X, y)


def softmax(n: int) -> tuple[Call, Call]:
    X, y = classes(n, 4)
    model = linear_model.LogisticRegression(fit_intercept=False, solver="newton-cholesky")
    return lambda: softmax_regression.fit(X, y, 0.5), lambda: model.fit(X, y)


def auc(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: classification_metrics.auc(y, X[:, 0]), lambda: metrics.roc_auc_score(y, X[:, 0])


def stratify(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    splitter = model_selection.StratifiedKFold(shuffle=True, random_state=0)
    return lambda: cross_validation.stratified_folds(y, 5, seeded()), lambda: list(splitter.split(X, y))


def words(n: int) -> tuple[Call, Call]:
    X, y = seeded().poisson(0.1, (n, 500)), classes(n)[1]
    return lambda: naive_bayes.fit(X, y), lambda: MultinomialNB().fit(X, y)


def lda(n: int) -> tuple[Call, Call]:
    X, y = classes(n, 4)
    return lambda: discriminant_analysis.fit(X, y), lambda: LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)


def margin(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: support_vector_machines.fit(X, 2 * y - 1, gamma=0.1), lambda: svm.SVC(gamma=0.1).fit(X, y)


def kernel_ridge(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: kernels.fit(kernels.gaussian, X, y, 1), lambda: KernelRidge(kernel="rbf", gamma=0.5).fit(X, y)


def one_tree(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: decision_trees.fit(X, np.eye(2)[y]), lambda: tree.DecisionTreeClassifier().fit(X, y)


def forest(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    model = ensemble.RandomForestClassifier(40, oob_score=True, random_state=0)
    return lambda: random_forests.fit(X, np.eye(2)[y], 3, seeded(), 40), lambda: model.fit(X, y)


def stumps(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: adaboost.fit(X, 2 * y - 1, 50), lambda: ensemble.AdaBoostClassifier().fit(X, y)


def boosted(n: int) -> tuple[Call, Call]:
    X, y = classes(n)
    return lambda: boosting.fit(X, y, logistic=True), lambda: ensemble.GradientBoostingClassifier().fit(X, y)


def centres(n: int) -> tuple[Call, Call]:
    X, _ = classes(n, 5, apart=2)
    return lambda: k_means.fit(X, 5, seeded()), lambda: cluster.KMeans(5, n_init=10, random_state=0).fit(X)


def gaussians(n: int) -> tuple[Call, Call]:
    X, _ = classes(n, 3, apart=1)
    model = mixture.GaussianMixture(3, tol=1e-8, max_iter=10_000, n_init=3, random_state=0)
    return lambda: expectation_maximisation.fit(X, 3, seeded(), 3), lambda: model.fit(X)


CASES = [
    Case("generalised_linear_models.fit", "sklearn PoissonRegressor", 5000, "rows of 10", poisson),
    Case("softmax_regression.fit", "sklearn LogisticRegression", 2000, "rows of 10, 4 classes", softmax),
    Case("classification_metrics.auc", "sklearn roc_auc_score", 20_000, "scores", auc),
    Case("cross_validation.stratified_folds", "sklearn StratifiedKFold", 20_000, "rows", stratify),
    Case("naive_bayes.fit", "sklearn MultinomialNB", 1000, "rows of 500", words),
    Case("discriminant_analysis.fit", "sklearn LinearDiscriminantAnalysis", 5000, "rows of 10", lda),
    Case("support_vector_machines.fit", "sklearn SVC", 300, "rows of 10", margin),
    Case("kernels.fit", "sklearn KernelRidge", 200, "rows of 10", kernel_ridge),
    Case("decision_trees.fit", "sklearn DecisionTreeClassifier", 500, "rows of 10", one_tree),
    Case("random_forests.fit", "sklearn RandomForestClassifier", 200, "rows of 10, 40 trees", forest),
    Case("adaboost.fit", "sklearn AdaBoostClassifier", 500, "rows of 10, 50 stumps", stumps),
    Case("boosting.fit", "sklearn GradientBoostingClassifier", 300, "rows of 10, 100 trees", boosted),
    Case("k_means.fit", "sklearn KMeans", 1000, "rows of 10, 10 starts", centres),
    Case("expectation_maximisation.fit", "sklearn GaussianMixture", 500, "rows of 10, 3 starts", gaussians),
]
