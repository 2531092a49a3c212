import numpy as np
from matplotlib.axes import Axes

from snippets.regression.regression_inference import fit
from workings.drawing import slider


@slider("correlation", [0, 0.5, 0.9, 0.97], start=0.9)
def collinearity(ax: Axes, rho: float) -> None:
    """Fitted pairs of weights scatter round the truth. Correlated features stretch the cloud towards a line."""
    rng = np.random.default_rng(0)
    Q, _ = np.linalg.qr(rng.normal(size=(50, 2)))
    X = 50**0.5 * Q @ np.linalg.cholesky([[1, rho], [rho, 1]]).T
    weights = np.array([fit(X, X.sum(axis=1) + noise).w for noise in rng.normal(size=(200, 50))])
    ax.plot(*weights.T, ".", ms=4, alpha=0.6, label="fit to fresh noise")
    ax.plot(1, 1, "+", color="C1", ms=14, mew=2, label="truth")
    ax.set(xlabel=r"$\hat{w}_1$", ylabel=r"$\hat{w}_2$", xlim=(-1.2, 3.2), ylim=(-0.6, 2.6), aspect="equal")
    ax.legend(loc="upper right")
