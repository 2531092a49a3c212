import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.secretary_problem import success
from workings.drawing import slider


@slider("candidates", [3, 5, 10, 20, 50, 100], start=10)
def share_let_pass(ax: Axes, n: int) -> None:
    """The probability of success against the fraction of candidates let pass: an arch with a broad peak near 0.37.

    The exact probabilities are dots, which lie above the limiting curve and approach it with more candidates.
    """
    x = np.linspace(0.001, 1, 150)
    ax.plot(x, -x * np.log(x), "--", color="C1", zorder=3, label=r"limit, $-x \log x$")
    ax.plot([k / n for k in range(n)], [success(k, n) for k in range(n)], "o", color="C0", label="exact")
    ax.vlines(1 / np.e, 0, 1 / np.e, color="C5", ls=":", lw=1.2)
    ax.annotate("$1/e$", (1 / np.e, 0.02), (4, 0), textcoords="offset points")
    ax.set(xlabel="fraction let pass, $x = k/n$", ylabel="probability of the best", xlim=(-0.02, 1), ylim=(0, 0.55))
    ax.legend(loc="upper right")
