from functools import cache

from matplotlib.axes import Axes

from snippets.finance import binomial_pricing, black_scholes


def two_steps(ax: Axes) -> None:
    """A tree of stock prices, from 100 to 120 or 80, and on to 144, 96 or 64, with the value of a put at each node.

    The put is worth 0, 4 and 36 at the end. At 80 it is exercised for 20, at 120 it is worth 0.91, and today 5.17.
    """
    u, d, R = 1.2, 0.8, 1.1
    q = binomial_pricing.risk_neutral(u, d, R)

    @cache
    def node(t: int, rises: int) -> float:
        S, y = 100 * u**rises * d ** (t - rises), 2 * rises - t
        held = 0.0
        if t < 2:
            held = (q * node(t + 1, rises + 1) + (1 - q) * node(t + 1, rises)) / R
            ax.plot([t + 0.72, t + 0.28, t + 0.72], [y + 0.72, y, y - 0.72], color="C5", lw=1)
        value = max(held, 100 - S)
        ax.text(t, y, f"stock {S:.0f}", ha="center", va="bottom")
        ax.text(t, y - 0.08, f"put {value:.3g}", ha="center", va="top", color="C0")
        if t < 2 and value > held:
            ax.text(t, y - 0.45, "exercise", ha="center", va="top", color="C1")
        return value

    node(0, 0)
    ax.set(xlim=(-0.3, 2.3), ylim=(-2.5, 2.5), xticks=[0, 1, 2], yticks=[], xlabel="step")
    ax.spines["left"].set_visible(False)


def convergence(ax: Axes) -> None:
    """The tree's price of a call zigzags in on 10.45, from above for odd numbers of steps and from below for even."""
    steps = range(4, 61)
    ax.plot(steps, [binomial_pricing.price(100, 100, 0.05, 0.2, 1, n) for n in steps], ".-", lw=0.8, label="tree")
    ax.axhline(float(black_scholes.price(100, 100, 0.05, 0.2, 1)), color="C1", lw=1.5, label="Black-Scholes")
    ax.set(xlabel="steps, $n$", ylabel="price of the call")
    ax.legend()
