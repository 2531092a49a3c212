import numpy as np
from matplotlib.axes import Axes

from snippets.learning.classification_metrics import roc
from workings.drawing import slider


@slider("threshold", [0, 0.15, 0.25, 0.5, 0.65, 0.75, 0.85, 1], start=0.5)
def curve(ax: Axes, threshold: float) -> None:
    """The ROC curve of eight scores: a staircase with one sloping step, at the tie. A dot marks the threshold."""
    y, s = np.array([1, 1, 0, 1, 0, 0, 0, 0]), np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.3, 0.2, 0.1])
    fpr, tpr = roc(y, s)
    ax.fill_between(fpr, tpr, color="C0", alpha=0.12, lw=0)
    ax.plot(fpr, tpr, color="C0")
    ax.plot([0, 1], [0, 1], ":", color="C5", lw=1.5)
    ax.plot(np.mean(s[y == 0] > threshold), np.mean(s[y == 1] > threshold), "o", color="C1", ms=9)
    ax.text(0.55, 0.42, "guessing", color="C5")
    ax.set(xlabel="false positive rate", ylabel="true positive rate", xlim=(-0.04, 1.04), ylim=(-0.04, 1.06))
