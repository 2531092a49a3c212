from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import numpy as np
import pytest
import sympy
from scipy.stats import hypergeom

from snippets.puzzles.counting import arrangements, derangements, hypergeometric, solutions


@pytest.mark.parametrize("word", ["", "A", "AAB", "BANANAS", [1, 2, 3, 3]])
def test_arrangements_against_a_list(word):
    assert arrangements(word) == len(set(permutations(word)))


@pytest.mark.parametrize(("k", "cap"), list(product(range(5), range(4))))
def test_capped_solutions_against_a_list(k, cap):
    totals = Counter(map(sum, product(range(cap + 1), repeat=k)))
    assert [solutions(n, k, cap) for n in range(15)] == [totals[n] for n in range(15)]


def test_no_cap():
    assert solutions(6, 4) == sum(sum(x) == 6 for x in product(range(7), repeat=4))


def test_derangements_against_sympy():
    assert [derangements(n) for n in range(40)] == [sympy.subfactorial(n) for n in range(40)]


@pytest.mark.parametrize(
    ("N", "K", "n"), [(52, 4, 13), (10, 8, 7), (5, 5, 5), (5, 0, 2), (5, 2, 0), (10**5, 4 * 10**4, 9000)]
)
def test_hypergeometric_against_scipy(N, K, n):
    k = np.arange(-1, n + 2, 1 + n // 300)
    assert hypergeometric(k, N, K, n) == pytest.approx(hypergeom.pmf(k, N, K, n), rel=1e-8, abs=1e-290)


def test_a_small_sample_of_a_huge_population_keeps_its_digits():
    N, K = 10**15, 10**9
    assert hypergeometric(3, N, K, 5) == pytest.approx(
        float(Fraction(comb(K, 3) * comb(N - K, 2), comb(N, 5))), rel=1e-12, abs=0
    )


@pytest.mark.parametrize("arguments", [(1, 5, 6, 2), (1, 5, 2, 6), (0.5, 5, 2, 2), (1, 5, -1, 2), (1, 5.5, 2, 2)])
def test_impossible_samples_are_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        hypergeometric(*arguments)
