"""Metrics for n labels y, each 0 or 1. Every argument is (n,)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def precision_recall_f1(
    y: ArrayLike, predicted: ArrayLike
) -> tuple[float, float, float]:
    """Precision is NaN if no row is predicted to be 1."""
    y, predicted = _checked(y, predicted)
    if (predicted * predicted != predicted).any() or not y.any():
        raise ValueError("need predictions of 0 or 1, and a 1 in y")
    tp, flagged = float(y @ predicted), float(predicted.sum())
    precision, ones = tp / flagged if flagged else np.nan, y.sum()
    return precision, float(tp / ones), float(2 * tp / (flagged + ones))


def roc(y: ArrayLike, s: ArrayLike) -> tuple[Array, Array]:
    """The false and true positive rates, from (0, 0) to (1, 1), as
    the threshold falls through the distinct scores s."""
    fp, tp = _counts(y, s)
    return np.r_[0, fp] / fp[-1], np.r_[0, tp] / tp[-1]


def auc(y: ArrayLike, s: ArrayLike) -> float:
    """The area under the ROC curve. A tied pair counts a half.

    >>> auc([0, 0, 1, 1], [1, 2, 2, 3])
    0.875
    """
    fpr, tpr = roc(y, s)
    return float(np.trapezoid(tpr, fpr))


def average_precision(y: ArrayLike, s: ArrayLike) -> float:
    """The precision at each positive's score, averaged."""
    fp, tp = _counts(y, s)
    return float(np.diff(tp, prepend=0) @ (tp / (tp + fp)) / tp[-1])


def brier(y: ArrayLike, p: ArrayLike) -> float:
    """The mean squared error of the probabilities p."""
    y, p = _probabilities(y, p)
    return float(np.mean((p - y) ** 2))


def calibration(
    y: ArrayLike, p: ArrayLike, bins: int = 10
) -> tuple[Array, Array, Array]:
    """The mean forecast, the share of 1s and the number of rows,
    in each bin of equal width that is not empty.

    >>> calibration([0, 1, 1], [0.25, 0.25, 1], bins=2)
    (array([0.25, 1.  ]), array([0.5, 1. ]), array([2., 1.]))
    """
    y, p = _probabilities(y, p)
    if bins < 1:
        raise ValueError("need at least one bin")
    place = np.searchsorted(np.linspace(0, 1, int(bins) + 1)[1:], p)
    _, place = np.unique(place, return_inverse=True)
    n = np.bincount(place).astype(float)
    return np.bincount(place, p) / n, np.bincount(place, y) / n, n


def _counts(y: ArrayLike, s: ArrayLike) -> tuple[Array, Array]:
    """False and true positives. Tied scores enter together."""
    y, s = _checked(y, s)
    if y.all() or not y.any():
        raise ValueError("y needs both a 0 and a 1")
    _, rank = np.unique(-s, return_inverse=True)
    fp, tp = np.bincount(rank, 1 - y), np.bincount(rank, y)
    return fp.cumsum(dtype=float), tp.cumsum(dtype=float)


def _probabilities(y: ArrayLike, p: ArrayLike) -> tuple[Array, Array]:
    y, p = _checked(y, p)
    if p.min() < 0 or p.max() > 1:
        raise ValueError("a probability is from 0 to 1")
    return y, p


def _checked(y: ArrayLike, s: ArrayLike) -> tuple[Array, Array]:
    y, s = _real(y), _real(s)
    if y.ndim != 1 or y.shape != s.shape or (y * y != y).any():
        raise ValueError("need n labels, each 0 or 1, and n values")
    return y, s


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    y = np.array([1, 1, 0, 1, 0, 0, 0, 0])
    p = np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.3, 0.2, 0.1])
    precision, recall, f1 = precision_recall_f1(y, p > 0.5)
    print(f"precision {precision:.2f}, recall {recall:.2f}")
    print(f"F1 {f1:.2f}")
    print(f"AUC {auc(y, p):.4f}")
    print(f"average precision {average_precision(y, p):.4f}")
    print(f"Brier score {brier(y, p):.4f}")
