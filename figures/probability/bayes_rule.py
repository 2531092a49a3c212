import numpy as np
from matplotlib.axes import Axes

from snippets.probability.bayes_rule import ill_if_positive
from workings.drawing import slider


@slider("specificity", [0.8, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999], start=0.95)
def posterior_against_prevalence(ax: Axes, c: float) -> None:
    """The chance of illness after a positive test rises in an S-shaped curve as the prevalence goes from 0.01% to 100%.

    At 95% specificity and 1% prevalence it is one in six.
    """
    prevalences = np.geomspace(1e-4, 1, 80)
    ax.semilogx(prevalences, [ill_if_positive(r, 0.99, c) for r in prevalences])
    point = (0.01, ill_if_positive(0.01, 0.99, c))
    ax.plot(*point, "o", color="C1")
    ax.annotate(f"{point[1]:.3f}", point, (-6, 5), textcoords="offset points", ha="right")
    ax.set_xticks([1e-4, 1e-3, 1e-2, 1e-1, 1], ["0.01%", "0.1%", "1%", "10%", "100%"])
    ax.minorticks_off()
    ax.set(xlabel="prevalence", ylabel="chance of illness if positive", ylim=(0, 1.02))
