import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.recurrent_networks import lstm_backward, rnn_backward


def memory(ax: Axes) -> None:
    """The norm of the gradient that reaches an input, against how many steps ago it came, on a logarithmic scale.

    It vanishes for an RNN with small weights, explodes for one with large weights, and stays level for an LSTM.
    """
    rng, n, steps = np.random.default_rng(0), 64, 60
    x, start, dh = rng.normal(size=(steps, 16, 4)), np.zeros((16, n)), np.zeros((steps, 16, n))
    dh[-1] = rng.normal(size=(16, n))
    W, U = rng.normal(size=(4 * n, n)) / np.sqrt(n), rng.normal(size=(4 * n, 4)) / 10
    for label, style, dx in [
        ("RNN, variance $16/n$", "--", rnn_backward(dh, x, start, 4 * W[:n], U[:n], np.zeros(n))[0]),
        ("LSTM, forget bias 3", "-", lstm_backward(dh, x, start, start, W / 2, U, np.repeat([0, 3, 0, 0], n))[0]),
        ("RNN, variance $1/(4n)$", ":", rnn_backward(dh, x, start, W[:n] / 2, U[:n], np.zeros(n))[0]),
    ]:
        ax.semilogy(np.linalg.norm(dx[::-1], axis=(1, 2)), style, label=label)
    ax.set(xlabel="steps back in time", ylabel="norm of the gradient")
    ax.legend(loc="lower left", borderaxespad=0.2)
    ax.figure.subplots_adjust(left=0.19)
