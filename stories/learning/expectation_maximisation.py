from statistics import mean


def _step(theta: float) -> float:
    return mean([2, 3, 7, 10 + theta, 10 + theta])


def mean_life_of_bulbs() -> float:
    """Fill in the lives of the two bulbs still lit at 10, average all five, and repeat."""
    theta = 4.0
    for _ in range(100):
        theta = _step(theta)
    return theta


def share_of_the_error_left() -> float:
    """Compare the distance from the limit after one step with the distance before it."""
    return (_step(4) - mean_life_of_bulbs()) / (4 - mean_life_of_bulbs())
