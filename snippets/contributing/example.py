"""The sum of the first n odd numbers."""


def odd_sum(n: int) -> int:
    """1 + 3 + ... + (2n - 1).

    >>> odd_sum(3)
    9
    """
    if n < 0 or n % 1 != 0:
        raise ValueError("n must be a whole number, at least 0")
    return int(n) ** 2


if __name__ == "__main__":
    print([odd_sum(n) for n in range(1, 6)])
