import math

import numpy as np
import pytest

from snippets.deep_learning.transformer_arithmetic import (
    cache_bytes,
    lora_parameters,
    parameters,
    quantise,
    training_flops,
)


@pytest.mark.parametrize("tied", [True, False])
def test_parameters_against_a_list_of_every_array(tied):
    d = 6
    layer = [(d,), (d,), (d, 3 * d), (3 * d,), (d, d), (d,), (d,), (d,), (d, 4 * d), (4 * d,), (4 * d, d), (d,)]
    shapes = [(11, d), (7, d), *layer * 3, (d,), (d,), *([] if tied else [(d, 11)])]
    assert parameters(d, 3, 11, 7, tied) == sum(map(math.prod, shapes))


def test_flops_against_a_list_of_every_product():
    n, d = 7, 6
    layer = [(n, d, 3 * d), *[(n, d // 2, n), (n, n, d // 2)] * 2, (n, d, d), (n, d, 4 * d), (n, 4 * d, d)]
    forwards = [*layer * 3, (n, d, 11)]
    backwards = [product for a, b, c in forwards for product in [(a, c, b), (b, a, c)]]
    assert n * training_flops(d, 3, 11, n) == sum(2 * math.prod(product) for product in forwards + backwards)


def test_sizes_against_real_arrays():
    assert cache_bytes(3, 2, 5, 7) == np.zeros((2, 3, 2, 7, 5), np.float16).nbytes
    assert cache_bytes(1, 1, 1, 1, bits=5) == np.packbits(np.ones(10, bool)).nbytes
    assert lora_parameters(5, 7, 2) == np.zeros((5, 2)).size + np.zeros((2, 7)).size


def test_counts_do_not_wrap_round():
    assert parameters(*np.int32([12288, 96, 50257, 2048])) == parameters(12288, 96, 50257, 2048) > 2**37


@pytest.mark.parametrize("bits", [2, 4, 8])
def test_quantise_takes_the_nearest_level(bits):
    W = np.random.default_rng(0).normal(size=(3, 20)) * [[1], [1e9], [0]]
    q, scale = quantise(W, bits)
    for row, got in zip(W, q * scale, strict=True):
        levels = np.linspace(-1, 1, 2**bits - 1) * abs(row).max()
        assert got == pytest.approx(levels[abs(row[:, None] - levels).argmin(axis=1)])


@pytest.mark.parametrize("call", [lambda: parameters(-1, 1, 1, 1), lambda: quantise([1], 9), lambda: quantise([1], 1)])
def test_refusals(call):
    with pytest.raises(ValueError):
        call()
