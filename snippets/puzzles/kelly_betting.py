"""A repeated bet that pays b to 1 and is won with chance p."""

import math


def _check(p: float, b: float) -> None:
    if not (0 < p < 1 and 0 < b < math.inf):
        raise ValueError("need 0 < p < 1 and finite odds b > 0")


def stake(p: float, b: float) -> float:
    """The share of wealth that makes it grow fastest.

    >>> stake(0.5, b=2)
    0.25
    """
    _check(p, b)
    return max(0.0, p - (1 - p) / b)


def growth(f: float, p: float, b: float) -> float:
    """The mean rise in log wealth a round, staking a share f.

    >>> round(growth(0.25, p=0.5, b=2), 4)
    0.0589
    """
    _check(p, b)
    if not 0 <= f < 1:
        raise ValueError("need a share 0 <= f < 1")
    return p * math.log1p(b * f) + (1 - p) * math.log1p(-f)


if __name__ == "__main__":
    p, b, n = 0.6, 1, 100
    best = stake(p, b)
    print(f"Kelly stake {best:.4f}")
    print(f"stake   growth  behind after {n}")
    for f in (best / 2, best, 2 * best, 4 * best):
        behind = sum(
            math.comb(n, k) * p**k * (1 - p) ** (n - k)
            for k in range(n + 1)
            if (1 + b * f) ** k * (1 - f) ** (n - k) < 1
        )
        print(f"{f:5.1f}  {growth(f, p, b):7.4f}  {behind:.1%}")
