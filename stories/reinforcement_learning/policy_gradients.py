"""A policy that takes its first action with probability sigmoid(theta)."""

import numpy as np


def estimates(theta: float, rewards: tuple[float, float]) -> np.ndarray:
    """Each action's reward, times the derivative of its log-probability."""
    first = 1 / (1 + np.exp(-theta - 1e-20j))  # a complex step
    return np.log([first, 1 - first]).imag / 1e-20 * rewards


def variance_without_baseline() -> float:
    """The variance of the estimate, for equally likely 101 and 99."""
    return float(np.var(estimates(0, (101, 99))))


def best_baseline() -> float:
    """Try each baseline, if one draw in four pays 3 and the rest 1."""

    def variance(b: float) -> float:
        return float(np.var(estimates(-np.log(3), (3 - b, 1 - b)).repeat([1, 3])))

    return min((k / 100 for k in range(401)), key=variance)


def mean_over_episodes(theta: float, first: float, second: float) -> float:
    """Average the scores times returns less baselines, if action 0 goes on for 1."""
    go = 1 / (1 + np.exp(-theta))
    scores = estimates(theta, (1, 1))
    mean = 0.0
    for actions in ([1], [0, 1], [0, 0]):
        probability = np.prod([(go, 1 - go)[a] for a in actions])
        for t, action in enumerate(actions):
            earned = actions[t:].count(0)
            mean += probability * (earned - (first, second)[t]) * scores[action]
    return float(mean)
