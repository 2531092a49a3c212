"""Tail risk, from a sample of losses. A profit is a negative loss."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray


def value_at_risk(losses: ArrayLike, alpha: float = 0.95) -> float:
    """The least x for which P(loss <= x) >= alpha.

    >>> value_at_risk([1, 2, 3, 4, 10], alpha=0.6)
    3.0
    """
    losses = _sample(losses, alpha)
    # In floats 0.55 * 100 is just above 55, so allow for rounding.
    eps = float(np.finfo(np.result_type(alpha)).eps)
    k = math.ceil(float(alpha) * len(losses) * (1 - 2 * eps)) - 1
    return float(np.partition(losses, k)[k])


def expected_shortfall(losses: ArrayLike, alpha: float = 0.95) -> float:
    """The mean loss over the worst 1 - alpha of outcomes.

    >>> round(expected_shortfall([1, 2, 3, 4, 10], alpha=0.6), 6)
    7.0
    """
    var = value_at_risk(losses, alpha)
    beyond = np.maximum(_sample(losses, alpha) - var, 0)
    return var + float(beyond.mean()) / (1 - float(alpha))


def _sample(losses: ArrayLike, alpha: float) -> NDArray[np.float64]:
    if np.iscomplexobj(losses) or np.ndim(losses) != 1:
        raise ValueError("need a list of real losses")
    if not (np.size(losses) and 0 < alpha < 1):
        raise ValueError("need some losses, and 0 < alpha < 1")
    return np.asarray_chkfinite(losses, float)


if __name__ == "__main__":
    # Two independent loans, each losing 100 one time in 25.
    one = np.array([100] + [0] * 24)
    both = np.add.outer(one, one).ravel()
    for name, losses in ("one loan", one), ("both", both):
        var, es = value_at_risk(losses), expected_shortfall(losses)
        print(f"{name}: VaR {var:.0f}, expected shortfall {es:.1f}")
