import numpy as np
from scipy.signal import correlate
from scipy.special import softmax
from scipy.stats import zscore
from sklearn.linear_model import Ridge

from benchmarks.snippets.timing import Call, Case
from snippets.deep_learning import (
    attention,
    contrastive_losses,
    convolutions,
    decoding,
    diffusion,
    dropout,
    normalisation,
    optimisers,
    positional_encodings,
    recurrent_networks,
    transformer_arithmetic,
    variational_autoencoders,
)


def normal(*shape: int) -> attention.Array:
    return np.random.default_rng(0).normal(size=shape)


def adam(n: int) -> tuple[Call, None]:
    w = normal(n)
    return lambda: optimisers.adam(np.tanh, w, 10, 0.01), None


def layer_norm(n: int) -> tuple[Call, Call]:
    x = normal(n, 256)
    return lambda: normalisation.layer_norm(x, 1, 0), lambda: zscore(x, axis=1)


def dropout_fit(n: int) -> tuple[Call, Call]:
    X, y = normal(n, 50), normal(n)
    return lambda: dropout.fit(X, y, 0.5), lambda: Ridge(fit_intercept=False).fit(X, y)


def conv2d(n: int) -> tuple[Call, Call]:
    x, w = normal(n, 16, 32, 32), normal(16, 16, 3, 3)
    return lambda: convolutions.conv2d(x, w, np.zeros(16)), lambda: [correlate(x, k[None], "valid") for k in w]


def lstm(n: int) -> tuple[Call, None]:
    x, h, W, b = normal(n, 16, 64), normal(16, 64), normal(256, 64) / 8, normal(256)
    return lambda: recurrent_networks.lstm_backward(x, x, h, h, W, W, b), None


def online_attention(n: int) -> tuple[Call, Call]:
    Q, K, V = normal(3, n, 64)
    return lambda: attention.online_attention(Q, K, V), lambda: softmax(Q @ K.T / 8, axis=1) @ V


def rotary(n: int) -> tuple[Call, None]:
    x = normal(8, n, 64)
    return lambda: positional_encodings.rotary(x, np.arange(n)), None


def quantise(n: int) -> tuple[Call, None]:
    W = normal(n, 768)
    return lambda: transformer_arithmetic.quantise(W), None


def top_p(n: int) -> tuple[Call, None]:
    z = normal(n)
    return lambda: decoding.distribution(z, top_p=0.9), None


def info_nce(n: int) -> tuple[Call, None]:
    U, V = normal(2, n, 128)
    return lambda: contrastive_losses.info_nce(U, V, 0.1), None


def gaussian_kl(n: int) -> tuple[Call, None]:
    mu, log_var = normal(2, n, 32)
    return lambda: variational_autoencoders.gaussian_kl(mu, log_var), None


def generate(n: int) -> tuple[Call, None]:
    x, betas = normal(16, 784), np.full(n, 5 / n)
    return lambda: diffusion.generate(lambda x, _: x, x, betas, np.random.default_rng(1)), None


CASES = [
    Case("optimisers.adam", "", 10_000, "weights, 10 steps", adam),
    Case("normalisation.layer_norm", "scipy zscore", 1000, "rows of 256", layer_norm),
    Case("dropout.fit", "sklearn Ridge", 2000, "rows of 50", dropout_fit),
    Case("convolutions.conv2d", "scipy correlate", 4, "images of 16 by 32 by 32", conv2d),
    Case("recurrent_networks.lstm_backward", "", 50, "steps of 16 by 64", lstm),
    Case("attention.online_attention", "scipy softmax", 256, "tokens of 64", online_attention),
    Case("positional_encodings.rotary", "", 256, "tokens, 8 heads of 64", rotary),
    Case("transformer_arithmetic.quantise", "", 768, "rows of 768", quantise),
    Case("decoding.distribution", "", 50_000, "tokens", top_p),
    Case("contrastive_losses.info_nce", "", 128, "pairs of 128", info_nce),
    Case("variational_autoencoders.gaussian_kl", "", 1000, "rows of 32", gaussian_kl),
    Case("diffusion.generate", "", 100, "steps of 16 by 784", generate),
]
