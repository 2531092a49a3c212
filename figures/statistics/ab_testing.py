import numpy as np
from matplotlib.axes import Axes


def peeking(ax: Axes) -> None:
    """The rate of false alarms starts at 5% for one look and keeps climbing, to about a third at fifty looks."""
    looks = np.arange(1, 51)
    z = np.random.default_rng(0).normal(size=(20_000, 50)).cumsum(axis=1) / np.sqrt(looks)
    alarms = np.logical_or.accumulate(np.abs(z) > 1.96, axis=1).mean(axis=0)
    ax.plot(looks, 100 * alarms, label="stop at the first $p < 0.05$")
    ax.plot(looks, 100 * np.mean(np.abs(z) > 1.96, axis=0), "--", label="test once, at the end")
    ax.set(xlabel="equally spaced looks", ylabel="false alarms, %", xlim=(0, 50), ylim=(0, 45))
    ax.legend(loc="upper left")
