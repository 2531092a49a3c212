"""The size and cost of a decoder-only transformer of width d."""

from operator import index

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def parameters(
    d: int, layers: int, vocab: int, positions: int, tied: bool = True
) -> int:
    """As in GPT-2: learned positions, an MLP of width 4d, biases,
    and layer norms. An untied output matrix has no bias.

    >>> parameters(768, 12, 50_257, 1024)
    124439808
    """
    d, layers, vocab, positions = _counts(d, layers, vocab, positions)
    attention, mlp, norm = 4 * d * d + 4 * d, 8 * d * d + 5 * d, 2 * d
    embeddings = (vocab * (1 if tied else 2) + positions) * d
    return layers * (attention + mlp + 2 * norm) + norm + embeddings


def training_flops(
    d: int, layers: int, vocab: int, context: int
) -> int:
    """Operations in matrix products, for one token forwards and
    backwards. Masked scores count too."""
    d, layers, vocab, context = _counts(d, layers, vocab, context)
    weights = 12 * layers * d * d + vocab * d
    return 6 * weights + 12 * layers * context * d


def cache_bytes(
    layers: int, kv_heads: int, d_head: int, tokens: int, bits: int = 16
) -> int:
    """The keys and values of that many tokens, over all sequences."""
    L, h, d, n, bits = _counts(layers, kv_heads, d_head, tokens, bits)
    return -(-2 * L * h * d * n * bits // 8)


def lora_parameters(d_in: int, d_out: int, rank: int) -> int:
    """The trained numbers in a low-rank update of one matrix."""
    d_in, d_out, rank = _counts(d_in, d_out, rank)
    return rank * (d_in + d_out)


def quantise(
    W: ArrayLike, bits: int = 8
) -> tuple[NDArray[np.int8], Array]:
    """Integers q, and a scale for each row: W is near q * scale.

    >>> q, scale = quantise([0.4, -3.5, 2.2], bits=4)
    >>> q * scale
    array([ 0.5, -3.5,  2. ])
    """
    if np.iscomplexobj(W) or bits not in range(2, 9):
        raise ValueError("need real weights, and 2 to 8 bits")
    W = np.asarray_chkfinite(W, float)
    scale = abs(W).max(axis=-1, keepdims=True) / (2 ** (bits - 1) - 1)
    q = np.rint(W / np.where(scale > 0, scale, 1))
    return q.astype(np.int8), scale


def _counts(*values: int) -> list[int]:
    """Python's integers, which cannot overflow."""
    counts = [index(value) for value in values]
    if min(counts) < 0:
        raise ValueError("a count cannot be negative")
    return counts


if __name__ == "__main__":
    N = parameters(768, 12, 50_257, 1024)
    flops = training_flops(768, 12, 50_257, 1024)
    print(f"parameters         {N:,}")
    print(f"FLOPs a token      {flops:,} = {flops / N:.2f} N")
    print(f"cache, 1024 tokens {cache_bytes(12, 12, 64, 1024):,} bytes")
    print(f"LoRA on Q and V    {24 * lora_parameters(768, 768, 8):,}")
