import numpy as np
from matplotlib.axes import Axes

from snippets.statistics.estimator_bias import normal_mse


def divisors(ax: Axes) -> None:
    """The error of a variance estimated from five normal draws, against the divisor.

    Squared bias is zero at 4 and variance falls throughout. Their sum is least at 6.
    """
    n, c = 5, np.linspace(3, 10, 141)
    total = np.array([normal_mse(n, divisor) for divisor in c])
    bias = (n - 1) / c - 1
    ax.plot(c, total, label="mean squared error")
    ax.plot(c, total - bias**2, "--", label="variance")
    ax.plot(c, bias**2, "-.", label="squared bias")
    for divisor, label in [(n - 1, "$n - 1$"), (n, "$n$"), (n + 1, "$n + 1$")]:
        ax.plot(divisor, normal_mse(n, divisor), "o", color="C0")
        ax.annotate(label, (divisor, normal_mse(n, divisor)), (1, 7), textcoords="offset points", color="C0")
    ax.set(xlabel="divisor $c$", ylabel=r"error, in units of $\sigma^4$", xlim=(3, 10), ylim=(-0.02, 1))
    ax.legend()
