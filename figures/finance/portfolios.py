import numpy as np
from matplotlib.axes import Axes

from snippets.finance.portfolios import frontier, minimum_variance, tangency


def efficient_frontier(ax: Axes) -> None:
    """Three assets lie inside a curve of mean against volatility, whose leftmost point is the minimum variance.

    A straight line from cash touches the upper half of the curve at the tangency portfolio.
    """
    mu, sd, r = np.array([4.0, 8, 11]), np.array([12, 18, 28]), 2
    Sigma = np.outer(sd, sd) * (0.2 + 0.8 * np.eye(3))

    def point(w: np.ndarray) -> tuple[float, float]:
        return np.sqrt(w @ Sigma @ w), w @ mu

    least, best = point(minimum_variance(Sigma)), point(tangency(Sigma, mu, r))
    for end, style in (13, "-"), (1, ":"):
        curve = [point(frontier(Sigma, mu, m)) for m in np.linspace(least[1], end, 40)]
        ax.plot(*np.transpose(curve), style, color="C0")
    ax.axline((0, r), best, color="C1", lw=1)
    ax.plot(sd, mu, "s", color="C5", label="assets")
    ax.plot(*least, "o", color="C0", label="minimum variance")
    ax.plot(*best, "D", color="C1", label="tangency")
    ax.set(xlabel="volatility, %", ylabel="mean return, %", xlim=(0, 30), ylim=(0, 14))
    ax.legend(loc="upper left", handlelength=1)
