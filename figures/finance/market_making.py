import numpy as np
from matplotlib.axes import Axes

from snippets.finance.market_making import quotes, update
from workings.drawing import slider


@slider("α", [0.05, 0.1, 0.25, 0.5, 0.75], start=0.25)
def discovery(ax: Axes, alpha: float) -> None:
    """The bid and ask on two dice start either side of 7, and close in on the true total of 12 as trades arrive.

    With more informed traders the spread starts wider and closes sooner.
    """
    totals, truth, history = np.arange(2, 13), 12, []
    p = (6 - abs(totals - 7)) / 36
    for who, coin in np.random.default_rng(3).random((120, 2)):
        bid, ask = quotes(totals, p, alpha)
        history.append((bid, ask))
        buy = who < alpha or coin < 0.5
        p = update(totals, p, alpha, ask if buy else bid, buy)
    bids, asks = np.transpose(history)
    ax.axhline(truth, color="C5", lw=1, ls="--", label="true total")
    ax.plot(asks, color="C1", lw=1.5, label="ask")
    ax.plot(bids, color="C0", lw=1.5, label="bid")
    ax.set(xlabel="traders so far", ylabel="quote", ylim=(4, 12.5))
    ax.legend(loc="lower right")
