import numpy as np
from matplotlib.axes import Axes

from snippets.regression.ridge import ridge
from workings.drawing import slider


@slider("λ", [0.001, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100], start=0.01)
def steadying(ax: Axes, lam: float) -> None:
    """The two ridge weights from sixty noisy samples, scattered along a diagonal through the true weights.

    As the penalty grows, the scatter contracts to a small cluster, which then moves towards the origin.
    """
    rng = np.random.default_rng(1)
    X = rng.normal(size=(20, 1)) + 0.12 * rng.normal(size=(20, 2))
    true = np.array([1.5, 0.8])
    fits = np.array([ridge(X, X @ true + rng.normal(0, 0.7, 20), lam) for _ in range(60)])
    ax.axhline(0, color="C5", lw=0.6)
    ax.axvline(0, color="C5", lw=0.6)
    ax.plot(*fits.T, "o", ms=4, alpha=0.5, mew=0, label="fits")
    ax.plot(*true, "+", ms=14, mew=2.5, label="truth")
    ax.text(0.15, -2.7, f"mean squared\nerror {np.mean((fits - true) ** 2):.2f}")
    ax.set(xlabel=r"$\beta_1$", ylabel=r"$\beta_2$", xlim=(-2, 5), ylim=(-3, 4))
    ax.legend(loc="upper right")
