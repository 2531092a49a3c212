import numpy as np
from matplotlib.axes import Axes

from snippets.regression.generalised_linear_models import fit, predict


def counts(ax: Axes) -> None:
    """Counts that grow and fan out as x grows. A Poisson fit follows them, and a straight line starts below zero."""
    x = np.linspace(0, 4, 60)
    X, y = np.c_[np.ones_like(x), x], np.random.default_rng(0).poisson(np.exp(x - 1))
    mu = predict(X, fit(X, y, "poisson"), "poisson")
    ax.fill_between(x, np.maximum(mu - 2 * mu**0.5, 0), mu + 2 * mu**0.5, color="C0", alpha=0.15, lw=0)
    ax.plot(x, y, "o", color="C5", ms=3)
    ax.plot(x, mu, color="C0", label="Poisson regression")
    ax.plot(x, X @ fit(X, y, "normal"), "--", color="C1", label="least squares")
    ax.legend(loc="upper left")
    ax.set(xlabel="$x$", ylabel="count")
