"""A denoising diffusion model. Data is (n, ...), an example a row.
betas holds the variances of steps 1 to T, and predict(x, t) guesses
the noise in x, where t is (n,)."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Predictor = Callable[[Array, NDArray[np.int64]], ArrayLike]


def add_noise(
    x0: ArrayLike, t: ArrayLike, eps: ArrayLike, betas: ArrayLike
) -> Array:
    """x_t in one jump, from standard normal noise eps. t is one
    step number, or one for each row.

    >>> add_noise([10], 2, [1], betas=[0.2, 0.2])
    array([8.6])
    """
    x0, eps = _alike(x0, eps)
    noise = _noise_levels(betas)
    known = np.isin(t, range(len(noise))).all()
    if not known or np.shape(t) not in ((), x0.shape[:1]):
        raise ValueError("need one t in 0, ..., T, or one a row")
    level = noise[np.asarray(t).real.astype(int)]
    return (np.sqrt(1 - level) * x0.T + np.sqrt(level) * eps.T).T


def loss(
    predict: Predictor,
    x0: ArrayLike,
    betas: ArrayLike,
    rng: np.random.Generator,
) -> float:
    """The mean squared error in the noise, at random steps."""
    t = rng.integers(1, np.size(betas) + 1, size=(np.shape(x0)[0],))
    eps = rng.normal(size=np.shape(x0))
    guess, _ = _alike(predict(add_noise(x0, t, eps, betas), t), eps)
    return float(np.mean((guess - eps) ** 2))


def reverse_step(
    x: ArrayLike, t: int, eps: ArrayLike, betas: ArrayLike
) -> tuple[Array, float]:
    """The mean and variance of x_(t-1), if the noise in x_t is eps."""
    (x, eps), noise = _alike(x, eps), _noise_levels(betas)
    if not 1 <= t < len(noise):
        raise ValueError("need t in 1, ..., T")
    beta = float(np.asarray(betas)[t - 1])
    mean = (x - beta / np.sqrt(noise[t]) * eps) / np.sqrt(1 - beta)
    return mean, float(beta * noise[t - 1] / noise[t])


def generate(
    predict: Predictor,
    start: ArrayLike,
    betas: ArrayLike,
    rng: np.random.Generator,
) -> Array:
    """New data, from a start of standard normal noise."""
    x, _ = _alike(start, start)
    for t in range(len(_noise_levels(betas)) - 1, 0, -1):
        eps = predict(x, np.full(len(x), t))
        mean, variance = reverse_step(x, t, eps, betas)
        x = mean + np.sqrt(variance) * rng.normal(size=x.shape)
    return x


def _noise_levels(betas: ArrayLike) -> Array:
    """1 - alpha_bar, for t = 0, ..., T."""
    b, _ = _alike(betas, betas)
    if b.ndim != 1 or not ((b > 0) & (b < 1)).all():
        raise ValueError("need a list of betas in (0, 1)")
    return np.append(0, -np.expm1(np.log1p(-b).cumsum()))


def _alike(a: ArrayLike, b: ArrayLike) -> list[Array]:
    if np.shape(a) != np.shape(b) or any(map(np.iscomplexobj, (a, b))):
        raise ValueError("need real arrays of one shape")
    return [np.asarray_chkfinite(c, float) for c in (a, b)]


if __name__ == "__main__":
    # The data is +1 with probability 0.8, and otherwise -1.
    rng = np.random.default_rng(0)
    data = rng.choice([1, -1], p=[0.8, 0.2], size=10_000)
    betas = np.linspace(0.001, 0.2, 100)
    alpha_bar = np.cumprod(1 - betas)

    def best(x: Array, t: NDArray[np.int64]) -> Array:
        """E[eps | x_t] by Bayes' rule: what a network would learn."""
        a = alpha_bar[t - 1]
        x0 = np.tanh(np.sqrt(a) * x / (1 - a) + np.log(0.8 / 0.2) / 2)
        return (x - np.sqrt(a) * x0) / np.sqrt(1 - a)

    print(f"least loss {loss(best, data, betas, rng):.2f}")
    new = generate(best, rng.normal(size=10_000), betas, rng)
    for value in 1, -1:
        share = np.mean(abs(new - value) < 0.01)
        print(f"samples at {value:+}: {share:.2f}")
