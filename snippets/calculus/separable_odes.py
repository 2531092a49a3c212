"""y' = (1 - y) cos x, exactly and by Runge-Kutta steps."""

import math
from collections.abc import Callable

Slope = Callable[[float, float], float]


def exact(x: float, C: float) -> float:
    """The general solution.

    >>> exact(0, C=2)
    3.0
    """
    if not (math.isfinite(x) and math.isfinite(C)):
        raise ValueError("x and C must be finite")
    return 1 + C * math.exp(-math.sin(x))


def step(F: Slope, x: float, y: float, delta: float) -> float:
    """One Runge-Kutta step of y' = F(x, y), to x + delta."""
    if not math.isfinite(x + y + delta):
        raise ValueError("x, y and the step must be finite")
    k1 = F(x, y)
    k2 = F(x + delta / 2, y + delta * k1 / 2)
    k3 = F(x + delta / 2, y + delta * k2 / 2)
    k4 = F(x + delta, y + delta * k3)
    y += delta * (k1 + 2 * k2 + 2 * k3 + k4) / 6
    if not math.isfinite(y):
        raise ValueError(f"the solution blows up near x = {x}")
    return y


def solve(F: Slope, x0: float, y0: float, x: float, n: int) -> float:
    """y(x), by n equal steps from y(x0) = y0.

    >>> round(solve(lambda x, y: y, 0, 1, 1, n=50), 6)
    2.718282
    """
    if n < 1 or n % 1 != 0:
        raise ValueError("n must be a whole number, at least 1")
    y, delta = y0, (x - x0) / n
    for k in range(int(n)):
        y = step(F, x0 + k * delta, y, delta)
    return y


if __name__ == "__main__":

    def F(x: float, y: float) -> float:
        return (1 - y) * math.cos(x)

    x0, x = math.pi / 2, 3 * math.pi / 2
    true = exact(x, C=-2 * math.e)
    for n in 20, 40, 80:
        y = solve(F, x0, -1, x, n)
        print(f"{n} steps: error {abs(y - true):.1e}")
    print(f"numerical {y:.4f}")
    print(f"exact     {true:.4f}")
