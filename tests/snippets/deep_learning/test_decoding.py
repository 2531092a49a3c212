from itertools import product

import numpy as np
import pytest
from scipy.special import log_softmax, softmax
from sklearn.metrics import log_loss

from snippets.deep_learning.decoding import beam_search, distribution, perplexity, sample, speculate
from tests.snippets.deep_learning.differences import normals

logits, table = normals((6, 5), (4, 3, 3))


def test_perplexity_against_sklearn():
    tokens = np.array([0, 1, 2, 3, 4, 0])
    expected = np.exp(log_loss(tokens, softmax(logits, axis=1)))
    assert perplexity(logits.reshape(2, 3, 5) + 1000, tokens.reshape(2, 3)) == pytest.approx(expected)
    assert perplexity([0, -np.inf], 1) == np.inf


@pytest.mark.parametrize(
    ("temperature", "k", "top_p"), [(1, None, 1), (0.5, 3, 1), (2, None, 0.6), (1.5, 3, 0.7), (1e-4, 9, 0.01)]
)
def test_filters_against_a_loop(temperature, k, top_p):
    for z, got in zip(logits, distribution(logits, temperature, k, top_p), strict=True):
        kept = sorted(range(5), key=lambda i: -z[i])[:k]
        p = softmax(z[kept] / temperature)
        while p[: len(kept) - 1].sum() >= top_p:
            kept.pop()
        assert got[kept] == pytest.approx(softmax(z[kept] / temperature)) and got.sum() == pytest.approx(1)


def test_ties_and_a_total_that_just_reaches_top_p():
    assert distribution([1, 1, -np.inf], top_k=1).tolist() == [1, 0, 0]
    assert np.count_nonzero(distribution(np.zeros(10), top_p=0.8)) == 8


def test_sampling_and_speculation_follow_the_target():
    rng, p, q = np.random.default_rng(0), [0, 0.5, 0.2, 0.3, 0], [0.3, 0.1, 0.6, 0, 0]
    P, Q = np.tile(p, (40_000, 1)), np.tile(q, (40_000, 1))
    tokens, accepted = speculate(P, Q, rng)
    for drawn in sample(P, rng), tokens:
        assert set(drawn) == {1, 2, 3} and np.bincount(drawn, minlength=5) / len(P) == pytest.approx(p, abs=0.01)
    assert accepted.mean() == pytest.approx(0.3, abs=0.01)
    assert speculate(P, P, rng)[1].all() and speculate([1, 0], [0, 1], rng) == (0, False)


def model(prefix):
    return table[len(prefix), sum(prefix) % 3]


def score(tokens):
    return sum(log_softmax(model(tokens[:t]))[x] for t, x in enumerate(tokens))


@pytest.mark.parametrize("end", [None, 0, 2])
def test_a_wide_beam_is_exhaustive(end):
    best = max((s[: s.index(end) + 1] if end in s else s for s in product(range(3), repeat=4)), key=score)
    assert beam_search(model, 4, 81, end) == (best, pytest.approx(score(best)))


def test_a_beam_of_one_is_greedy():
    tokens, _ = beam_search(model, 4, 1)
    assert tokens == tuple(model(tokens[:t]).argmax() for t in range(4))


@pytest.mark.parametrize(
    "call",
    [
        lambda: distribution([-np.inf, -np.inf]),
        lambda: distribution([1, 2], temperature=0),
        lambda: distribution([1, 2], top_k=0),
        lambda: perplexity([[1, 2]], [-1]),
        lambda: sample([1, 2], np.random.default_rng(0)),
        lambda: speculate([1], [0.5, 0.5], np.random.default_rng(0)),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()
