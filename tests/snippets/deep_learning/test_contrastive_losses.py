import pytest
from scipy.special import expit, softmax
from sklearn.metrics import log_loss
from sklearn.metrics.pairwise import cosine_similarity

from snippets.deep_learning.contrastive_losses import info_nce, negative_sampling
from tests.snippets.deep_learning.differences import assert_gradients, normals

U, V, contexts = normals((3, 4), (5, 4), (3, 5, 4))


def test_info_nce_against_sklearn():
    expected = log_loss(range(3), softmax(cosine_similarity(U, V) / 0.3, axis=1), labels=range(5))
    assert info_nce(U, V, 0.3)[0] == pytest.approx(expected) == info_nce(1e200 * U, 1e-200 * V, 0.3)[0]
    assert info_nce([[1]], [[-1], [1]], 1e-4)[0] == pytest.approx(2e4)


def test_negative_sampling_against_sklearn():
    scores = [u @ v for u, rows in zip(U, contexts, strict=True) for v in rows]
    assert negative_sampling(U, contexts)[0] == pytest.approx(5 * log_loss([1, 0, 0, 0, 0] * 3, expit(scores)))
    assert negative_sampling([[1000]], [[[-1], [1]]])[0] == pytest.approx(2000)


def test_gradients():
    assert_gradients(lambda U, V: info_nce(U, V, 0.3)[0], (U, V), info_nce(U, V, 0.3)[1:])
    assert_gradients(lambda U, V: negative_sampling(U, V)[0], (U, contexts), negative_sampling(U, contexts)[1:])


@pytest.mark.parametrize(
    "call",
    [
        lambda: info_nce(V, U, 1),
        lambda: info_nce(0 * U, V, 1),
        lambda: info_nce(U, V, 0),
        lambda: negative_sampling(U[:1], contexts),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()
