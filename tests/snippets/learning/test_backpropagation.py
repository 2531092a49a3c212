import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax, softmax
from sklearn.datasets import load_iris

from snippets.learning.backpropagation import backprop, cross_entropy, predict


@given(st.integers(0, 10**6), st.sampled_from([1, 1000]))
def test_cross_entropy_against_scipy(seed, scale):
    rng = np.random.default_rng(seed)
    z, y = scale * rng.normal(size=4), rng.dirichlet(np.ones(4))
    loss, delta = cross_entropy(z, y)
    assert loss == pytest.approx(-y @ log_softmax(z))
    assert delta == pytest.approx(softmax(z) - y)


def forward(layers, x, y):
    for W, b in layers[:-1]:
        x = np.tanh(W @ x + b)
    W, b = layers[-1]
    scores = np.exp(W @ x + b)
    return -y @ np.log(scores / scores.sum())


@given(st.integers(0, 10**6), st.lists(st.integers(1, 4), min_size=2, max_size=4))
def test_every_gradient_against_a_complex_step(seed, sizes):
    rng = np.random.default_rng(seed)
    layers = [(rng.normal(size=(m, n)), rng.normal(size=m)) for n, m in itertools.pairwise(sizes)]
    x, y = rng.normal(size=sizes[0]), rng.dirichlet(np.ones(sizes[-1]))
    loss, gradients = backprop(layers, x, y)
    assert loss == pytest.approx(forward(layers, x, y))
    layers = [(W + 0j, b + 0j) for W, b in layers]
    for values, gradient in zip(itertools.chain(*layers), itertools.chain(*gradients), strict=True):
        for k in np.ndindex(values.shape):
            values[k] += 1e-20j
            assert gradient[k] == pytest.approx(forward(layers, x, y).imag / 1e-20)
            values[k] -= 1e-20j


def test_a_batch_gives_the_mean_of_its_examples():
    X, labels = load_iris(return_X_y=True)
    X, Y, rng = X[::20], np.eye(3)[labels[::20]], np.random.default_rng(0)
    layers = [(rng.normal(size=(m, n)) / 4, rng.normal(size=m)) for n, m in [(4, 5), (5, 3)]]
    loss, gradients = backprop(layers, X, Y)
    assert loss == pytest.approx(np.mean([forward(layers, x, y) for x, y in zip(X, Y, strict=True)]))
    assert loss == pytest.approx(-np.log(predict(layers, X)[Y == 1]).mean())
    singles = [backprop(layers, x, y)[1] for x, y in zip(X, Y, strict=True)]
    for i, j in np.ndindex(2, 2):
        assert gradients[i][j] == pytest.approx(np.mean([single[i][j] for single in singles], axis=0))


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: cross_entropy([1, 2], [1]), "each class"),
        (lambda: cross_entropy([1, math.nan], [1, 0]), "NaNs"),
        (lambda: cross_entropy([1, 2], [1, 1]), "sum to 1"),
        (lambda: cross_entropy([1, 2], [2, -1]), "non-negative"),
        (lambda: backprop([(np.eye(2), np.zeros(1))], [1, 1], [1, 0]), "do not fit"),
        (lambda: backprop([(np.eye(2), np.zeros(2))], [1, math.inf], [1, 0]), "NaNs"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()
