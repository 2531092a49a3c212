import numpy as np
from matplotlib.axes import Axes


def parity(ax: Axes) -> None:
    """A long call pays above the strike of 100, and a short put loses below it. Together they form a straight line."""
    S = np.array([50, 100, 150])
    ax.plot(S, S - 100, color="C5", lw=8, alpha=0.25, label="both: a forward")
    ax.plot(S, np.maximum(S - 100, 0), label="long call")
    ax.plot(S, -np.maximum(100 - S, 0), "--", label="short put")
    ax.set(xlabel="stock price at expiry", ylabel="payoff")
    ax.legend(loc="upper left")
