import numpy as np


def _widest_gap(negatives: list[list[int]], positives: list[list[int]]) -> float:
    angle, span = 0.0, np.pi
    for _ in range(12):
        angles = angle + np.linspace(-span, span, 201)
        directions = np.array([np.cos(angles), np.sin(angles)])
        gaps = (positives @ directions).min(axis=0) - (negatives @ directions).max(axis=0)
        angle, span = angles[gaps.argmax()], span / 50
    return float(gaps.max())


def margin_of_four_points() -> float:
    """Turn a direction until the gap between the classes along it is widest, and halve the gap."""
    return _widest_gap([[0, 0]], [[2, 0], [0, 2], [3, 3]]) / 2


def margin_of_a_point_and_a_segment() -> float:
    """The same search, for a negative at the origin and positives at (3, 0) and (0, 4)."""
    return _widest_gap([[0, 0]], [[3, 0], [0, 4]]) / 2


def margin_when_multipliers_sum_to_16() -> float:
    """Move two opposite points, at -r and r, until the top of their dual has multipliers that sum to 16."""
    y, low, high = np.array([-1, 1]), 0.1, 1.0
    for _ in range(45):
        r = (low + high) / 2
        Q, alpha = np.outer(y * [-r, r], y * [-r, r]), np.zeros(2)
        for _ in range(100):
            alpha += (1 - Q @ alpha) / (2 * np.trace(Q))
        low, high = (r, high) if alpha.sum() > 16 else (low, r)
    return r
