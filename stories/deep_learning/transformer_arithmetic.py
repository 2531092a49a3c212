from itertools import count
from math import prod


def _matrices(d: int) -> list[tuple[int, int]]:
    return [(d, d), (d, d), (d, d), (d, d), (d, 4 * d), (4 * d, d)]


def parameters(d: int, layers: int, vocab: int, positions: int) -> int:
    """List the shape of every array in the model."""
    norm = [(d,), (d,)]
    biases = [(outputs,) for _, outputs in _matrices(d)]
    layer = [*norm, *norm, *_matrices(d), *biases]
    return sum(map(prod, [(vocab, d), (positions, d), *layer * layers, *norm]))


def _operations(matrices: list[tuple[int, int]], tokens: int) -> int:
    products = []
    for m, n in matrices:
        products += [(tokens, m, n), (tokens, n, m), (m, tokens, n)]
    multiplications = additions = sum(map(prod, products))
    return multiplications + additions


def training_operations(d: int, layers: int, tokens: int) -> int:
    """List every product with the weights, forwards and backwards."""
    return _operations(_matrices(d) * layers, tokens)


def days_to_train() -> float:
    """List the products of 70 matrices of 10,000 by 10,000."""
    work = _operations([(10_000, 10_000)] * 70, 2 * 10**12)
    return work / 1000 / 1.5e14 / 60 / 60 / 24


def billions_of_weights() -> float:
    """List the matrices of all the layers."""
    return sum(map(prod, _matrices(4096) * 32)) / 1e9


def cache_in_gib() -> float:
    """List the array that each head of each layer keeps."""
    kept = [(32_768, 128) for _layer in range(80) for _head in range(8) for _ in "KV"]
    return sum(map(prod, kept)) * 16 / 8 / 1024**3


def balanced_batch() -> int:
    """Grow the batch until one layer's arithmetic catches up."""
    weights = sum(map(prod, _matrices(4096)))
    return next(b for b in count(1) if 2 * b * weights / 3e14 >= 2 * weights / 2e12)
