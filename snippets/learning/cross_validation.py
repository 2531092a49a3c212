"""Cross-validation. A split is an array with each row's fold."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Folds = NDArray[np.intp]


def folds(
    n: int, k: int, rng: np.random.Generator | None = None
) -> Folds:
    """k folds of nearly equal size: blocks, unless rng shuffles.

    >>> folds(7, 3).tolist()
    [0, 0, 0, 1, 1, 2, 2]
    """
    if k not in range(2, int(n) + 1):
        raise ValueError("k must be a whole number from 2 to n")
    fold = np.sort(np.arange(int(n)) % int(k))
    return rng.permutation(fold) if rng else fold


def stratified_folds(
    y: ArrayLike, k: int, rng: np.random.Generator
) -> Folds:
    """Random folds, among which each class is dealt evenly.

    >>> y, rng = np.array([0, 0, 0, 0, 1, 1]), np.random.default_rng(0)
    >>> y[stratified_folds(y, 2, rng) == 0].tolist()
    [0, 0, 1]
    """
    y = _real(y)
    fold = folds(len(y), k)
    dealt = np.lexsort((rng.random(len(y)), y))
    fold[dealt] = np.arange(len(y)) % int(k)
    return fold


def group_folds(
    groups: ArrayLike, k: int, rng: np.random.Generator
) -> Folds:
    """Random folds that keep together the rows of each group.

    >>> fold = group_folds([7, 8, 7], 2, np.random.default_rng(0))
    >>> (fold == fold[0]).tolist()
    [True, False, True]
    """
    names, group = np.unique(groups, return_inverse=True)
    if (names != names).any():
        raise ValueError("a group is NaN")
    return folds(len(names), k, rng)[group]


def cross_validate(
    loss: Callable[[Array, Array, Array, Array], float],
    X: ArrayLike,
    y: ArrayLike,
    fold: ArrayLike,
    forward: bool = False,
) -> Array:
    """loss(X_train, y_train, X_test, y_test), for each fold. X is
    (n, p). If forward, train only on the folds before the test."""
    X, y, fold = _real(X), _real(y), _real(fold)
    if not len(X) == len(y) == len(fold) or np.ptp(fold) == 0:
        raise ValueError("need a y and a fold for each row; two folds")
    losses = []
    for j in np.unique(fold)[1 if forward else 0 :]:
        train, test = fold < j if forward else fold != j, fold == j
        losses.append(loss(X[train], y[train], X[test], y[test]))
    return np.array(losses)


def standardise(X_train: ArrayLike, X: ArrayLike) -> Array:
    """X, (m, p), in the units that give each column of X_train
    mean 0 and variance 1. A constant column is only centred.

    >>> standardise([[1], [5]], [[7]])
    array([[2.]])
    """
    X_train, X = _real(X_train), _real(X)
    if X_train.shape[1:] != X.shape[1:]:
        raise ValueError("X needs the columns of the training data")
    X_train, X = X_train - X_train[0], X - X_train[0]
    sd = X_train.std(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(sd > 0, sd, 1)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, 30)
    y = np.sin(np.pi * x) + rng.normal(0, 0.3, 30)

    def mse(X: Array, y: Array, X_new: Array, y_new: Array) -> float:
        w = np.linalg.lstsq(X, y)[0]
        return float(np.mean((y_new - X_new @ w) ** 2))

    for degree in (1, 3, 9):
        X = np.vander(x, degree + 1)
        errors = cross_validate(mse, X, y, folds(30, 5))
        print(f"degree {degree}: CV error {errors.mean():.3f}")
        print(f"    training error {mse(X, y, X, y):.3f}")
