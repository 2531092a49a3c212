import math


def _adam_distance(gradients: list[float]) -> float:
    m = v = moved = 0.0
    for t, g in enumerate(gradients, 1):
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g
        if v:
            moved -= m / (1 - 0.9**t) / math.sqrt(v / (1 - 0.999**t))
    return moved


def first_update() -> float:
    """Run one step of Adam."""
    return 0.5 + 0.01 * _adam_distance([-250])


def distance_after_one_gradient() -> float:
    """Run Adam through many zeros, one gradient, and more zeros."""
    return abs(_adam_distance([0.0] * 40_000 + [7.0] + [0.0] * 1000))


def rate_for_the_same_speed() -> float:
    """Run both velocities down a slope of 1 until they settle."""
    old = new = 0.0
    for _ in range(5000):
        old, new = 0.9 * old + 1, 0.98 * new + 1
    return 0.1 * old / new


def rate_for_the_same_noise() -> float:
    """Follow the variance step by step, and bisect on the rate."""

    def settled(rate: float, batch: int) -> float:
        variance = 0.0
        for _ in range(500):
            variance = (1 - rate) ** 2 * variance + rate**2 / batch
        return variance

    low, high, target = 0.1, 1.0, settled(0.1, 32)
    for _ in range(55):
        rate = (low + high) / 2
        low, high = (rate, high) if settled(rate, 128) < target else (low, rate)
    return low
