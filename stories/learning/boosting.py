import numpy as np


def rounds_to_halve() -> int:
    """Add a tenth of the residual to a prediction until half of the gap has gone."""
    target, prediction, rounds = 1.0, 0.0, 0
    while target - prediction > target / 2:
        prediction += 0.1 * (target - prediction)
        rounds += 1
    return rounds


def error_after_reweighting() -> float:
    """A stump gets two rows of ten wrong. Find its best vote by bisection, reweight, and weigh its mistakes."""
    agrees, low, high = np.array([1] * 8 + [-1] * 2), 0.0, 10.0
    for _ in range(60):
        vote = (low + high) / 2
        uphill = np.exp(-(vote + 1e-5) * agrees).sum() > np.exp(-(vote - 1e-5) * agrees).sum()
        low, high = (low, vote) if uphill else (vote, high)
    return float(np.average(agrees < 0, weights=np.exp(-vote * agrees)))
