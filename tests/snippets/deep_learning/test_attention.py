import numpy as np
import pytest
from scipy.special import softmax

from snippets.deep_learning.attention import (
    attention,
    attention_backward,
    causal_mask,
    multi_head,
    multi_head_backward,
    online_attention,
)
from tests.snippets.deep_learning.differences import assert_gradients, normals

Q, K, V, dY = normals((2, 3, 4), (2, 5, 4), (2, 5, 2), (2, 3, 2))
X, dX, W = normals((2, 3, 6), (2, 3, 6), (4, 6, 6))
RAGGED = np.array([[1, 0, 1, 1, 0], [0, 0, 0, 0, 0], [0, 1, 0, 0, 0]], bool)


def one_query(q, keys, values):
    return softmax([q @ k / len(q) ** 0.5 for k in keys]) @ values if len(keys) else np.zeros(values.shape[1])


@pytest.mark.parametrize("scale", [1, 1000])
def test_a_mask_is_the_same_as_removing_keys(scale):
    Y, A = attention(scale * Q, K, V, RAGGED)
    for n, i in np.ndindex(2, 3):
        assert Y[n, i] == pytest.approx(one_query(scale * Q[n, i], K[n, RAGGED[i]], V[n, RAGGED[i]]))
    assert not A[:, ~RAGGED].any()


@pytest.mark.parametrize("mask", [None, RAGGED, causal_mask(3, 5)])
def test_gradients(mask):
    assert_gradients(lambda *a: np.sum(dY * attention(*a, mask)[0]), (Q, K, V), attention_backward(dY, Q, K, V, mask))


def test_causal_heads_against_one_token_and_one_head_at_a_time():
    Y, _ = multi_head(X, W, 2, causal_mask(3, 3))
    for n, i in np.ndindex(2, 3):
        seen = X[n, : i + 1]
        heads = [
            one_query(X[n, i] @ W[0][:, h], seen @ W[1][:, h], seen @ W[2][:, h]) @ W[3][h]
            for h in (slice(3), slice(3, 6))
        ]
        assert Y[n, i] == pytest.approx(sum(heads))


def test_each_sequence_may_have_its_own_padding():
    mask = np.array([[[1, 1, 0]], [[1, 1, 1]]], bool)
    Y, _ = multi_head(X, W, 2, mask)
    assert Y[0, :2] == pytest.approx(multi_head(X[0, :2], W, 2)[0]) and Y[1] == pytest.approx(multi_head(X[1], W, 2)[0])


@pytest.mark.parametrize("heads", [1, 3])
def test_gradients_of_causal_heads(heads):
    mask = causal_mask(3, 3)
    gradients = multi_head_backward(dX, X, W, heads, mask)
    assert_gradients(lambda *a: np.sum(dX * multi_head(*a, heads, mask)[0]), (X, W), gradients)


def test_new_queries_see_all_the_cached_keys():
    whole, _ = attention(K, K, V, causal_mask(5, 5))
    assert attention(K[:, 3:], K, V, causal_mask(2, 5))[0] == pytest.approx(whole[:, 3:])


@pytest.mark.parametrize("block", [1, 2, 9])
@pytest.mark.parametrize("scale", [1, 1000])
def test_online_attention_is_exact(block, scale):
    assert online_attention(scale * Q, K, V, block) == pytest.approx(softmax(scale * Q @ K.mT / 2, axis=-1) @ V)


@pytest.mark.parametrize(
    "call",
    [
        lambda: attention(Q, K, V, np.where(RAGGED, 0, -np.inf)),
        lambda: attention(Q, K[0], V[0]),
        lambda: attention_backward(dY[0], Q, K, V),
        lambda: multi_head(X, W, 4),
        lambda: multi_head_backward(dX[0], X, W, 2),
        lambda: causal_mask(3, 2),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()


def test_one_batch_of_values_is_not_spread_over_two_of_keys():
    with pytest.raises(ValueError, match="do not fit"):
        attention(*normals((2, 3, 4), (2, 3, 4), (1, 3, 4)))
