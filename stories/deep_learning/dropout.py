from itertools import product

import numpy as np

# Five equally likely multipliers, of which one drops the unit.
ONE_IN_FIVE = np.array([0, 1, 1, 1, 1]) / 0.8


def variance_of_an_activation() -> float:
    """List the equally likely outputs."""
    return float(np.var(3 * ONE_IN_FIVE))


def mean_of_a_threshold_unit() -> float:
    """Try every mask."""
    return float(np.mean([max(sum(kept) - 4, 0) for kept in product([0, 2], repeat=4)]))


def variance_after_batch_norm() -> float:
    """Record the statistics with dropout, and apply them without."""
    feature = np.array([-1, 1])
    training = np.outer(feature, ONE_IN_FIVE)
    return float(np.var((feature - training.mean()) / training.std()))


def multiple_with_three_copies() -> float:
    """Fit least squares to a row for each mask."""
    rows = np.array(list(product([0, 2], repeat=3)))
    return float(np.linalg.lstsq(rows, np.ones(8))[0].sum())
