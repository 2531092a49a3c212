"""Options on a stock that is multiplied by u or d at each step,
while cash is multiplied by R."""

import math

import numpy as np


def risk_neutral(u: float, d: float, R: float) -> float:
    """The probability of a rise under which the stock earns R.

    >>> risk_neutral(u=2, d=0.5, R=1.25)
    0.5
    """
    u, d, R = _finite(u, d, R)
    if not 0 < d < R < u:
        raise ValueError("need 0 < d < R < u; in a tree, more steps")
    return (R - d) / (u - d)


def replicate(
    S: float, u: float, d: float, R: float, V_u: float, V_d: float
) -> tuple[float, float]:
    """The shares and the cash that become V_u or V_d in one step.

    >>> replicate(100, u=1.5, d=0.5, R=1, V_u=50, V_d=0)
    (0.5, -25.0)
    """
    S, u, d, R, V_u, V_d = _finite(S, u, d, R, V_u, V_d)
    if not (S > 0 and 0 < d < R < u):
        raise ValueError("need S > 0 and 0 < d < R < u")
    shares = (V_u - V_d) / (S * (u - d))
    return shares, (V_u - shares * u * S) / R


def price(
    S: float,
    K: float,
    r: float,
    sigma: float,
    T: float,
    n: int = 1000,
    div: float = 0,
    put: bool = False,
    american: bool = False,
) -> float:
    """A call or a put, on a Cox-Ross-Rubinstein tree of n steps.

    r and the dividend yield div are continuously compounded.
    """
    S, K, r, sigma, T, div = _finite(S, K, r, sigma, T, div)
    if min(S, K, sigma, T) <= 0 or not (n >= 1 and n % 1 == 0):
        raise ValueError("need S, K, sigma, T > 0 and a whole n >= 1")
    n, dt = int(n), T / int(n)
    u = math.exp(sigma * math.sqrt(dt))
    q = risk_neutral(u, 1 / u, math.exp((r - div) * dt))
    with np.errstate(over="raise"):
        stock = S * u ** np.arange(-n, n + 1)  # every level in the tree
    payoff = np.maximum(K - stock if put else stock - K, 0)
    V = payoff[::2]
    for back in range(1, n + 1):  # the steps back from expiry
        V = math.exp(-r * dt) * (q * V[1:] + (1 - q) * V[:-1])
        if american:
            V = np.maximum(V, payoff[back:-back:2])
    return float(V[0])


def _finite(*numbers: float) -> list[float]:
    if not all(map(math.isfinite, numbers)):
        raise ValueError("need finite numbers")
    return [float(x) for x in numbers]


if __name__ == "__main__":
    option = 100, 100, 0.05, 0.2, 1  # S, K, r, sigma, T
    for style, early in ("European", False), ("American", True):
        for kind, put in ("call", False), ("put", True):
            value = price(*option, put=put, american=early)
            print(f"{style} {kind} {value:.4f}")
