"""The long way round each shortcut."""

import math
from functools import cache


def years_to_eightfold() -> int:
    """Add 6% a year until the money has grown eight times."""
    money, years = 1.0, 0
    while money < 8:
        money, years = money * 1.06, years + 1
    return years


def digits() -> int:
    """Write out 3 to the power 100."""
    return len(str(3**100))


def trailing_zeros() -> int:
    """Write out the factorial of 1,000, and count the zeros at its end."""
    written = str(math.factorial(1000))
    return len(written) - len(written.rstrip("0"))


def greatest_product() -> int:
    """Split 20 into whole numbers in every way, and multiply them."""

    @cache
    def best(total: int) -> int:
        return max((part * best(total - part) for part in range(1, total + 1)), default=1)

    return best(20)
