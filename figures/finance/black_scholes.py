import numpy as np
from matplotlib.axes import Axes

from snippets.finance.black_scholes import price
from workings.drawing import slider


@slider("σ", [0.05, 0.1, 0.2, 0.3, 0.4, 0.6], start=0.2)
def call_price(ax: Axes, sigma: float) -> None:
    """A call's price is a smooth convex curve above its kinked payoff. More time or more volatility lifts it."""
    S = np.linspace(60, 140, 81)
    ax.plot(S, price(S, 100, 0.05, sigma, 1), label="a year left")
    ax.plot(S, price(S, 100, 0.05, sigma, 0.25), "--", label="three months left")
    ax.plot(S, price(S, 100, 0.05, sigma, 0), color="C5", lw=1, label="payoff")
    ax.set(xlabel="stock price, $S$", ylabel="price of the call", xlim=(60, 140), ylim=(-1, 55))
    ax.legend(loc="upper left")
