import numpy as np
from matplotlib.axes import Axes

from snippets.probability.expectation_and_variance import mean, variance


def best_guess(ax: Axes) -> None:
    """The mean squared error of guessing c for a die is a parabola in c.

    Its lowest point is at the mean, 3.5, and its height there is the variance, about 2.9.
    """
    faces, p = np.arange(1, 7), np.full(6, 1 / 6)
    guesses = np.linspace(1, 6, 60)
    mu, var = mean(faces, p), variance(faces, p)
    ax.plot(guesses, [mean((faces - c) ** 2, p) for c in guesses])
    ax.plot([1, mu, mu], [var, var, 0], ":", color="C1")
    ax.plot(mu, var, "o", color="C1")
    ax.annotate("variance", (1, var), (6, -14), textcoords="offset points", color="C1")
    ax.annotate("mean", (mu, 0), (6, 6), textcoords="offset points", color="C1")
    ax.set(xlabel="guess $c$", ylabel="mean squared error", xlim=(1, 6), ylim=(0, 10))
