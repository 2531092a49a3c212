import numpy as np
import pytest

from snippets.deep_learning.diffusion import add_noise, generate, loss, reverse_step
from tests.snippets.deep_learning.differences import normals

BETAS = [0.1, 0.3, 0.2]


def chain():
    """Row t holds the coefficients of x_t on x_0 and on the noise of each step."""
    rows = [np.eye(4)[0]]
    for beta, noise in zip(BETAS, np.eye(4)[1:], strict=True):
        rows.append((1 - beta) ** 0.5 * rows[-1] + beta**0.5 * noise)
    return np.array(rows)


def test_one_jump_matches_the_steps_with_a_time_for_each_row():
    x0, eps = normals((4, 4, 2), (4, 4, 2))
    expected = [row[0] * x + np.linalg.norm(row[1:]) * e for row, x, e in zip(chain(), x0, eps, strict=True)]
    assert add_noise(x0, range(4), eps, BETAS) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("t", [1, 2, 3])
def test_the_reverse_step_against_conditioning_a_normal_pair(t):
    before, after = chain()[t - 1 : t + 1]
    x = add_noise([2], t, [0.7], BETAS)
    slope = before[1:] @ after[1:] / (after[1:] @ after[1:])
    mean, variance = reverse_step(x, t, [0.7], BETAS)
    assert mean == pytest.approx(2 * before[0] + slope * (x - 2 * after[0]))
    assert variance == pytest.approx(np.sum((before[1:] - slope * after[1:]) ** 2))


def test_normal_data_is_recovered_with_the_loss_of_a_regression():
    rng, betas = np.random.default_rng(0), np.linspace(1e-4, 0.05, 400)
    kept = np.cumprod(1 - betas)

    def predict(x, t):
        a = kept[t - 1]
        return (1 - a) ** 0.5 * (x - 3 * a**0.5) / (4 * a + 1 - a)

    new = generate(predict, rng.normal(size=5000), betas, rng)
    assert (new.mean(), new.std()) == pytest.approx((3, 2), abs=0.08)
    assert loss(predict, rng.normal(3, 2, 100_000), betas, rng) == pytest.approx(
        np.mean(4 * kept / (3 * kept + 1)), rel=0.03
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: add_noise([1], -1, [1], BETAS),
        lambda: add_noise([1], 1.5, [1], BETAS),
        lambda: add_noise([1], 1, [1], [1.0]),
        lambda: reverse_step([1], 0, [1], BETAS),
        lambda: loss(lambda x, t: x[:, None], [1, 2], BETAS, np.random.default_rng(0)),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()


def test_the_loss_draws_every_step():
    seen = set()
    loss(lambda x, t: seen.update(t) or x, np.zeros(50), [0.1, 0.2, 0.3], np.random.default_rng(0))
    assert seen == {1, 2, 3}


def test_a_matrix_of_betas_is_refused():
    with pytest.raises(ValueError, match="list of betas"):
        add_noise([0], 1, [0], [[0.1, 0.2]])
