from fractions import Fraction
from itertools import combinations, count, product


def row_is_drawn(n: int) -> Fraction:
    """List every bootstrap sample of n rows, and count those that hold the first row."""
    return Fraction(sum(0 in sample for sample in product(range(n), repeat=n)), n**n)


def distinct_rows_of_five() -> Fraction:
    """Average the number of different rows over every bootstrap sample of five."""
    return Fraction(sum(len(set(sample)) for sample in product(range(5), repeat=5)), 5**5)


def trees_near_the_floor() -> int:
    """Add trees with correlation 1/5 until the mean of their covariance matrix is within a tenth of 1/5."""
    rho = Fraction(1, 5)
    return next(
        B
        for B in count(1)
        if sum(1 if i == j else rho for i, j in product(range(B), repeat=2)) <= B * B * rho * 11 / 10
    )


def a_useful_feature_is_tried() -> Fraction:
    """Place 3 useful features among 100 in every way, and see whether one is among the first 10."""
    tried = [min(places) < 10 for places in combinations(range(100), 3)]
    return Fraction(sum(tried), len(tried))
