"""Bet one coin a round, from k coins, until 0 or N."""

from decimal import MAX_EMAX, Decimal, localcontext


def win(k: int, N: int, p: float) -> float:
    """P(reach N before 0), if a round is won with probability p.

    >>> win(3, 10, 0.5)
    0.3
    """
    return _solve(k, N, p)[0]


def duration(k: int, N: int, p: float) -> float:
    """The expected number of rounds.

    >>> duration(3, 10, 0.5)
    21.0
    """
    return _solve(k, N, p)[1]


def _solve(k: int, N: int, p_win: float) -> tuple[float, float]:
    """The probability w of reaching N, and the expected duration d."""
    if not (0 <= k <= N and 1 <= N <= 10**15 and k % 1 == N % 1 == 0):
        raise ValueError("need whole 0 <= k <= N, N from 1 to 10**15")
    if not 0 < p_win < 1:
        raise ValueError("need 0 < p < 1")
    k, N = int(k), int(N)
    if p_win == 1 / 2 or k in (0, N):
        return k / N, float(k * (N - k))
    with localcontext(prec=80, Emax=MAX_EMAX):
        p = Decimal(float(p_win))
        q = 1 - p
        r = q / p
        w = (1 - r**k) / (1 - r**N)
        d = (k - N * w) / (q - p)
    return float(w), float(d)


if __name__ == "__main__":
    print("from 5 to 10")
    print("  p  P(win)   rounds")
    for p in (0.4, 0.5, 0.6):
        print(f"{p}  {win(5, 10, p):.4f}  {duration(5, 10, p):.4f}")
