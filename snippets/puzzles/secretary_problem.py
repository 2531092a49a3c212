"""Let k of n candidates pass, then hire the first best-so-far."""

import math


def success(k: int, n: int) -> float:
    """The chance of hiring the best of all.

    >>> success(1, 3)
    0.5
    """
    if not (0 <= k < n and k % 1 == n % 1 == 0):
        raise ValueError("need whole numbers 0 <= k < n")
    if k == 0:
        return 1 / n  # the first candidate is hired
    return k / n * math.fsum(1 / j for j in range(int(k), int(n)))


def cutoff(n: int) -> int:
    """The best number to let pass; the smaller, in a tie.

    >>> cutoff(3)
    1
    """
    if not (n >= 1 and n % 1 == 0):
        raise ValueError("need a whole number n >= 1")
    tail = 0.0
    for k in range(int(n) - 1, 0, -1):
        tail += 1 / k
        if tail > 1:
            return k
    return 0


if __name__ == "__main__":
    print("     n   pass  chance")
    for n in (3, 10, 100, 1000, 100_000):
        k = cutoff(n)
        print(f"{n:6} {k:6}  {success(k, n):.4f}")
    print(f"1/e = {1 / math.e:.4f}")
