from itertools import islice

import numpy as np
import pytest
from scipy.signal import lfilter
from sklearn.datasets import load_diabetes
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer, SGDOptimizer

from snippets.deep_learning.optimisers import adam, minibatches, momentum, rmsprop, schedule

START = np.array([1.0, -2, 0.5])


def gradient(w):
    return np.array([3, 1, 0.01]) * np.sinh(w - 0.3)


def by_sklearn(kind, **settings):
    w = START.copy()
    optimiser = kind([w], learning_rate_init=0.05, **settings)
    for _ in range(30):
        optimiser.update_params([w], [gradient(w)])
    return w


def test_momentum_and_adam_against_sklearn():
    assert momentum(gradient, START, 30, 0.05) == pytest.approx(by_sklearn(SGDOptimizer, nesterov=False))
    # scikit-learn adds its epsilon before the bias correction, so make it negligible.
    assert adam(gradient, START, 30, 0.05, eps=1e-16) == pytest.approx(by_sklearn(AdamOptimizer, epsilon=1e-16))


def test_a_stream_of_gradients_against_linear_filters():
    g, rates = np.random.default_rng(0).normal(size=(2, 20))
    m, v = lfilter([0.2], [1, -0.8], g), lfilter([0.3], [1, -0.7], g**2)
    m_total, v_total = lfilter([0.2], [1, -0.8], np.ones(20)), lfilter([0.3], [1, -0.7], np.ones(20))
    for optimiser, settings, direction in [
        (momentum, (0.8,), m / 0.2),
        (rmsprop, (0.7, 0.1), g / (v**0.5 + 0.1)),
        (adam, ((0.8, 0.7), 0.1), m / m_total / ((v / v_total) ** 0.5 + 0.1)),
    ]:
        stream = iter(g)
        assert optimiser(lambda _, stream=stream: next(stream), 0, 20, rates, *settings) == pytest.approx(
            -rates @ direction
        )


@pytest.mark.parametrize("warmup", [0, 1, 7])
def test_the_schedule_against_its_two_pieces(warmup):
    expected = [
        3 * t / warmup if t <= warmup else 3 * np.cos(np.pi / 2 * (t - warmup) / (8 - warmup)) ** 2 for t in range(1, 9)
    ]
    assert schedule(3, warmup, 8) == pytest.approx(expected)


def test_an_epoch_repeats_no_row_and_the_next_is_shuffled_again():
    first, second = np.reshape(list(islice(minibatches(11, 3, np.random.default_rng(0)), 6)), (2, 9))
    assert len(set(first)) == len(set(second)) == 9 and first.tolist() != second.tolist()


def test_minibatch_adam_fits_real_data():
    X, y = load_diabetes(return_X_y=True)
    X, y = X / X.std(axis=0), (y - y.mean()) / y.std()
    batches = minibatches(len(X), 32, np.random.default_rng(0))

    def noisy(w):
        rows = next(batches)
        return X[rows].T @ (X[rows] @ w - y[rows]) / 32

    w = adam(noisy, np.zeros(10), 1000, schedule(0.05, 50, 1000))
    assert np.sum((X @ w - y) ** 2) == pytest.approx(np.linalg.lstsq(X, y)[1][0], rel=0.005)


@pytest.mark.parametrize(
    "call",
    [
        lambda: adam(lambda w: 1, [0, 0], 1, 0.1),
        lambda: adam(gradient, START, 3, [0.1, 0.1]),
        lambda: momentum(gradient, START, 1, 0.1, beta=1),
        lambda: schedule(1, 5, 5),
        lambda: next(minibatches(3, 4, np.random.default_rng(0))),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()
