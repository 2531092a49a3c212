import numpy as np
from matplotlib.axes import Axes

from snippets.reinforcement_learning.preference_learning import optimal_policy
from workings.drawing import slider


@slider("β", [0.1, 0.25, 0.5, 1, 2, 4, 10], start=1)
def tilting(ax: Axes, beta: float) -> None:
    """The reference policy favours responses of low reward. The optimum moves its weight to those of high reward.

    For a small β nearly all goes to the best response, and for a large β the two policies nearly agree.
    """
    rewards, ref = np.arange(5), np.array([0.3, 0.4, 0.2, 0.08, 0.02])
    ax.bar(rewards - 0.2, ref, 0.4, color="C5", alpha=0.6, label="reference")
    ax.bar(rewards + 0.2, optimal_policy(ref, rewards, beta), 0.4, color="C0", label="optimum")
    ax.set(xlabel="reward of the response", ylabel="probability", ylim=(0, 1))
    ax.legend(loc="upper left")
