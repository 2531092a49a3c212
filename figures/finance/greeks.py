import numpy as np
from matplotlib.axes import Axes

from snippets.finance.black_scholes import price
from snippets.finance.greeks import greeks


def gamma_near_expiry(ax: Axes) -> None:
    """Gamma against the stock price: a low wide hump with a year left, and a tall spike at the strike with a week."""
    S = np.linspace(70, 130, 241)
    for label, T, style in ("a year", 1, "-"), ("a month", 1 / 12, "--"), ("a week", 1 / 52, ":"):
        ax.plot(S, greeks(S, 100, 0.05, 0.2, T).gamma, style, label=label)
    ax.set(xlabel="stock price, $S$", ylabel="gamma", yticks=[0, 0.05, 0.1, 0.15])
    ax.legend(loc="upper left")


def hedged_day(ax: Axes) -> None:
    """One day's profit on a hedged call is a parabola in the stock's move, below zero for moves under about 1.26."""
    move, day = np.linspace(-3, 3, 61), 1 / 252
    gain = price(100 + move, 100, 0, 0.2, 1 - day) - price(100, 100, 0, 0.2, 1)
    even = 100 * 0.2 * np.sqrt(day)
    ax.axhline(0, color="C5", lw=0.8)
    ax.plot(move, 100 * (gain - greeks(100, 100, 0, 0.2, 1).delta * move))
    ax.plot([-even, even], [0, 0], "o", label="one standard deviation")
    ax.set(xlabel="move of the stock in a day", ylabel="profit on 100 hedged calls")
    ax.legend(loc="upper center")
