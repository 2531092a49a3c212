"""From a language model's logits (..., vocabulary) to text. A logit
of -inf rules a token out."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Tokens = tuple[int, ...]


def perplexity(logits: ArrayLike, tokens: ArrayLike) -> float:
    """Each row of logits predicts the token at the same index.

    >>> round(perplexity([[0, 0, 0], [5, 5, 5]], [2, 0]), 6)
    3.0
    """
    log_p, tokens = _log_softmax(logits), np.asarray(tokens)
    known = np.isin(tokens, range(log_p.shape[-1])).all()
    if tokens.shape != log_p.shape[:-1] or not (known and tokens.size):
        raise ValueError("need one token's number for each row")
    places = tokens.real.astype(int)[..., None]
    return float(np.exp(-np.take_along_axis(log_p, places, -1).mean()))


def distribution(
    logits: ArrayLike,
    temperature: float = 1,
    top_k: int | None = None,
    top_p: float = 1,
) -> Array:
    """Probabilities after the temperature, then top-k, then top-p.
    Of tied tokens the earlier ranks first. top_k=1 is greedy."""
    if not (0 < temperature < np.inf and 0 < top_p <= 1):
        raise ValueError("need temperature > 0 and 0 < top_p <= 1")
    if top_k is not None and not top_k >= 1:
        raise ValueError("need top_k >= 1")
    log_p = _log_softmax(logits)
    order = np.argsort(-log_p, axis=-1, kind="stable")
    ranked = np.take_along_axis(log_p, order, -1) / temperature
    if top_k is not None:
        ranked[..., top_k:] = -np.inf
    p = np.exp(_log_softmax(ranked))
    if top_p < 1:  # Drop a token once those above it reach top_p.
        p[p.cumsum(axis=-1) - p >= top_p * (1 - 1e-12)] = 0
    np.put_along_axis(log_p, order, p, -1)
    return log_p / p.sum(axis=-1, keepdims=True)


def sample(p: ArrayLike, rng: np.random.Generator) -> NDArray[np.intp]:
    """One token for each row of probabilities."""
    totals = _probabilities(p).cumsum(axis=-1)
    u = rng.random((*totals.shape[:-1], 1)) * totals[..., -1:]
    return (totals <= u).sum(axis=-1)


def speculate(
    p: ArrayLike, q: ArrayLike, rng: np.random.Generator
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """For each row, draft a token from q and correct it to follow
    p. Returns the tokens, and whether each draft was accepted."""
    p, q = _probabilities(p), _probabilities(q)
    if p.shape != q.shape:
        raise ValueError("p and q must have one shape")
    draft = sample(q, rng)
    p_x, q_x = (
        np.take_along_axis(a, draft[..., None], -1)[..., 0]
        for a in (p, q)
    )
    accepted = rng.random(draft.shape) * q_x < p_x
    rest = np.maximum(p - q, 0)
    total = rest.sum(axis=-1, keepdims=True)
    rest = np.divide(rest, total, out=p, where=total > 0)
    return np.where(accepted, draft, sample(rest, rng)), accepted


def beam_search(
    model: Callable[[Tokens], ArrayLike],
    length: int,
    width: int,
    end: int | None = None,
) -> tuple[Tokens, float]:
    """The best sequence found, and its log-probability. model gives
    the logits after a prefix. A sequence stops at the token end."""
    if not (width >= 1 and length >= 0 and (end is None or end >= 0)):
        raise ValueError("need width >= 1, length >= 0 and end >= 0")
    beam: list[tuple[Tokens, float]] = [((), 0.0)]
    for _ in range(length):
        found = []
        for tokens, score in beam:
            if end in tokens:
                found.append((tokens, score))
                continue
            log_p = _log_softmax(model(tokens))
            for x in np.argsort(-log_p, kind="stable")[:width]:
                if log_p[x] > -np.inf:
                    found.append(
                        ((*tokens, int(x)), score + log_p[x].item())
                    )
        beam = sorted(found, key=lambda pair: -pair[1])[:width]
    return beam[0]


def _log_softmax(logits: ArrayLike) -> Array:
    z = np.asarray(logits).astype(float, casting="same_kind")
    top = z.max(axis=-1, keepdims=True)
    if not np.isfinite(top).all():
        raise ValueError("each row's largest logit must be finite")
    z -= top
    return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))


def _probabilities(p: ArrayLike) -> Array:
    p = np.asarray(p).astype(float, casting="same_kind")
    total = p.sum(axis=-1, keepdims=True)
    if (p < 0).any() or not np.allclose(total, 1, atol=1e-3):
        raise ValueError("each row must be non-negative and sum to 1")
    return p / total


if __name__ == "__main__":
    z = np.log([8, 4, 2, 1, 1])
    print("T = 0.5    ", distribution(z, temperature=0.5).round(3))
    print("top-k = 2  ", distribution(z, top_k=2).round(3))
    print("top-p = 0.8", distribution(z, top_p=0.8).round(3))

    table = {(): [0.6, 0.4], (0,): [0.55, 0.45], (1,): [0.1, 0.9]}
    for width in 1, 2:
        best, score = beam_search(lambda s: np.log(table[s]), 2, width)
        print(f"width {width}: {best}, probability {np.exp(score):.2f}")

    p = np.tile([0.5, 0.3, 0.2], (50_000, 1))
    tokens, accepted = speculate(
        p, p[:, ::-1], np.random.default_rng(0)
    )
    print("speculative", (np.bincount(tokens) / len(p)).round(2))
    print(f"accepted    {accepted.mean():.2f}")
