from itertools import product


def monomials_of_a_cubic_kernel() -> int:
    """Multiply out (1 + x₁z₁ + ... + x₁₀z₁₀)³, and count the different terms."""
    return len({tuple(sorted(factors)) for factors in product(range(11), repeat=3)})
