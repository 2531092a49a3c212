"""One weight, trained step by step."""

import math


def steps_to_halve() -> int:
    """Take steps of 0.01 with a decay of 0.1 and no gradient."""
    x, steps = 1.0, 0
    while x > 0.5:
        x -= 0.01 * 0.1 * x
        steps += 1
    return steps


def momentum_at_rest() -> float:
    """Descend (x - 6)**2 / 2 with momentum 0.9, and a decay of 2 applied to the weight."""
    x = velocity = 0.0
    for _ in range(2000):
        velocity = 0.9 * velocity + (x - 6)
        x -= 0.01 * (2 * x + velocity)
    return x


def adamw_at_rest() -> float:
    """Descend (x - 5)**2 / 2 by AdamW with a decay of 1/2, and nothing added to the divisor."""
    x = mean = square = 0.0
    for t in range(1, 40_000):
        mean += 0.1 * (x - 5 - mean)
        square += 0.001 * ((x - 5) ** 2 - square)
        x -= 0.01 * (x / 2 + mean / (1 - 0.9**t) / math.sqrt(square / (1 - 0.999**t)))
    return x
