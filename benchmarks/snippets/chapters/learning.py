import numpy as np
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPClassifier

from benchmarks.snippets.timing import Call, Case
from snippets.learning import backpropagation, gradient_descent, parametric_models, pca, weight_decay


def backprop(n: int) -> tuple[Call, Call]:
    rng = np.random.default_rng(0)
    X, labels = rng.normal(size=(n, 64)), rng.integers(10, size=n)
    layers = [(rng.normal(size=shape) / 8, np.zeros(shape[0])) for shape in [(100, 64), (10, 100)]]
    model, Y = MLPClassifier(activation="tanh", solver="sgd", batch_size=n, random_state=0), np.eye(10)[labels]
    return lambda: backpropagation.backprop(layers, X, Y), lambda: model.partial_fit(X, labels, classes=range(10))


def descend(n: int) -> tuple[Call, None]:
    return lambda: gradient_descent.descend(np.tanh, np.ones(100), n, 0.01, 0.5), None


def neighbours(n: int) -> tuple[Call, Call]:
    rng = np.random.default_rng(0)
    X, y, queries = rng.normal(size=(n, 10)), rng.normal(size=n), rng.normal(size=(100, 10))
    return (
        lambda: parametric_models.neighbours(X, y, 5, queries),
        lambda: KNeighborsRegressor().fit(X, y).predict(queries),
    )


def scores(n: int) -> tuple[Call, Call]:
    X = np.random.default_rng(0).normal(size=(n, 64))
    return lambda: pca.scores(X, 10), lambda: PCA(10).fit_transform(X)


def adam(n: int) -> tuple[Call, None]:
    x, m, s, g = np.random.default_rng(0).random((4, n))
    return lambda: weight_decay.adam(x, m, s, g, 10, 0.01, 0.1), None


CASES = [
    Case("backpropagation.backprop", "sklearn MLPClassifier.partial_fit", 200, "rows of 64", backprop),
    Case("gradient_descent.descend", "", 1000, "steps", descend),
    Case("parametric_models.neighbours", "sklearn KNeighborsRegressor", 1000, "rows of 10, 100 queries", neighbours),
    Case("pca.scores", "sklearn PCA", 2000, "rows of 64", scores),
    Case("weight_decay.adam", "", 100_000, "weights", adam),
]
