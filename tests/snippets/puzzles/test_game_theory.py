import numpy as np
import pytest

from snippets.puzzles.game_theory import solve


@pytest.mark.parametrize("kind", ["ties", "reals"])
def test_each_mix_guarantees_the_value(kind):
    rng = np.random.default_rng(0)
    for _ in range(150):
        shape = rng.integers(1, 8, 2)
        A = rng.integers(-1, 2, shape) if kind == "ties" else rng.normal(size=shape)
        value, p, q = solve(A)
        assert min(p.min(), q.min()) >= 0 and (p.sum(), q.sum()) == pytest.approx((1, 1))
        assert ((p @ A).min(), (A @ q).max()) == pytest.approx((value, value), abs=1e-12)


@pytest.mark.parametrize("prizes", [[1, 2, 3], [1e-200, 1, 1e200], [1e15, 1]])
def test_hide_and_seek_at_any_scale(prizes):
    weights = 1 / np.array(prizes)
    value, p, q = solve(np.diag(prizes))
    assert value == pytest.approx(1 / weights.sum(), rel=1e-14, abs=0)
    assert p == pytest.approx(weights / weights.sum(), rel=1e-14, abs=0) and np.array_equal(p, q)


@pytest.mark.parametrize("A", [[1, 2], [[]], [[1j]], [[np.inf]]])
def test_what_is_no_game_is_refused(A):
    with pytest.raises(ValueError):
        solve(A)
