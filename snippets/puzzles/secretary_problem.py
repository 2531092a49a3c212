"""Let k of n candidates pass, then hire the first best-so-far."""

import math
from collections.abc import Sequence


def success(k: int, n: int) -> float:
    """The probability of hiring the best of all.

    >>> success(1, 3)
    0.5
    """
    if not (0 <= k < n and k % 1 == n % 1 == 0):
        raise ValueError("need whole numbers 0 <= k < n")
    k, n = int(k), int(n)
    if k == 0:
        return 1 / n  # the first candidate is hired
    return k / n * _harmonic(k, n)


def cutoff(n: int) -> int:
    """The best number to let pass; the smaller, in a tie.

    >>> cutoff(3)
    1
    """
    if not (n >= 1 and n % 1 == 0):
        raise ValueError("need a whole number n >= 1")
    # Bisect for the last k with 1/k + ... + 1/(n - 1) > 1.
    low, high = 0, int(n)
    while high - low > 1:
        k = (low + high) // 2
        if _harmonic(k, int(n)) > 1:
            low = k
        else:
            high = k
    return low


def hire(scores: Sequence[float]) -> int:
    """The index that the best rule hires: the last, if nobody
    outscores those who were let pass.

    >>> hire([5, 3, 8, 9])
    2
    """
    if any(map(math.isnan, scores)):
        raise ValueError("need scores that are not NaN")
    n, k = len(scores), cutoff(len(scores))
    bar = max(scores[:k], default=-math.inf)
    later = enumerate(scores[k:], start=k)
    return next((i for i, score in later if score > bar), n - 1)


def _harmonic(k: int, n: int) -> float:
    """1/k + ... + 1/(n - 1). Past 1/2000, by Euler-Maclaurin."""
    m = min(max(k, 2000), n)
    head = math.fsum(1 / j for j in range(k, m))
    integral = math.log1p((n - m) / m)
    gap = (n - m) / (m * n)  # 1/m - 1/n
    return head + integral + gap / 2 + gap * (1 / m + 1 / n) / 12


if __name__ == "__main__":
    print("     n   pass  P(best)")
    for n in (3, 10, 100, 1000, 100_000):
        k = cutoff(n)
        print(f"{n:6} {k:6}  {success(k, n):7.4f}")
    print(f"1/e = {1 / math.e:.4f}")
